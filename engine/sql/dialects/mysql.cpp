#include "engine/sql/adapt.h"
#include "engine/sql/build.h"
#include "engine/sql/dialect_rules.h"

namespace querent::sql {
namespace {

/// From variances, which the server works out stably: var(x + y) - var(x - y) is 4 cov(x, y).
Expr correlation(const Expr& first, const Expr& second)
{
    const Expr x = cast(first, "DOUBLE");
    const Expr y = cast(second, "DOUBLE");
    const auto spreadOfPairs = [](const Expr& own, const Expr& other) {
        return call("stddev_pop", {caseWhen({postfix("IS NOT NULL", other), own})});
    };
    return builtin(
        Builtin::Divide,
        {infix("-", {call("var_pop", {infix("+", {x, y})}), call("var_pop", {infix("-", {x, y})})}),
         infix("*", {integer(4), spreadOfPairs(x, second), spreadOfPairs(y, first)})});
}

void adaptForMySql(Expr& expr)
{
    if (isCall(expr, {u"corr"})) {
        expr = correlation(expr.args[0], expr.args[1]);
    } else if (isInfix(expr, {u"||"})) {
        expr = call("concat", expr.args);
    } else if (isInfix(expr, {u"IN", u"NOT IN"}) && expr.args[1].query && expr.args[1].query->limit) {
        expr.args[1] =
            subquery({.items = {{star()}}, .from = {{.query = expr.args[1].query, .alias = "limited"}}});
    }
    medianAsPercentile(expr);
    computeStatisticsInDoubles(expr);
}

} // namespace

DialectRules mySqlRules()
{
    using enum Builtin;
    return {.name = "MySQL",
            .nameQuote = '`',
            .escapesWithBackslash = true,
            .nulls = DialectRules::Nulls::AlwaysLowest,
            .textType = "CHAR",
            .spellings =
                {
                    {Year, "year(%1)"},
                    {Quarter, "quarter(%1)"},
                    {Month, "month(%1)"},
                    {DayOfMonth, "day(%1)"},
                    {Weekday, "(weekday(%1) + 1)"},
                    {Hour, "hour(%1)"},
                    {TimeOfDay, "time(%1)"},
                    {DayStart, "date(%1)"},
                    {WeekStart, "(date(%1) - INTERVAL weekday(%1) DAY)"},
                    {MonthStart, "date(date_format(%1, '%Y-%m-01'))"},
                    {QuarterStart, "(makedate(year(%1), 1) + INTERVAL quarter(%1) - 1 QUARTER)"},
                    {YearStart, "makedate(year(%1), 1)"},
                    {MakeDate, "date(concat(%1, '-', %2, '-', %3))"},
                    {AddMonths, "date(%1 + INTERVAL %2 MONTH)"},
                    {AddDays, "date(%1 + INTERVAL %2 DAY)"},
                    {DaysBetween, "datediff(%2, %1)"},
                    {Floor, "CAST(floor(%1) AS SIGNED)"},
                    {AsNumber, "CAST(nullif(trim(%1), '') AS DOUBLE)"},
                    {Divide, "(CAST(%1 AS DOUBLE) / nullif(%2, 0))"},
                    {Matches, "(lower(%1) LIKE lower(%2) COLLATE utf8mb4_bin)"},

                },
            .adaptExpr = adaptForMySql,
            .adaptSelect = computePercentilesByRank};
}

} // namespace querent::sql
