#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr std::size_t valuesTried = 8;
constexpr int mostColumnsTried = 60;

bool holdsKindsOf(const Schema& schema, ColumnId id, const QString& noun)
{
    const QStringList values = schema.catalog().values.examples(id, valuesTried);
    const auto kinds = std::ranges::count_if(values, [&](const QString& value) {
        return !Vocabulary::instance().isA("statistic", value.toLower())
               && dictionary::isKindOf(value.toLower(), noun);
    });
    return kinds >= 2 && kinds * 2 >= values.size();
}

bool meansNothing(const Lattice& lattice, int at)
{
    return !lattice.any([&](const Phrase& phrase) {
        return phrase.begin <= at && at < phrase.end && (phrase.term || !phrase.is(Cue::Verb));
    });
}

/// "Fruit", for a column of apples and pears that is called something else.
void linkKinds(const Schema& schema, Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        const QString noun = singular(lattice.word(at));
        if (!meansNothing(lattice, at) || !dictionary::isMostlyNoun(noun)
            || Vocabulary::instance().isA("vague", noun))
            continue;
        int tried = 0;
        for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
            for (const ColumnId id : schema.columnsOf(table)) {
                if (schema.column(id).indexed && !schema.isFlag(columnTerm(id)) && ++tried <= mostColumnsTried
                    && holdsKindsOf(schema, id, noun)) {
                    const bool ownName =
                        schema.tableOfThing(columnTerm(id)) == table && !schema.table(table).label.empty();
                    addAssumedName(schema, lattice,
                                   {.begin = at,
                                    .end = at + 1,
                                    .term = ownName ? rowsOf(table) : columnTerm(id),
                                    .cost = ownName ? 0.45 : 0.65});
                }
            }
        }
    }
}

/// In "large pots" and "failed QC", the other word is a part of the name of the value's column.
void linkValueNouns(const Schema& schema, Lattice& lattice)
{
    for (const Phrase& value : Phrases(lattice.phrases)) {
        if (!value.is(Kind::OneOf) || !value.term->args[0].is(Kind::Column))
            continue;
        const auto namesItsColumn = [&](int at) {
            return schema.words(value.term->args[0].column).contains(singular(lattice.word(at)))
                   && meansNothing(lattice, at);
        };
        if (namesItsColumn(value.end))
            lattice.add(widened(value, 0, 1, 0.1));
        else if (namesItsColumn(value.begin - 1))
            lattice.add(widened(value, 1, 0, 0.1));
    }
}

/// From 1 for Monday, or 0.
qsizetype weekdayIn(const Value& name)
{
    return QStringList{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}.indexOf(
               toText(name).left(3).toLower())
           + 1;
}

/// "On weekends", in a table with the names of days and no dates.
void linkDaysOff(const Schema& schema, Lattice& lattice)
{
    if (schema.sourceTables().size() != 1
        || (schema.dateFor(0) && schema.grainOf(*schema.dateFor(0)) == TimeGrain::Day))
        return;

    for (const Run& run : lattice.runs) {
        const bool off = run.singular == u"weekend";
        // "The top weekday" is one of the seven.
        const bool on = run.singular == u"weekday"
                        && (lattice.isAnyOf(run.begin - 1, {u"on", u"a", u"vs", u"versus"})
                            || lattice.isAnyOf(run.end, {u"vs", u"versus"}));
        for (const ColumnId id : off || on ? schema.columnsOf(0) : std::vector<ColumnId>()) {
            const std::vector<ValueCount>& days = schema.column(id).profile.values;
            if (days.size() != 7 || !namesWeekdays(schema.column(id)))
                continue;
            Term condition = oneOf(columnTerm(id), {});
            for (const ValueCount& day : days) {
                if (weekdayIn(day.value) >= Qt::Saturday)
                    condition.values.push_back(day.value);
            }
            lattice.add({.begin = run.begin, .end = run.end, .term = off ? condition : negate(condition)});
        }
    }
}

/// "More than 3 refunds", where "Refund" is a status, counts the rows that have it.
void linkCountedValues(Lattice& lattice)
{
    for (Phrase& value : lattice.phrases) {
        const QString last = lattice.word(value.end - 1);
        const bool openEnded =
            lattice.word(value.begin - 2) == u"or" && lattice.isAnyOf(value.begin - 1, {u"more", u"fewer"});
        const int count = value.begin - (openEnded ? 3 : 1);
        if (!value.is(Kind::OneOf) || tableOf(*value.term) < 0 || singular(last) == last
            || toText(value.term->values[0]).endsWith('s', Qt::CaseInsensitive) || count < 0
            || (!wholeNumberAt(lattice, count) && lattice.tokens[count].type != Token::Type::Number)
            || yearIn(lattice.word(count)) > 0
            || (!openEnded && !lattice.isAnyOf(count - 1, {u"than", u"least", u"most", u"over", u"under"}))
            || !lattice.isAnyOf(value.end, {u"", u"?", u".", u",", u"in"}))
            continue;
        value.term = labelled(aggregate(Op::Count, rowsOf(tableOf(*value.term)), {*value.term}),
                              lattice.words(value.begin, value.end));
    }
}

} // namespace

bool namesWeekdays(const Column& column)
{
    const std::vector<ValueCount>& days = column.profile.values;
    return days.size() >= 5 && days.size() <= 7 && std::ranges::all_of(days, weekdayIn, &ValueCount::value);
}

void linkUnknownNouns(const Schema& schema, Lattice& lattice)
{
    linkValueNouns(schema, lattice);
    linkCountedValues(lattice);
    linkDaysOff(schema, lattice);
    linkKinds(schema, lattice);
}

} // namespace querent::planner
