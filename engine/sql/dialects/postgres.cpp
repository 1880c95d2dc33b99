#include "engine/sql/adapt.h"
#include "engine/sql/build.h"
#include "engine/sql/dialect_rules.h"

namespace querent::sql {
namespace {

bool isNullLiteral(const Expr& expr)
{
    return expr.kind == Expr::Kind::Literal && isNull(expr.value);
}

/// PostgreSQL takes two NULLs at the head of a union for text.
void typeLeadingNulls(Select& select)
{
    for (std::size_t at = 0; select.combined.size() > 1 && at < select.items.size(); ++at) {
        const bool isExtreme = std::ranges::any_of(select.combined, [&](const SetOperation& part) {
            return QStringList{"min", "max"}.contains(part.query->items.at(at).expr.name);
        });
        if (!isExtreme && isNullLiteral(select.items[at].expr)
            && isNullLiteral(select.combined.front().query->items.at(at).expr))
            select.items[at].expr = cast(select.items[at].expr, "INTEGER");
    }
}

} // namespace

DialectRules postgresRules()
{
    using enum Builtin;
    return {.name = "PostgreSQL",
            .foldsNames = true,
            .nulls = DialectRules::Nulls::Highest,
            .bytes = "decode('%1', 'hex')",
            .spellings =
                {
                    {Year, "extract(year FROM %1)::int"},
                    {Quarter, "extract(quarter FROM %1)::int"},
                    {Month, "extract(month FROM %1)::int"},
                    {DayOfMonth, "extract(day FROM %1)::int"},
                    {Weekday, "extract(isodow FROM %1)::int"},
                    {Hour, "extract(hour FROM %1)::int"},
                    {TimeOfDay, "%1::time"},
                    {DayStart, "%1::date"},
                    {WeekStart, "date_trunc('week', %1)::date"},
                    {MonthStart, "date_trunc('month', %1)::date"},
                    {QuarterStart, "date_trunc('quarter', %1)::date"},
                    {YearStart, "date_trunc('year', %1)::date"},
                    {MakeDate, "make_date(CAST(%1 AS integer), CAST(%2 AS integer), CAST(%3 AS integer))"},
                    {AddMonths, "(%1 + %2 * INTERVAL '1 month')::date"},
                    {AddDays, "(%1::date + %2)"},
                    {DaysBetween, "(%2::date - %1::date)"},
                    {Floor, "floor(%1)::bigint"},
                    {AsNumber, "%1::numeric"},
                    {Divide, "(%1::float8 / nullif(%2, 0))"},
                    {Matches, "(%1::text ILIKE %2)"},
                    {Percentile, "percentile_cont(%2) WITHIN GROUP (ORDER BY %1)"},
                },
            .adaptExpr = medianAsPercentile,
            .adaptSelect = typeLeadingNulls};
}

} // namespace querent::sql
