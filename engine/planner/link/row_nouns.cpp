#include "engine/planner/link/row_nouns.h"

#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/thesaurus.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// Whether the question gives the noun one of the columns: "stations with over 100 passengers", "across all
/// firms".
bool bearsColumn(const Lattice& lattice, int at)
{
    if (lattice.words(at - 2, at) == u"across all" || lattice.words(at - 2, at) == u"of all"
        || lattice.words(at - 3, at) == u"of all the" || lattice.words(at - 3, at) == u"across all the")
        return true;
    const bool ofShare = lattice.any([&](const Phrase& share) {
        return share.is(Cue::Share) && lattice.word(share.end) == u"of" && at - share.end <= 2
               && at > share.end;
    });
    const bool described =
        lattice.isAnyOf(at + 1, {u"with", u"have", u"had", u"where", u"whose", u"that", u"are", u"were"});
    return (ofShare || described) && lattice.any([&](const Phrase& name) {
        return name.begin > at && name.is(Kind::Column) && name.cost < 0.4
               && !lattice.isAnyOf(name.begin - 1,
                                   {u"by", u"per", u"each", u"most", u"fewest", u"highest", u"lowest"});
    });
}

/// Whether the question counts the noun, and the rows could each be one: people have an age or a sex, and a
/// series over time is no list of things.
bool mayCountRows(const Schema& schema, const Lattice& lattice, int at)
{
    const bool counted = lattice.counts(at) || lattice.isAnyOf(at + 1, {u"by", u"per"});
    const auto isPersonal = [&](ColumnId id) {
        return Vocabulary::instance().anyIsA("personal", schema.words(id));
    };
    const auto isTime = [&](int column) { return schema.column({0, column}).role == Role::Time; };
    // With nothing else in the question, nothing bears the noun out.
    const bool borneOut =
        lattice.any([](const Phrase& name) { return name.isTerm() && tableOf(*name.term) >= 0; })
        || lattice.any([](const Phrase& name) { return name.term && hasPart(*name.term, Kind::When); });
    return counted && borneOut && std::ranges::none_of(schema.table(0).key, isTime)
           && (!dictionary::namesPeople(singular(lattice.word(at)))
               || std::ranges::any_of(schema.columnsOf(0), isPersonal));
}

/// In a file that does not say what its rows are, the noun may: one that starts a column's name, as "polls"
/// does "poll taker", one that has the columns, or one that is counted.
bool namesUnnamedRows(const Schema& schema, const Lattice& lattice, int at)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString noun = singular(lattice.word(at));
    const auto startsWithIt = [&](ColumnId id) {
        return schema.words(id).size() > 1 && schema.words(id)[0] == noun
               && schema.isDimension(columnTerm(id));
    };
    if (hasRowName(schema) || vocabulary.isA("place", noun) || vocabulary.isA("locality", noun)
        || vocabulary.isA("thing", noun))
        return false;
    return std::ranges::any_of(schema.columnsOf(0), startsWithIt)
           || ((bearsColumn(lattice, at) || mayCountRows(schema, lattice, at)) && !schema.holdsTotals(0));
}

/// "Unpaid jobs" and "how many loads were late" say something that only the rows can bear out. "Jobs by
/// month" and "which jobs" may ask for what the data lacks.
bool isBorneOut(const Schema& schema, const Lattice& lattice, int at)
{
    const QString noun = singular(lattice.word(at));
    const bool counted = lattice.counts(at) || lattice.word(at - 2) == u"many";
    const bool ranked = lattice.isAnyOf(at - 1, {u"which", u"what", u"top", u"each"})
                        || wholeNumberAt(lattice, at - 1) || wholeNumberAt(lattice, at - 2);
    // One person may have many rows.
    if (ranked || (counted && schema.holdsTotals(0)) || Vocabulary::instance().isA("flow", noun)
        || (counted && dictionary::namesPeople(noun) && schema.holdsEvents(0)))
        return false;
    const auto isNamed = [](const Phrase& name) {
        return name.cues.empty() && name.namesData() && name.cost < 0.5;
    };
    if (!counted) {
        return lattice.any([&](const Phrase& value) {
            return value.end == at && isNamed(value) && (value.isCondition() || schema.isFlag(*value.term));
        });
    }
    return lattice.word(at - 1) != u"most" && lattice.any([&](const Phrase& name) {
        return name.begin > at && isNamed(name) && !lattice.isAnyOf(name.begin - 1, {u"by", u"per", u"each"});
    });
}

/// In a file of cars, "vans" are only some of the rows. So are "nurses", where rows have a job.
bool mayBeSomeRows(const Schema& schema, const QString& noun)
{
    const auto namesJob = [&](ColumnId id) { return Vocabulary::instance().anyIsA("job", schema.words(id)); };
    return (hasRowName(schema) && !schema.holdsEvents(0))
           || (dictionary::namesPeople(noun)
               && (schema.holdsPeople(0) || std::ranges::any_of(schema.columnsOf(0), namesJob)));
}

} // namespace

bool hasRowName(const Schema& schema)
{
    const QString head = splitName(schema.table(0).name).value(splitName(schema.table(0).name).size() - 1);
    const auto namesRows = [&](ColumnId id) {
        return schema.hasRole(columnTerm(id), Role::Key) && schema.words(id).size() > 1
               && dictionary::knows(schema.words(id)[0]);
    };
    return (singular(head) != head && dictionary::knows(head))
           || std::ranges::any_of(schema.columnsOf(0), namesRows);
}

bool isRowNoun(const QString& noun)
{
    return Vocabulary::instance().rowEvidence.contains(noun)
           || Thesaurus::instance().rowEvidence.contains(noun);
}

bool standsForRows(const Schema& schema, const Lattice& lattice, int at)
{
    const bool namedAlready =
        lattice.any([](const Phrase& rows) { return rows.is(Kind::Rows) && rows.plural && rows.cost < 0.7; });
    const bool countsOthers = lattice.word(at - 1) == u"different" || lattice.word(at - 2) == u"different";
    // "How many spaces are there in Leeds" is as likely about something that each row has.
    const bool merelyExist = lattice.word(at + 1) == u"are"
                             && lattice.isAnyOf(at + 2, {u"there", u"in", u"on", u"at"})
                             && !dictionary::namesPeople(singular(lattice.word(at)));
    return !merelyExist && schema.sourceTables().size() == 1
           && !mayBeSomeRows(schema, singular(lattice.word(at)))
           && singular(lattice.word(at)) != lattice.word(at) && !namedAlready && !countsOthers
           && (namesUnnamedRows(schema, lattice, at) || isBorneOut(schema, lattice, at));
}

} // namespace querent::planner
