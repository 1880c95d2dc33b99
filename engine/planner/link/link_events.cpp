#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/plan.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool isCalendarColumn(const Schema& schema, const Phrase& phrase)
{
    return phrase.is(Kind::Column) && isCalendar(schema.columnIn(*phrase.term)->type);
}

/// "Resolved tickets" are those that have a date of resolution.
void linkHappened(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Term date = *phrase.term;
    if (schema.hasRole(date, Role::Time) && schema.columnIn(date)->profile.missing > 0
        && (lattice.word(phrase.end - 1).endsWith(u"ed") || lattice.word(phrase.end - 1) == u"sold")) {
        phrase.term = negate(combine(Kind::Missing, {date}));
        // A status of that name says so more surely.
        phrase.cost += schema.catalog().values.find(lattice.word(phrase.end - 1)).empty() ? 0.15 : 0.5;
        lattice.add(phrase);
    }
}

/// "Deaths", beside a date that is called death, are the rows that have one.
void linkOccurrences(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Term date = *phrase.term;
    const QString noun = singular(lattice.word(phrase.end - 1));
    if (!phrase.plural || phrase.cost > 0.75 || !mayLack(*schema.columnIn(date))
        || !schema.words(date.column).contains(noun) || Vocabulary::instance().isA("dating", noun)
        || (phrase.cost > 0.2 && schema.sourceTables().size() > 1))
        return;
    phrase.term =
        labelled(aggregate(Op::Count, rowsOf(tableOf(date)), {negate(combine(Kind::Missing, {date}))}),
                 lattice.words(phrase.begin, phrase.end));
    phrase.cost = std::min(phrase.cost, 0.4) - 0.05;
    lattice.add(phrase);
}

/// "By year completed".
void linkGrainOfEvent(Lattice& lattice, const Phrase& verb)
{
    for (Phrase grain : Phrases(lattice.phrases)) {
        if (grain.is(Kind::TimePart) && grain.end == verb.begin && verb.verbal
            && lattice.isAnyOf(grain.begin - 1, {u"by", u"per", u"each"})) {
            grain.term = dated(*grain.term, *verb.term);
            lattice.add(widened(grain, 0, verb.length(), -0.1));
        }
    }
}

/// "Past their due date".
void linkPassed(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    phrase.begin -= lattice.isAnyOf(phrase.begin - 1, {u"the", u"their", u"its"}) ? 2 : 1;
    if (lattice.word(phrase.begin) != u"past")
        return;
    phrase.term = dated(within({}, lattice.today.addDays(-1)), *phrase.term);
    phrase.cost += 0.15;
    addAssumedName(schema, lattice, phrase);
}

/// "How long to close", "took longest to ship": the days from the row's own date to that of the verb.
void linkTimeTaken(const Lexicon& lexicon, Lattice& lattice, const Phrase& verb)
{
    const Schema& schema = lexicon.schema;
    static const QHash<QString, Cue> adjectives{
        {"long", Cue::None},      {"time", Cue::None},   {"days", Cue::None},    {"longest", Cue::High},
        {"slowest", Cue::High},   {"fastest", Cue::Low}, {"quickest", Cue::Low}, {"longer", Cue::Greater},
        {"slower", Cue::Greater}, {"faster", Cue::Less}, {"quicker", Cue::Less}};
    const std::vector<ColumnId>& dates = schema.dates(tableOf(*verb.term));
    if (lattice.word(verb.begin - 1) != u"to" || verb.length() > 1 || dates.empty()
        || dates.front() == verb.term->column || !dictionary::isVerb(lattice.word(verb.begin)))
        return;
    const Term days =
        lexicon.glossary.value("time to " + lattice.word(verb.begin),
                               combine(Kind::DaysBetween, {columnTerm(dates.front()), *verb.term}));
    for (int at = 0; at < verb.begin - 1; ++at) {
        const auto adjective = adjectives.find(lattice.word(at));
        if (adjective == adjectives.end())
            continue;
        const double cost = 0.3 + std::max(0.0, verb.cost - 0.95);
        // Side by side they are one phrase, so that the verb cannot be passed over alone.
        const bool adjoins = at + 2 == verb.begin;
        addAssumedName(schema, lattice,
                       {.begin = at,
                        .end = adjoins ? verb.end : at + 1,
                        .cues = *adjective,
                        .term = days,
                        .cost = cost + (adjoins ? 0.3 : 0)});
        if (!adjoins)
            lattice.add({.begin = verb.begin - 1, .end = verb.end, .cues = Cue::Skip, .cost = 0.1});
    }
}

/// "Each claim's latest estimate", where a table keeps the history of a figure for each row of another.
void linkLatest(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const bool mostRecent =
        lattice.word(phrase.begin - 1) == u"recent" && lattice.word(phrase.begin - 2) == u"most";
    if (!mostRecent && !lattice.isAnyOf(phrase.begin - 1, {u"latest", u"current"}))
        return;
    phrase.begin -= mostRecent ? 2 : 1;
    const int table = tableOf(*phrase.term);
    const std::vector<ColumnId>& dates = schema.dates(table);
    const bool isDefinition = phrase.length() == lattice.size();
    for (const Step& step : schema.graph().stepsFrom(table)) {
        const Join& join = schema.catalog().joins[step.join];
        if (dates.empty() || !step.toParent || join.childUnique
            || !(isDefinition || contains(lattice.namedTables(), step.to)))
            continue;
        const Term date = columnTerm(dates.front());
        const Plan last{.outputs = {aggregate(Op::Max, date)},
                        .groups = {columnTerm({table, join.childColumns[0]})}};
        const Term isLast =
            compare(Op::Equal, date, {.kind = Kind::Lookup, .plan = std::make_shared<Plan>(last)});
        const QString measure = describe(schema, *phrase.term);
        phrase.term = labelled(aggregate(Op::Sum, *phrase.term, {isLast}), Tr::tr("latest %1").arg(measure));
        phrase.note = Tr::tr("The latest %1 is taken for each of the %2, by %3.")
                          .arg(measure, describeRows(schema, step.to), describe(schema, date));
        phrase.cost += 0.15;
        return lattice.add(phrase);
    }
}

} // namespace

void linkEvents(const Lexicon& lexicon, Lattice& lattice)
{
    const Schema& schema = lexicon.schema;
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (phrase.is(Kind::Column))
            linkHappened(schema, lattice, phrase);
        if (isCalendarColumn(schema, phrase)) {
            linkOccurrences(schema, lattice, phrase);
            linkGrainOfEvent(lattice, phrase);
            linkPassed(schema, lattice, phrase);
            linkTimeTaken(lexicon, lattice, phrase);
        } else if (phrase.is(Kind::Column) && schema.isMeasure(*phrase.term) && phrase.cost < 0.6) {
            linkLatest(schema, lattice, phrase);
        }
    }
}

} // namespace querent::planner
