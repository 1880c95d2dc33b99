#include "engine/planner/schema/composed_dates.h"

#include "engine/import/cells/moment.h"

#include <algorithm>

namespace querent::planner {
namespace {

int lowestOf(const Column& column)
{
    return int(toNumber(column.profile.min).value_or(0));
}

int highestOf(const Column& column)
{
    return int(toNumber(column.profile.max).value_or(0));
}

bool holdsWholeNumbers(const Column& column, int lowest, int highest)
{
    return column.type == ValueType::Integer && !column.storedAsText && lowestOf(column) >= lowest
           && highestOf(column) <= highest;
}

bool holdsMonths(const Column& column)
{
    const std::vector<ValueCount>& values = column.profile.values;
    return (column.type == ValueType::Text || holdsWholeNumbers(column, 1, 12)) && values.size() > 1
           && std::ranges::all_of(values, monthNumber, &ValueCount::value);
}

/// The column that is named like the year's, with one of these in the place of "year".
int counterpartOf(const std::vector<QStringList>& names, int year, const QStringList& parts)
{
    for (const QString& part : parts) {
        const QStringList wanted = names[year].join(' ').replace("year", part).split(' ');
        if (const auto found = std::ranges::find(names, wanted); found != names.end())
            return int(found - names.begin());
    }
    return -1;
}

} // namespace

int monthNumber(const Value& month)
{
    const QString text = toText(month).trimmed();
    const int number = text.toInt();
    return number >= 1 && number <= 12 ? number : files::monthNamed(text.toStdString());
}

std::optional<DateParts> findDateParts(const Table& table, const std::vector<QStringList>& names)
{
    if (std::ranges::any_of(table.columns, isCalendar, &Column::type))
        return std::nullopt;
    for (int year = 0; year < std::ssize(names); ++year) {
        // A fiscal year's months are not the calendar's.
        if (table.columns[year].role != Role::Time || !names[year].contains("year")
            || names[year].contains("fiscal") || names[year].contains("financial")
            || !holdsWholeNumbers(table.columns[year], 1000, 9999))
            continue;
        const int month = counterpartOf(names, year, {"month", "month name", "month number"});
        if (month < 0 || !holdsMonths(table.columns[month]))
            continue;
        const int day = counterpartOf(names, year, {"day", "day of month"});
        // Days that stay within seven are those of the week.
        const bool ofMonth =
            day >= 0 && holdsWholeNumbers(table.columns[day], 1, 31) && highestOf(table.columns[day]) > 7;
        return DateParts{year, month, ofMonth ? day : -1};
    }
    return std::nullopt;
}

Column composedDate(const Table& table, const DateParts& parts, const QString& name)
{
    const Column& year = table.columns[parts.year];
    const Column& month = table.columns[parts.month];
    const auto numberOf = [](const ValueCount& held) { return monthNumber(held.value); };
    const auto [earliest, latest] = std::ranges::minmax(month.profile.values, {}, numberOf);
    const QDate first(lowestOf(year), numberOf(earliest), 1);
    const QDate lastMonth(highestOf(year), numberOf(latest), 1);
    const QDate last = parts.day < 0 ? lastMonth : lastMonth.addMonths(1).addDays(-1);
    const std::int64_t periods =
        parts.day < 0 ? year.profile.distinct * month.profile.distinct : first.daysTo(last) + 1;
    return {.name = name,
            .type = ValueType::Date,
            .role = Role::Time,
            .profile = {.exact = year.profile.exact && month.profile.exact,
                        .missing = std::max(year.profile.missing, month.profile.missing),
                        .distinct = std::min(periods, table.rowCount),
                        .min = first,
                        .max = last}};
}

} // namespace querent::planner
