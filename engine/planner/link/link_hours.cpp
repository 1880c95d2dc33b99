#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"

namespace querent::planner {
namespace {

bool hasClock(const Schema& schema)
{
    return std::ranges::any_of(schema.sourceTables(), [](const Table& table) {
        return contains(table.columns, ValueType::Time, &Column::type)
               || contains(table.columns, ValueType::DateTime, &Column::type);
    });
}

/// A lone table's column of whole hours from midnight.
std::optional<Term> hourColumn(const Schema& schema)
{
    for (const ColumnId id :
         schema.sourceTables().size() == 1 ? schema.columnsOf(0) : std::vector<ColumnId>()) {
        const Column& column = schema.column(id);
        const double latest = toNumber(column.profile.max).value_or(0);
        if (column.type == ValueType::Integer && !schema.isMeasure(columnTerm(id))
            && schema.words(id).contains("hour") && latest > 12 && latest < 24)
            return columnTerm(id);
    }
    return std::nullopt;
}

/// "In the morning".
void linkPartOfDay(const Schema& schema, Lattice& lattice, int at, const Term& hourOfDay)
{
    static const QHash<QString, std::pair<int, int>> parts{
        {"morning", {0, 12}}, {"afternoon", {12, 17}}, {"evening", {17, 24}}};
    const QString word = singular(lattice.word(at));
    if (!parts.contains(word) || lattice.isAnyOf(at - 1, {u"this", u"that", u"last"}))
        return;
    const auto [from, until] = parts[word];
    Term hours = labelled(oneOf(hourOfDay, {}), word);
    const Column* stored = hourOfDay.is(Kind::Column) ? schema.columnIn(hourOfDay) : nullptr;
    for (std::int64_t hour = from; hour < until; ++hour) {
        if (!stored || contains(stored->profile.values, Value(hour), &ValueCount::value))
            hours.values.emplace_back(hour);
    }
    if (hours.values.empty())
        return;
    lattice.add(
        {.begin = at,
         .end = at + 1,
         .term = hours,
         .cost = 0.6,
         .note = Tr::tr("“%1” was taken to mean %2:00 to %3:59.").arg(word).arg(from).arg(until - 1)});
}

/// Hour 18 runs from 6pm, so it is both "at 6pm" and "after 6pm".
void linkWholeHour(Lattice& lattice, const Phrase& time, const Term& hours)
{
    static const QHash<QString, Op> bounds{{"at", Op::Equal}, {"before", Op::Less}, {"after", Op::AtLeast}};
    const QTime* clock = time.is(Kind::Constant) ? std::get_if<QTime>(time.term->values.data()) : nullptr;
    const auto bound = bounds.find(lattice.word(time.begin - 1));
    if (clock && clock->minute() == 0 && bound != bounds.end())
        lattice.add({.begin = time.begin - 1,
                     .end = time.end,
                     .term = compare(*bound, hours, number(clock->hour())),
                     .cost = 0.15});
}

} // namespace

void linkHours(const Schema& schema, Lattice& lattice)
{
    const bool timed = hasClock(schema);
    const std::optional<Term> hours = timed ? timePart(TimeGrain::HourOfDay) : hourColumn(schema);
    if (!hours)
        return;
    for (int at = 0; at < lattice.size(); ++at)
        linkPartOfDay(schema, lattice, at, *hours);
    for (const Phrase& time : timed ? Phrases() : lattice.phrases)
        linkWholeHour(lattice, time, *hours);
}

} // namespace querent::planner
