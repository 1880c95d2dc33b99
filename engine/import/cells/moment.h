#pragma once

#include "engine/import/cells/iso_day.h"
#include "engine/import/correction.h"
#include "engine/import/row.h"

namespace querent::files {

/// A date, a time of day or both, as it was spelled. 02/03/2024 has two readings.
struct WrittenMoment {
    static constexpr std::int64_t microsPerDay = 86'400'000'000;

    /// Days since 1970 under each order.
    std::int32_t ifDayFirst = noDay;
    std::int32_t ifMonthFirst = noDay;
    /// Where a year of two digits could also come first.
    std::int32_t ifYearFirst = noDay;
    /// Since midnight.
    std::int64_t micros = 0;
    /// Minutes ahead of UTC.
    std::optional<int> offset;
    bool shortYear = false;
    /// No day was given, so it is the first of the month.
    bool wholeMonth = false;
    /// Nor was a month, so it is the first of the quarter.
    bool wholeQuarter = false;
    /// Written with points, which is nearly always day first.
    bool dotted = false;

    bool hasDate() const { return ifDayFirst != noDay || ifMonthFirst != noDay; }
    bool needs(DateOrder order) const
    {
        return hasDate() && (order == DateOrder::DayFirst ? ifMonthFirst : ifDayFirst) == noDay;
    }
    bool ambiguous() const
    {
        return ifDayFirst != ifMonthFirst && ifDayFirst != noDay && ifMonthFirst != noDay;
    }

    /// Under the given order, or under the other if only that reads.
    std::int32_t day(DateOrder order) const
    {
        const bool dayFirst = order == DateOrder::DayFirst ? ifDayFirst != noDay : ifMonthFirst == noDay;
        return dayFirst ? ifDayFirst : ifMonthFirst;
    }
};

std::optional<WrittenMoment> readMoment(Cell cell);

/// A number that stands for a date: 20240131, a spreadsheet's count of days, or Unix time.
std::optional<WrittenMoment> readNumberAsMoment(Cell cell);

/// 1 to 12 for a month's name or its abbreviation, in English and its neighbours; otherwise 0.
int monthNamed(std::string_view word);

QDate dateOfDay(std::int32_t day);

} // namespace querent::files
