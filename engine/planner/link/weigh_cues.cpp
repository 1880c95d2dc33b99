#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// Enough to lose to any other sound reading of the words.
constexpr double overruledCost = 1.3;

/// A verb ties two things together only where a verb can stand. In "total spend" the word is a figure.
bool isMisplacedVerb(const Lattice& lattice, const Phrase& verb)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString word = lattice.word(verb.begin);
    Cues parts = verb.cues;
    parts.remove({Cue::Gains, Cue::Trades});
    const bool onlyVerb = parts == Cue::Verb;
    if (onlyVerb && isParticiple(word)
        && lattice.isAnyOf(verb.begin - 1, {u"highest", u"lowest", u"top", u"best", u"worst"}))
        return true;
    // Nor does one stand alone in a list of nouns: "dates, places and names".
    if (onlyVerb && singular(word) != word && lattice.word(verb.begin - 1) == u","
        && lattice.isAnyOf(verb.end, {u",", u"and"}))
        return true;
    // "Who directed it" asks for a director, and not for whoever else has to do with it.
    if (onlyVerb && verb.begin == 1 && lattice.word(0) == u"who" && vocabulary.isA("creating", word))
        return true;
    if (word == u"hold" && lattice.word(verb.begin - 1) == u"on" && !verb.term)
        return true;
    // "From each show" ends in a noun.
    if (verb.is(Cue::Show) && verb.length() == 1
        && lattice.isAnyOf(verb.begin - 1, {u"each", u"per", u"every"})
        && lattice.isAnyOf(verb.end, {u"", u"?", u"."}) && !vocabulary.isSmallWord(word))
        return true;
    // Nor does one follow "by" or "the average": "by make", "the average rent".
    parts.remove({Cue::Show, Cue::Made, Cue::Pays, Cue::Write});
    if (parts == Cue::Verb && verb.length() == 1 && dictionary::isNoun(singular(word)) && !isParticiple(word)
        && !word.endsWith(u"ing")
        && lattice.isAnyOf(verb.begin - 1,
                           {u"by", u"per", u"average", u"avg", u"median", u"total", u"highest", u"lowest"})
        && !lattice.isAnyOf(verb.begin - 2, {u"on", u"in"}))
        return true;
    // Nor is a name in the plural one, after "different" or "worst".
    const bool namesColumn = lattice.any(
        [&](const Phrase& name) { return name.spansSame(verb) && name.is(Kind::Column) && name.cost < 0.7; });
    if (parts == Cue::Verb && singular(word) != word && namesColumn
        && lattice.isAnyOf(verb.begin - 1, {u"distinct", u"different", u"unique", u"best", u"worst", u"top"}))
        return true;
    // "Last" is a verb only before a length of time.
    if (word == u"last" && verb.is(Cue::Verb)
        && !lattice.isAnyOf(verb.end,
                            {u"more", u"longer", u"over", u"less", u"under", u"for", u"at", u"on", u"?"}))
        return true;
    // No verb in the singular follows "how many" or "which 5".
    if (onlyVerb
        && (lattice.word(verb.begin - 1) == u"many"
            || (wholeNumberAt(lattice, verb.begin - 1) && yearIn(lattice.word(verb.begin - 1)) == 0
                && lattice.isAnyOf(verb.begin - 2, {u"which", u"than", u"top", u"least"})))
        && singular(word) != word)
        return true;
    const bool mayBeNoun = !word.endsWith(u"ed") && !word.endsWith(u"ing")
                           && !(word == u"sold" && lattice.word(verb.begin - 1) == u"each")
                           && (vocabulary.concepts.contains(singular(word))
                               || (lattice.word(verb.begin - 1) == u"in" && verb.length() == 1));
    if (!mayBeNoun || (!onlyVerb && !verb.is(Cue::Pays)))
        return false;
    const QString before = lattice.word(verb.begin - 1);
    const Cues nounMarkers{Cue::Of,  Cue::By,      Cue::Each, Cue::Per,
                           Cue::Sum, Cue::Average, Cue::High, Cue::Low};
    const bool marked =
        lattice.isAnyOf(verb.begin - 1, {u"the", u"our", u"my", u"their", u"its", u"in", u"at"})
        || std::ranges::any_of(vocabulary.cues.value(before),
                               [&](Cue cue) { return nounMarkers.meets(cue); });
    const bool grouped = vocabulary.grains.contains(before) || lattice.isAnyOf(verb.end, {u"by", u"per"});
    return marked || lacksSubject(lattice, verb.begin) || lattice.startsSentence(verb.begin)
           || (grouped && word != u"sold" && vocabulary.isA("flow", singular(word)));
}

/// For each token, what it costs to pass over it: nothing, unless it names something in the data.
std::vector<double> worthOfWords(const Lattice& lattice)
{
    std::vector<double> worth(lattice.size());
    for (int at = 0; at < lattice.size(); ++at)
        worth[at] = lattice.tokens[at].raw == u"US" && !lattice.text.isUpper() ? overruledCost : 0;
    for (const Phrase& name : lattice.phrases) {
        if (!name.isTerm() || name.is(Kind::Constant) || name.is(Kind::TimePart) || name.cost > 0.7)
            continue;
        for (int at = name.begin; at < name.end; ++at) {
            // "IT" in capitals is a name, whatever "it" is.
            const QString& raw = lattice.tokens[at].raw;
            const bool capitals = raw.size() > 1 && raw.isUpper() && !lattice.text.isUpper();
            if (capitals || !Vocabulary::instance().isSmallWord(lattice.word(at)))
                worth[at] = std::max(worth[at],
                                     name.is(Kind::Rows) && name.cost < 0.5                          ? 0.85
                                     : name.is(Kind::Column) && name.isExact() && name.length() == 1 ? 0.9
                                                                                                     : 0.6);
        }
    }
    return worth;
}

bool passesOver(const Lattice& lattice, const Phrase& cue)
{
    Cues structural = cue.cues;
    structural.remove({Cue::It, Cue::Hint, Cue::Ones, Cue::Place, Cue::Plot, Cue::In, Cue::Skip, Cue::Verb,
                       Cue::Made, Cue::Pays, Cue::Gains, Cue::Trades, Cue::Show, Cue::Have, Cue::Is,
                       Cue::Including});
    // "Who ordered" sorts nothing.
    if (cue.is(Cue::Verb) && !lattice.any([&](const Phrase& key) {
            return key.begin >= cue.begin
                   && key.is(
                       {Cue::By, Cue::Ascending, Cue::Descending, Cue::Alphabetical, Cue::First, Cue::From});
        }))
        structural.remove(Cue::Sort);
    const bool command = cue.is(Cue::Show) && lattice.startsSentence(cue.begin);
    return structural.empty() && !command;
}

/// "The names of" may be passed over before a column, whose values are the names, but not before a table.
bool skipsNamesOfTable(const Lattice& lattice, const Phrase& cue)
{
    const int owner = cue.end + (lattice.word(cue.end) == u"the" ? 1 : 0);
    return cue.is(Cue::Skip) && singular(lattice.word(cue.begin)) == u"name"
           && lattice.any([&](const Phrase& rows) {
                  return rows.begin == owner && rows.is(Kind::Rows) && rows.cost < 0.3;
              });
}

/// In "the names and types of the rooms", the types are asked for.
bool skipsListedKind(const Lattice& lattice, const Phrase& cue)
{
    return cue.is(Cue::Skip) && lattice.word(cue.begin - 1) == u"and" && lattice.word(cue.begin + 1) == u"of"
           && lattice.isAnyOf(cue.begin, {u"type", u"types", u"kind", u"kinds"});
}

/// Beside a column called amount, "amount of" is not "number of".
bool countsByColumnName(const Lattice& lattice, const Phrase& cue)
{
    const int noun = cue.end - 2;
    return cue.is(Cue::Count) && noun >= cue.begin
           && (lattice.namesColumn(noun, noun + 1) || lattice.namesColumn(noun - 1, noun + 1))
           && !lattice.isAnyOf(noun, {u"number", u"count"});
}

/// To have "a single order" is not to have just any.
bool hidesNumberOne(const Lattice& lattice, const Phrase& cue)
{
    return lattice.word(cue.end - 1) == u"single"
           && lattice.any([&](const Phrase& one) { return one.is(Kind::Constant) && one.covers(cue); });
}

/// "At least" holds no "least", and "history" beside books of that genre is no trend.
bool overrules(const Lattice& lattice, const Phrase& other, const Phrase& cue)
{
    static const Cues idioms{Cue::AtLeast, Cue::AtMost, Cue::Sum,   Cue::GrowthRate, Cue::Moving,
                             Cue::Common,  Cue::Rare,   Cue::Trend, Cue::InsteadOf,  Cue::AsWell};
    static const Cues nouns{Cue::Trend,        Cue::Relation, Cue::Change,   Cue::Fall,     Cue::Band,
                            Cue::Running,      Cue::Rank,     Cue::Missing,  Cue::Multiple, Cue::Difference,
                            Cue::Distribution, Cue::Top,      Cue::Positive, Cue::Negative};
    if (!other.covers(cue))
        return false;
    // Beside a column of falls, "a fall" is one of them.
    if (other.is(Kind::Column) && cue.is({Cue::Fall, Cue::Change}) && other.cost < 0.7
        && lattice.word(cue.begin - 1) == u"a" && lattice.isAnyOf(cue.begin - 2, {u"had", u"have", u"has"}))
        return true;
    // Nor do "matches", in a file of them, search for text.
    if (other.is(Kind::Rows) && cue.is(Cue::Contains))
        return other.cost < 0.6 && other.plural;
    // In a file of orders, "order amount by state" sorts nothing.
    if (other.is(Kind::Rows) && cue.is(Cue::Sort))
        return cue.begin == 0 && lattice.namesColumn(1, 2) && singular(lattice.word(1)) == lattice.word(1);
    // In a file of moves, "an office move" is no change.
    if (other.is(Kind::Rows) && cue.is(Cue::Change))
        return other.cost < 0.5 && lattice.any([&](const Phrase& kind) {
            return kind.is(Kind::OneOf) && kind.end == cue.begin
                   && lattice.isAnyOf(kind.begin - 1, {u"a", u"an", u"per", u"each"});
        });
    if (other.is(Kind::Column) && other.isExact() && other.spansSame(cue)
        && lattice.isAnyOf(cue.begin - 1, {u"by", u"per", u"each"}) && !cue.is(Cue::Count))
        return true;
    // "The claim number", where a column has that name, counts no claims.
    if (other.is(Kind::Column) && other.isExact() && other.begin < cue.begin && cue.is(Cue::Count))
        return lattice.words(cue.begin, cue.end) == u"number";
    if (other.is(Kind::Column) && cue.is({Cue::Rate, Cue::Trend, Cue::Count}))
        return cue.length() == 1 && other.length() == 1 && other.cost < (cue.is(Cue::Count) ? 0.45 : 0.35)
               && !cue.is({Cue::Skip, Cue::Share}) && lattice.word(cue.begin) != u"count"
               && !lattice.any([&](const Phrase& flag) {
                      return flag.end == cue.begin && flag.is(Kind::Column) && flag.cost < 0.6;
                  });
    if (other.is(Kind::Column))
        return cue.is(Cue::Rank) && other.isExact() && !lattice.startsSentence(cue.begin);
    if (other.is(Kind::OneOf))
        return cue.is(nouns)
               && (other.cost < 0.7
                   || (lattice.tokens[cue.begin].capitalised() && !lattice.startsSentence(cue.begin)))
               && tableOf(*other.term) >= 0;
    return other.length() > cue.length()
           && (other.is(idioms) ? !cue.is(Cue::Sum) : other.is(Cue::Each) && cue.is(Cue::Fall));
}

/// In "funded campaigns", of a file called crowdfunding campaigns, the first word still picks the rows.
bool swallowsValue(const Schema& schema, const Lattice& lattice, const Phrase& rows)
{
    return lattice.any([&](const Phrase& value) {
        return (value.is(Kind::OneOf) || (value.isTerm() && schema.isFlag(*value.term))) && rows.covers(value)
               && (value.end < rows.end
                   || (value.begin > rows.begin && isParticiple(lattice.word(value.begin))))
               && value.cost < 0.6;
    });
}

/// "By seniority" is not of those who are "Senior".
bool namesGrouping(const Lattice& lattice, const Phrase& value)
{
    return value.is(Kind::OneOf) && value.cost > 0.4 && value.namesData()
           && foldText(toText(value.term->values[0])) != foldText(lattice.words(value.begin, value.end))
           && lattice.isAnyOf(value.begin - 1, {u"by", u"per"}) && !lattice.tokens[value.begin].capitalised()
           && !isParticiple(lattice.word(value.begin - 2))
           && !(lattice.word(value.begin).endsWith(u"ing")
                && isParticiple(toText(value.term->values[0]).toLower()))
           && singular(lattice.word(value.end - 1)) == lattice.word(value.end - 1);
}

/// "The median across countries" is one figure, where each has one row at a time.
void poolAcross(const Schema& schema, Lattice& lattice)
{
    if (!lattice.any([](const Phrase& word) { return word.is({Cue::Average, Cue::Median, Cue::StdDev}); }))
        return;
    const bool dated = lattice.any([](const Phrase& period) { return period.is(Kind::Within); });
    for (Phrase& things : lattice.phrases) {
        const int across = things.begin - (lattice.word(things.begin - 1) == u"the" ? 2 : 1);
        if (lattice.word(across) != u"across" || !things.is(Kind::Column) || !things.plural
            || (schema.tableOfThing(*things.term) < 0
                && !(dated && schema.panelThing(tableOf(*things.term)) == things.term))
            || schema.sourceTables().size() > 1)
            continue;
        things.universal = true;
        for (Phrase& word : lattice.phrases)
            word.cues.remove(word.begin == across ? Cue::Each : Cue::None);
    }
}

/// After "name contains", quoted words are text to look for, even if they are some value too.
bool isSearchText(const Lattice& lattice, const Phrase& value)
{
    const bool quoted = lattice.tokens[value.begin].type == Token::Type::Quoted;
    if (quoted
        && (lattice.isAnyOf(value.begin - 1, {u"letter", u"substring", u"word"})
            || (lattice.word(value.end) == u"in" && lattice.isAnyOf(value.end + 1, {u"their", u"its"}))))
        return true;
    return lattice.any([&](const Phrase& verb) {
        const auto isSubject = [&](const Phrase& name) {
            return name.end == verb.begin && name.is(Kind::Column)
                   && name.cost < (lattice.word(name.begin - 1) == u"whose" ? 0.6 : 0.35);
        };
        return verb.end == value.begin && verb.is({Cue::Contains, Cue::StartsWith, Cue::EndsWith})
               && lattice.any(isSubject);
    });
}

} // namespace

bool lacksSubject(const Lattice& lattice, int at)
{
    if (lattice.word(at) != u"spend" || singular(lattice.word(at - 1)) != lattice.word(at - 1))
        return false;
    for (int before = 0; before < at; ++before) {
        if (lattice.isAnyOf(before, {u"do", u"does", u"did", u"we", u"they", u"i", u"who", u"which", u"that",
                                     u"to", u"many", u"much", u"people"}))
            return false;
    }
    return true;
}

bool spansAll(const Lattice& lattice, int at)
{
    return lattice.words(at - 1, at + 1) == u"across the" && lattice.word(0) == u"what"
           && lattice.isAnyOf(1, {u"is", u"was", u"'s"})
           && lattice.isAnyOf(3, {u"average", u"mean", u"median", u"total"});
}

void weighCues(const Schema& schema, Lattice& lattice)
{
    std::erase_if(lattice.phrases, [&](const Phrase& phrase) {
        return isMisplacedVerb(lattice, phrase) || namesGrouping(lattice, phrase);
    });
    poolAcross(schema, lattice);
    const std::vector<double> worth = worthOfWords(lattice);
    for (Phrase& phrase : lattice.phrases) {
        if (phrase.is(Kind::OneOf) && isSearchText(lattice, phrase))
            phrase.cost += overruledCost;
        if (phrase.is(Kind::Rows) && !phrase.isExact() && swallowsValue(schema, lattice, phrase))
            phrase.cost += overruledCost;
        // In "20 an hour", the hour is no unit of the 20.
        if (phrase.is(Cue::Unit) && lattice.isAnyOf(phrase.begin - 1, {u"a", u"an"}) && phrase.begin > 1
            && lattice.tokens[phrase.begin - 2].type == Token::Type::Number)
            phrase.cost += overruledCost;
        // "In units" asks for the quantity, where there is one.
        if (phrase.is(Cue::Unit) && lattice.words(phrase.begin - 1, phrase.end) == u"in units"
            && worth[phrase.begin] > 0)
            phrase.cost += overruledCost;
        if (phrase.term)
            continue;
        if (lattice.words(phrase.begin, phrase.end) == u"across"
            && (lattice.word(phrase.end) == u"all" || spansAll(lattice, phrase.end)
                || lattice.words(phrase.begin - 2, phrase.begin) == u"in total"
                || lattice.any([](const Phrase& other) {
                       return other.is({Cue::By, Cue::Each, Cue::Periodic})
                              && !other.is({Cue::In, Cue::Show});
                   })))
            phrase.cues.remove(Cue::Each);
        // "Out of stock" and "out of date" name no whole to choose from.
        if (lattice.words(phrase.begin, phrase.end) == u"out of"
            && lattice.isAnyOf(phrase.end,
                               {u"stock", u"date", u"service", u"order", u"warranty", u"state", u"hours"}))
            phrase.cost += 4 * overruledCost;
        // "No-showed" denies nothing.
        if (lattice.words(phrase.begin, phrase.end) == u"no"
            && lattice.text.mid(lattice.tokens[phrase.begin].end).startsWith('-'))
            phrase.cost += overruledCost;

        if (hidesNumberOne(lattice, phrase))
            phrase.cost += overruledCost;
        // A set phrase of three words is no accident.
        if (passesOver(lattice, phrase) && phrase.length() > 2 && phrase.cues == Cue::Skip
            && lattice.word(phrase.end - 1) == u"included")
            continue;
        if (passesOver(lattice, phrase))
            phrase.cost += *std::max_element(worth.begin() + phrase.begin, worth.begin() + phrase.end);
        // A column called "reach" is meant before the verb is.
        else if (phrase.length() == 1 && phrase.is({Cue::Have, Cue::Verb})
                 && lattice.namesColumn(phrase.begin, phrase.end)
                 && !Vocabulary::instance().isSmallWord(lattice.word(phrase.begin)))
            phrase.cost += 0.5;
        if (skipsNamesOfTable(lattice, phrase) || skipsListedKind(lattice, phrase)
            || countsByColumnName(lattice, phrase))
            phrase.cost += 0.7;
        if (lattice.any([&](const Phrase& other) { return overrules(lattice, other, phrase); }))
            phrase.cost += overruledCost;
    }
}

} // namespace querent::planner
