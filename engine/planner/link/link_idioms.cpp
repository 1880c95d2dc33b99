#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// "Every region but West" leaves West out.
void linkException(Lattice& lattice, int at)
{
    const auto takesAll = [&](int before) {
        return lattice.isAnyOf(before, {u"all", u"every", u"each", u"any", u"everything", u"everyone",
                                        u"everybody", u"everywhere", u"anything", u"anyone", u"anywhere"});
    };
    const bool follows = takesAll(at - 1) || takesAll(at - 2) || takesAll(at - 3);
    if (lattice.word(at) != u"but" || !follows
        || lattice.isAnyOf(
            at + 1, {u"not", u"no", u"never", u"only", u"just", u"for", u"by", u"with", u"without", u"in"}))
        return;
    std::erase_if(lattice.phrases, [at](const Phrase& joiner) { return joiner.begin == at; });
    lattice.add({.begin = at, .end = at + 1, .cues = {Cue::Not, Cue::LeavingOut}, .cost = 0.08});
}

/// "Did we order", "how many pens did Acme order".
bool ordersGoods(const Lattice& lattice, int at)
{
    const bool asked =
        lattice.words(0, 2) == u"how many" && at > 4
        && (lattice.isAnyOf(3, {u"did", u"does", u"do"}) || lattice.isAnyOf(4, {u"did", u"does", u"do"}))
        && !Vocabulary::instance().cues.contains(lattice.word(at - 1))
        && !Vocabulary::instance().isSmallWord(lattice.word(at - 1))
        && lattice.isAnyOf(at + 1, {u"", u"?", u"in", u"from", u"last", u"this", u"during"});
    return lattice.word(at) == u"order" && (asked || lattice.isAnyOf(at - 1, {u"we", u"they", u"i"}));
}

/// "Top" as a verb, before a closing amount that is too large to be a number of rows.
bool exceedsAmount(const Lattice& lattice, int at)
{
    return lattice.word(at) == u"top" && !Vocabulary::instance().cues.contains(lattice.word(at - 1))
           && at + 1 < lattice.size() && lattice.tokens[at + 1].type == Token::Type::Number
           && wholeNumberAt(lattice, at + 1).value_or(INT_MAX) > 100
           && lattice.isAnyOf(at + 2, {u"", u"?", u".", u"in"});
}

bool followsDate(const Lattice& lattice, int at)
{
    return dayIn(lattice.word(at - 1)) > 0
           || contains(writtenDatesAt(lattice, at - 1), at, &WrittenDate::end);
}

/// "Moved" tells of a change only after "how", or beside a period. Otherwise something was carried somewhere.
void linkCarrying(Lattice& lattice, int at)
{
    if (!lattice.isAnyOf(at, {u"move", u"moved"}))
        return;
    const bool opensWithHow = lattice.word(0) == u"how" && !lattice.isAnyOf(1, {u"many", u"much"});
    const bool hasObject = lattice.words(at + 1, at + 3) == u"the most"
                           && !lattice.isAnyOf(at + 3, {u"", u"?", u"in", u"from", u"between", u"since"});
    const bool hasPlace = lattice.isAnyOf(at + 1, {u"from", u"to", u"with"})
                          && writtenDatesAt(lattice, at + 2).empty()
                          && !lattice.isAnyOf(at + 2, {u"last", u"this", u"the", u"one", u"month", u"year"});
    if (opensWithHow || (!hasObject && !hasPlace))
        return;
    for (Phrase& phrase : lattice.phrases) {
        if (phrase.begin == at && phrase.is(Cue::Change))
            phrase.cues = Cue::Verb;
    }
}

/// "How many dollars more" asks how much, and "the gap in points" is just the gap.
void linkSpareUnit(Lattice& lattice, int at)
{
    if (!lattice.isAnyOf(at, {u"dollar", u"dollars", u"euros", u"pounds", u"points"}))
        return;
    const bool compares = lattice.isAnyOf(at + 1, {u"more", u"less", u"higher", u"lower", u"cheaper"});
    if (lattice.words(at - 2, at) == u"how many" && (compares || lattice.word(at - 3) == u"by"))
        lattice.add({.begin = at - 2, .end = at + 1, .cues = Cue::HowMuch});
    else if (lattice.word(at - 1) == u"in" && lattice.isAnyOf(at - 2, {u",", u"gap", u"difference"}))
        lattice.add({.begin = at - 1, .end = at + 1, .cues = Cue::Skip, .cost = 0.1});
    else if (lattice.word(at) == u"dollar"
             && lattice.isAnyOf(at + 1, {u"volume", u"value", u"amount", u"sales"})
             && (at == 0 || lattice.tokens[at - 1].type != Token::Type::Number
                 || yearIn(lattice.word(at - 1)) > 0))
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Skip, .cost = 0.3});
}

/// "Of those under 30", where nothing was asked before, are the rows.
void linkBareThose(Lattice& lattice, int at)
{
    if (lattice.word(at) == u"those"
        && lattice.isAnyOf(at + 1, {u"who", u"with", u"aged", u"over", u"under", u"above", u"below"}))
        lattice.add({.begin = at, .end = at + 1, .term = rowsOf(-1), .cost = 0.5, .plural = true});
}

/// Words that play another part beside certain neighbours.
void linkByNeighbours(Lattice& lattice, int at)
{
    const QString word = lattice.word(at);
    const auto add = [&](const Cues& cues, double cost) {
        lattice.add({.begin = at, .end = at + 1, .cues = cues, .cost = cost});
    };
    if (word == u"over" && lattice.typed(0, at).count('(') > lattice.typed(0, at).count(')')
        && !lattice.isAnyOf(at - 1, {u"(", u"or", u"and"}) && at + 1 < lattice.size()
        && lattice.tokens[at + 1].type == Token::Type::Word && !wholeNumberAt(lattice, at + 1)
        && !Vocabulary::instance().isSmallWord(lattice.word(at + 1)))
        add(Cue::DividedBy, -0.7); // "(Total cost over total weight)"

    else if (exceedsAmount(lattice, at))
        add(Cue::Greater, -0.3); // "Did sales top $300"
    else if (ordersGoods(lattice, at))
        add({Cue::Verb, Cue::Trades}, -0.9);
    else if (lattice.isAnyOf(at, {u"first", u"last"}) && lattice.word(at + 1) == u"by"
             && lattice.isAnyOf(at - 1, {u"is", u"was", u"comes", u"came", u"ranks", u"ranked"}))
        add(word == u"first" ? Cue::Top : Cue::Bottom, -0.7); // "Which shop is last by sales"
    else if (word == u"all" && lattice.isAnyOf(at - 1, {u"are", u"were"})
             && singular(lattice.word(at - 2)) != lattice.word(at - 2))
        add(Cue::Always, -1.3); // "Whose orders were all late"
    else if (lattice.isAnyOf(at, {u"through", u"thru"}) && !followsDate(lattice, at)
             && std::ranges::any_of(writtenDatesAt(lattice, at + 1), &WrittenDate::month))
        add(Cue::Until, -0.5); // Before a bare year, it as often means "throughout".
    else if (Vocabulary::instance().isA("giving", word) && lattice.word(at + 1) == u"the"
             && lattice.isAnyOf(at + 2, {u"most", u"least"})
             && lattice.isAnyOf(at + 3, {u"", u"?", u".", u",", u"in", u"for", u"overall", u"last", u"this"}))
        add({Cue::Verb, Cue::Gains}, -1.3); // "Who donated the most" does not count donations.
    else if (word == u"nothing"
             && (isParticiple(lattice.word(at - 1))
                 || Vocabulary::instance().cues.value(lattice.word(at - 1)).contains(Cue::Verb)))
        add(Cue::Never, -0.2); // "Who sent nothing by air" is not who sent something otherwise.
    else if (lattice.isAnyOf(at, {u"need", u"needs"}) && lattice.word(at - 1) == u"still")
        add(Cue::Not, -1.3); // "Claims that still need approving"
    else if (lattice.isAnyOf(at, {u"starting", u"beginning"}) && lattice.word(at + 1) == u"in"
             && singular(lattice.word(at - 1)) != lattice.word(at - 1) && lattice.word(at - 2) != u"by")
        add(Cue::Verb, -0.3); // "Leases starting in 2024" do not go on past it.
    else if (lattice.isAnyOf(at, {u"its", u"their"}) && lattice.word(at - 1) == u"of"
             && lattice.text.contains(u"each") && Vocabulary::instance().isA("planned", lattice.word(at + 1)))
        add(Cue::Skip, -0.1); // "What share of its budget did each team use"
    else if (word == u"that"
             && ((lattice.word(at + 2) == u"'s" && lattice.isAnyOf(at + 3, {u"average", u"median"}))
                 || (lattice.word(at - 1) == u"for" && lattice.isAnyOf(at - 2, {u"average", u"median"}))))
        add({Cue::Own, Cue::Skip}, -0.1); // "Above that region's average"
    else if (word == u"one" && lattice.isAnyOf(at + 1, {u"", u"?", u",", u".", u"on"})
             && !lattice.isAnyOf(at - 1, {u"than", u"least", u"a"})
             && (lattice.words(0, at).contains(u" than a") || lattice.words(0, at).contains(u" the average ")
                 || lattice.words(0, at).contains(u" from the ")))
        add({Cue::Ones, Cue::Skip}, -0.1); // "Than a used one"
    else if (word == u"of" && lattice.isAnyOf(at - 1, {u"tab", u"crosstab", u"tabulation"}))
        add(Cue::By, -0.3); // "A cross tab of"
    else if (word == u"far" && lattice.word(at - 1) == u"how"
             && lattice.isAnyOf(at + 1, {u"over", u"under", u"above", u"below"}))
        lattice.add({.begin = at - 1, .end = at + 1, .cues = Cue::HowMuch});
    else if (word == u"spread" && lattice.word(at + 1) == u"between")
        add(Cue::Difference, -0.1);
    else if (lattice.isAnyOf(at, {u"a", u"an"}) && lattice.words(0, 2) == u"how many"
             && lattice.isAnyOf(at - 1, {u"does", u"did"}) && lattice.text.contains(u"on average"))
        add(Cue::Per, -0.1); // "How many calls does a client make on average"
    else if (word == u"to" && lattice.words(0, 2) == u"how likely")
        add(Cue::Is, -0.2); // "How likely is a parcel to be lost"
    else if (word == u"no" && lattice.isAnyOf(at + 2, {u"recorded", u"given", u"listed", u"entered"}))
        add(Cue::Missing, -0.7); // "No budget recorded" is not a budget of 0.
    else if (word == u"history" && lattice.isAnyOf(at - 2, {u"no", u"any"}))
        add(Cue::Skip, -0.7); // "No payment history"
}

/// What "grew fastest" has the highest growth in percent.
void linkPaceOfChange(Lattice& lattice, int at)
{
    if (!lattice.isAnyOf(at, {u"fastest", u"quickest", u"slowest"}))
        return;
    for (Phrase& verb : lattice.phrases) {
        const bool adjoins =
            verb.begin == at + 1 || verb.end == at || (verb.end == at - 1 && lattice.word(at - 1) == u"the");
        if (adjoins && verb.is({Cue::Rise, Cue::Fall})) {
            verb.cues.add(Cue::GrowthRate);
            return lattice.add({.begin = at,
                                .end = at + 1,
                                .cues = lattice.word(at) == u"slowest" ? Cue::Low : Cue::High,
                                .cost = -0.2});
        }
    }
}

/// "Who bought every product" and "which shops sold in all months" need each one, and not just some.
void linkEvery(Lattice& lattice, int at)
{
    const int verbEnd = lattice.isAnyOf(at - 1, {u"in", u"from", u"on", u"at"}) ? at - 1 : at;
    const bool picks = std::ranges::any_of(lattice.tokensOf(0, at), [](const Token& token) {
        return token.word == u"who" || token.word == u"which" || token.word == u"that";
    });
    const bool afterVerb = isParticiple(lattice.word(verbEnd - 1)) || lattice.any([&](const Phrase& verb) {
        return verb.end == verbEnd && verb.is(Cue::Trades);
    });
    if (!lattice.isAnyOf(at, {u"all", u"every"}) || !picks || !afterVerb || at + 1 == lattice.size()
        || lattice.tokens[at + 1].type != Token::Type::Word || lattice.word(at + 1) == u"time"
        || wholeNumberAt(lattice, at + 1) || lattice.any([](const Phrase& word) {
               return word.is({Cue::Most, Cue::Least, Cue::High, Cue::Low});
           }))
        return;
    std::erase_if(lattice.phrases, [at](const Phrase& cue) { return cue.begin <= at && at < cue.end; });
    lattice.add({.begin = verbEnd, .end = at + 1, .cues = Cue::Every});
}

/// The "runner-up" is the second from the top.
void linkRunnerUp(Lattice& lattice, int at)
{
    if (lattice.words(at - 1, at + 1) != u"runner up")
        return;
    const bool closes = lattice.isAnyOf(at + 1, {u"", u"?"}) && at < 4;
    lattice.add(
        {.begin = at - 1, .end = closes ? at + 1 : at, .cues = Cue::Ordinal, .term = number(2), .cost = 0.3});
    if (!closes)
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Top});
}

/// "Paid after they were due" is "paid after due".
void linkOwnDate(Lattice& lattice, int at)
{
    const bool relates = lattice.isAnyOf(at, {u"after", u"before"}) || lattice.word(at - 1) == u"same"
                         || (lattice.word(at) == u"than" && lattice.word(at - 2) == u"different");
    const bool passive = lattice.isAnyOf(at + 2, {u"were", u"was", u"are", u"is"});
    if (relates && lattice.isAnyOf(at + 1, {u"they", u"it"})
        && (passive || !lattice.isAnyOf(at, {u"after", u"before"})))
        lattice.add({.begin = at + 1, .end = at + (passive ? 3 : 2), .cues = Cue::Skip, .cost = -0.3});
}

} // namespace

void linkIdioms(Lattice& lattice)
{
    linkSpareUnit(lattice, 0);
    linkPaceOfChange(lattice, 0);
    linkByNeighbours(lattice, 0);
    for (int at = 1; at < lattice.size(); ++at) {
        linkPaceOfChange(lattice, at);
        linkEvery(lattice, at);
        linkRunnerUp(lattice, at);
        linkOwnDate(lattice, at);
        linkException(lattice, at);
        linkCarrying(lattice, at);
        linkSpareUnit(lattice, at);
        linkBareThose(lattice, at);
        linkByNeighbours(lattice, at);
    }
}

} // namespace querent::planner
