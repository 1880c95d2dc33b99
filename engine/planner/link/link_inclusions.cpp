#include "engine/planner/link/link.h"

namespace querent::planner {
namespace {

/// Whether nothing from here on says more about the rows just named.
bool endsMention(const Lattice& lattice, int at)
{
    if (lattice.word(at) == u",")
        return !lattice.any([&](const Phrase& next) { return next.begin == at + 1 && next.isCondition(); });
    return lattice.isAnyOf(
        at, {u"", u".", u"?", u")", u"is", u"are", u"was", u"were", u"by", u"per", u"in", u"during"});
}

/// "Orders including tea" are those with tea among their lines.
bool picksOwners(const Schema& schema, const Lattice& lattice, int verb, const Term& part)
{
    return lattice.any([&](const Phrase& owner) {
        return owner.end == verb && owner.is(Kind::Rows) && owner.cost < 0.3 && tableOf(*owner.term) >= 0
               && tableOf(part) >= 0 && !schema.graph().leadsToOne(tableOf(*owner.term), tableOf(part));
    });
}

/// "Open tickets, including pending ones" widens a condition.
bool widensAnother(const Lattice& lattice, const Phrase& kept)
{
    return lattice.any([&](const Phrase& other) {
        return other.isCondition() && other.cost < 0.6 && (other.end <= kept.begin || other.begin >= kept.end)
               && other.term->args == kept.term->args;
    });
}

/// "Include leavers." and "revenue with cancelled orders included" leave no row out.
void linkIncludedRows(const Schema& schema, Lattice& lattice, const Phrase& kept)
{
    const int verb = kept.begin - (lattice.word(kept.begin - 1) == u"the" ? 2 : 1);
    const bool leads = lattice.word(verb) == u"including"
                       || (lattice.word(verb) == u"include" && verb > 2
                           && lattice.isAnyOf(verb - 1, {u".", u"?", u",", u"("}));
    if (!kept.isCondition() || (!leads && !lattice.isAnyOf(verb, {u"with", u","}))
        || picksOwners(schema, lattice, verb, *kept.term) || widensAnother(lattice, kept))
        return;
    std::vector<int> ends{kept.end + (lattice.isAnyOf(kept.end, {u"too", u"ones"}) ? 1 : 0)};
    for (const Phrase& noun : lattice.phrases) {
        if (noun.begin == kept.end && noun.isTerm() && noun.plural && !noun.isCondition())
            addOnce(ends, noun.end);
    }
    for (const int end : ends) {
        const bool trails = lattice.word(end) == u"included";
        const int last = trails ? end + 1 : end;
        if ((leads || trails) && endsMention(lattice, last))
            lattice.add({.begin = verb,
                         .end = last + (verb == 0 && lattice.word(last) == u"," ? 1 : 0),
                         .cues = Cue::Skip,
                         .cost = -1});
    }
}

/// "By whether they were late" makes two groups, and "whether late or not" leaves no row out.
void linkWhether(const Schema& schema, Lattice& lattice, const Phrase& side)
{
    int opener = side.begin - 1;
    while (lattice.isAnyOf(opener, {u"they", u"it", u"is", u"are", u"was", u"were", u"or", u"not"}))
        --opener;
    if (!side.is(Kind::OneOf) || lattice.word(opener) != u"whether")
        return;
    const bool closed = lattice.words(side.end, side.end + 2) == u"or not";
    Phrase whole{.begin = opener, .end = side.end + (closed ? 2 : 0), .cost = side.cost - 0.6};
    if (lattice.isAnyOf(opener - 1, {u"by", u"on"})) {
        const Term& column = side.term->args[0];
        whole.term = schema.isFlag(column) ? column : combine(Kind::Cases, {*side.term, negate(*side.term)});
        lattice.add(whole);
    } else if ((closed || lattice.word(opener + 1) == u"or") && opener > 0
               && !lattice.isAnyOf(opener - 1, {u"and", u"me", u"show"})) {
        whole.cues = Cue::Skip;
        lattice.add(whole);
    }
}

void linkNamedRest(Lattice& lattice, const Phrase& noun)
{
    if (noun.is(Kind::Rows) && lattice.word(noun.begin - 1) == u"including"
        && lattice.word(noun.end) == u"with" && lattice.isAnyOf(noun.end + 1, {u"none", u"zero"})
        && endsMention(lattice, noun.end + 2))
        lattice.add({.begin = noun.begin - 1, .end = noun.end + 2, .cues = Cue::IncludingNone});
    if (noun.is(Kind::Column) && lattice.isAnyOf(noun.begin - 2, {u"regardless", u"irrespective"})
        && lattice.word(noun.begin - 1) == u"of")
        lattice.add({.begin = noun.begin - 2, .end = noun.end, .cues = Cue::Skip});
}

/// "All years together" and "taking all shops combined" split nothing by them.
void linkPooled(const Schema& schema, Lattice& lattice, const Phrase& noun)
{
    if (!noun.isTerm() || !noun.plural || !schema.isDimension(*noun.term) || noun.is(Kind::Rows)
        || lattice.word(noun.begin - 1) != u"all"
        || !(lattice.startsSentence(noun.begin - 1)
             || lattice.isAnyOf(noun.begin - 2, {u",", u"(", u"taking"})))
        return;
    for (const Phrase& word : Phrases(lattice.phrases)) {
        if (word.begin == noun.end && word.is(Cue::Together))
            lattice.add({.begin = noun.begin - 1, .end = word.end, .cues = Cue::Skip, .cost = -0.6});
    }
}

} // namespace

void linkInclusions(const Schema& schema, Lattice& lattice)
{
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        linkIncludedRows(schema, lattice, phrase);
        linkWhether(schema, lattice, phrase);
        linkNamedRest(lattice, phrase);
        linkPooled(schema, lattice, phrase);
    }
}

} // namespace querent::planner
