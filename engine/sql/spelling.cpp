#include "engine/sql/spelling.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace querent::sql {
namespace {

struct Spelling {
    Builtin builtin;
    const char* duckDb;
    const char* sqlite;
};

constexpr auto spellings = std::to_array<Spelling>({
    {Builtin::Year, "year(%1)", "CAST(strftime('%Y', %1) AS INTEGER)"},
    {Builtin::Quarter, "quarter(%1)", "((strftime('%m', %1) + 2) / 3)"},
    {Builtin::Month, "month(%1)", "CAST(strftime('%m', %1) AS INTEGER)"},
    {Builtin::DayOfMonth, "day(%1)", "CAST(strftime('%d', %1) AS INTEGER)"},
    {Builtin::Weekday, "isodow(%1)", "((strftime('%w', %1) + 6) % 7 + 1)"},
    {Builtin::Hour, "hour(%1)", "CAST(strftime('%H', %1) AS INTEGER)"},
    {Builtin::TimeOfDay, "CAST(%1 AS TIME)", "time(%1)"},
    {Builtin::DayStart, "CAST(%1 AS DATE)", "date(%1)"},
    {Builtin::WeekStart, "date_trunc('week', %1)::DATE", "date(%1, '-6 days', 'weekday 1')"},
    {Builtin::MonthStart, "date_trunc('month', %1)::DATE", "date(%1, 'start of month')"},
    {Builtin::QuarterStart, "date_trunc('quarter', %1)::DATE",
     "date(%1, 'start of month', -((strftime('%m', %1) - 1) % 3) || ' months')"},
    {Builtin::YearStart, "date_trunc('year', %1)::DATE", "date(%1, 'start of year')"},
    {Builtin::AddMonths, "CAST(%1 + to_months(%2) AS DATE)", "date(%1, 'start of month', %2 || ' months')"},
    {Builtin::AddDays, "(%1 + %2)", "date(%1, %2 || ' days')"},
    {Builtin::DaysBetween, "date_diff('day', %1, %2)",
     "CAST(julianday(date(%2)) - julianday(date(%1)) AS INTEGER)"},
    {Builtin::Floor, "CAST(floor(%1) AS BIGINT)", "CAST(floor(%1) AS INTEGER)"},
    {Builtin::AsNumber, "TRY_CAST(%1 AS DOUBLE)", "CAST(nullif(trim(%1), '') AS NUMERIC)"},
    {Builtin::Divide, "(%1 / nullif(%2, 0))", "(1.0 * %1 / %2)"},
    {Builtin::Matches, "(%1 ILIKE %2 ESCAPE '\\')", "(%1 LIKE %2 ESCAPE '\\')"},
    {Builtin::Percentile, "quantile_cont(CAST(%1 AS DOUBLE), %2)", "percentile_cont(%1, %2)"},
});

bool isKeyword(const QString& name)
{
    static const QSet<QString> keywords = [] {
        const QStringList words =
            QString(
                "add all alter analyse analyze and anti any array as asc asof asymmetric at authorization "
                "autoincrement between bigint binary bit boolean both by case cast char character check "
                "coalesce collate collation column columns commit concurrently constraint create cross "
                "current_date current_time current_timestamp dec decimal default deferrable delete desc "
                "describe distinct do drop else end escape except exists extract false fetch filter "
                "float for foreign freeze from full generated glob grant group grouping having if ilike "
                "in index indexed initially inner inout insert int integer intersect interval into is "
                "isnull join lambda lateral leading left like limit map match national natural nchar "
                "none not nothing notnull null nullif numeric offset on only or order out outer over "
                "overlaps overlay pivot pivot_longer pivot_wider placing position positional precision "
                "primary qualify raise real recursive references regexp returning right row select semi "
                "set setof show similar smallint some struct substring summarize symmetric table "
                "tablesample then time timestamp to trailing transaction treat trim true try_cast union "
                "unique unpack unpivot update user using values varchar variadic verbose when where "
                "window with")
                .split(' ');
        return QSet<QString>(words.begin(), words.end());
    }();
    return keywords.contains(name.toLower());
}

} // namespace

QString spelling(Builtin builtin, Dialect dialect)
{
    const Spelling& found = *std::ranges::find(spellings, builtin, &Spelling::builtin);
    return dialect == Dialect::DuckDb ? found.duckDb : found.sqlite;
}

QString readableName(const QString& name)
{
    const auto plain = [](QChar letter) {
        return letter == '_' || (letter < QChar(128) && letter.isLetterOrNumber());
    };
    const bool bare =
        !name.isEmpty() && !name[0].isDigit() && std::ranges::all_of(name, plain) && !isKeyword(name);
    return bare ? name : quoteName(name);
}

} // namespace querent::sql
