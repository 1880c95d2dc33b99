#include "engine/sql/adapt.h"
#include "engine/sql/build.h"
#include "engine/sql/dialect_rules.h"

namespace querent::sql {
namespace {

void adaptForTrino(Expr& expr)
{
    if (expr.kind == Expr::Kind::Postfix && expr.name == u"IS NOT TRUE")
        expr.name = "IS DISTINCT FROM true";
    medianAsPercentile(expr);
    computeStatisticsInDoubles(expr);
}

} // namespace

DialectRules trinoRules()
{
    using enum Builtin;
    return {.name = "Trino",
            .putsOffsetFirst = true,
            .textType = "VARCHAR",
            .bytes = "from_hex('%1')",
            .spellings =
                {
                    {Year, "year(%1)"},
                    {Quarter, "quarter(%1)"},
                    {Month, "month(%1)"},
                    {DayOfMonth, "day(%1)"},
                    {Weekday, "day_of_week(%1)"},
                    {Hour, "hour(%1)"},
                    {TimeOfDay, "CAST(%1 AS TIME)"},
                    {DayStart, "date(%1)"},
                    {WeekStart, "date(date_trunc('week', %1))"},
                    {MonthStart, "date(date_trunc('month', %1))"},
                    {QuarterStart, "date(date_trunc('quarter', %1))"},
                    {YearStart, "date(date_trunc('year', %1))"},
                    {MakeDate,
                     "date(CAST(%1 AS varchar) || '-' || CAST(%2 AS varchar) || '-' || CAST(%3 AS varchar))"},
                    {AddMonths, "date(date_add('month', %2, %1))"},
                    {AddDays, "date(date_add('day', %2, %1))"},
                    {DaysBetween, "date_diff('day', date(%1), date(%2))"},
                    {Floor, "CAST(floor(%1) AS BIGINT)"},
                    {AsNumber, "TRY_CAST(%1 AS DOUBLE)"},
                    {Divide, "(CAST(%1 AS DOUBLE) / nullif(%2, 0))"},
                    {Matches, "(lower(%1) LIKE lower(%2) ESCAPE '\\')"},

                },
            .adaptExpr = adaptForTrino,
            .adaptSelect = computePercentilesByRank};
}

} // namespace querent::sql
