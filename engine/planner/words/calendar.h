#pragma once

#include "engine/planner/meaning.h"

namespace querent::planner {

/// Day, Week, Month, Quarter and Year, as against the parts of a date that come round again.
constexpr bool isPeriodGrain(TimeGrain grain)
{
    return grain <= TimeGrain::Year;
}

/// Weeks start on Monday.
QDate periodStart(QDate date, TimeGrain grain);
QDate periodEnd(QDate date, TimeGrain grain);
QDate addPeriods(QDate date, TimeGrain grain, int count);

/// "March 2024", "Q1 2024", or "1 Mar 2024 to 9 Mar 2024" where the days are no one period.
QString describeDays(QDate first, QDate last);

} // namespace querent::planner
