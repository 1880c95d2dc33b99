#include "engine/sql/dialect_rules.h"

namespace querent::sql {

DialectRules duckDbRules()
{
    using enum Builtin;
    return {.name = "DuckDB",
            .spellings = {
                {Year, "year(%1)"},
                {Quarter, "quarter(%1)"},
                {Month, "month(%1)"},
                {DayOfMonth, "day(%1)"},
                {Weekday, "isodow(%1)"},
                {Hour, "hour(%1)"},
                {TimeOfDay, "CAST(%1 AS TIME)"},
                {DayStart, "CAST(%1 AS DATE)"},
                {WeekStart, "date_trunc('week', %1)::DATE"},
                {MonthStart, "date_trunc('month', %1)::DATE"},
                {QuarterStart, "date_trunc('quarter', %1)::DATE"},
                {YearStart, "date_trunc('year', %1)::DATE"},
                {MakeDate, "make_date(%1, %2, %3)"},
                {AddMonths, "CAST(%1 + to_months(%2) AS DATE)"},
                {AddDays, "(%1 + %2)"},
                {DaysBetween, "date_diff('day', %1, %2)"},
                {Floor, "CAST(floor(%1) AS BIGINT)"},
                {AsNumber, "TRY_CAST(%1 AS DOUBLE)"},
                {Divide, "(%1 / nullif(%2, 0))"},
                {Matches, "(%1 ILIKE %2 ESCAPE '\\')"},
                {Percentile, "quantile_cont(CAST(%1 AS DOUBLE), %2)"},
            }};
}

} // namespace querent::sql
