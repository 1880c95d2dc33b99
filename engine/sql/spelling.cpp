#include "engine/sql/spelling.h"

#include "engine/core/overloaded.h"
#include "engine/sql/keywords.h"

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

struct ServerSpelling {
    Builtin builtin;
    const char* postgres;
    const char* mySql;
    const char* trino;
};

constexpr auto serverSpellings = std::to_array<ServerSpelling>({
    {Builtin::Year, "extract(year FROM %1)::int", "year(%1)", "year(%1)"},
    {Builtin::Quarter, "extract(quarter FROM %1)::int", "quarter(%1)", "quarter(%1)"},
    {Builtin::Month, "extract(month FROM %1)::int", "month(%1)", "month(%1)"},
    {Builtin::DayOfMonth, "extract(day FROM %1)::int", "day(%1)", "day(%1)"},
    {Builtin::Weekday, "extract(isodow FROM %1)::int", "(weekday(%1) + 1)", "day_of_week(%1)"},
    {Builtin::Hour, "extract(hour FROM %1)::int", "hour(%1)", "hour(%1)"},
    {Builtin::TimeOfDay, "%1::time", "time(%1)", "CAST(%1 AS TIME)"},
    {Builtin::DayStart, "%1::date", "date(%1)", "date(%1)"},
    {Builtin::WeekStart, "date_trunc('week', %1)::date", "(date(%1) - INTERVAL weekday(%1) DAY)",
     "date(date_trunc('week', %1))"},
    {Builtin::MonthStart, "date_trunc('month', %1)::date", "date(date_format(%1, '%Y-%m-01'))",
     "date(date_trunc('month', %1))"},
    {Builtin::QuarterStart, "date_trunc('quarter', %1)::date",
     "(makedate(year(%1), 1) + INTERVAL quarter(%1) - 1 QUARTER)", "date(date_trunc('quarter', %1))"},
    {Builtin::YearStart, "date_trunc('year', %1)::date", "makedate(year(%1), 1)",
     "date(date_trunc('year', %1))"},
    {Builtin::AddMonths, "(%1 + %2 * INTERVAL '1 month')::date", "date(%1 + INTERVAL %2 MONTH)",
     "date(date_add('month', %2, %1))"},
    {Builtin::AddDays, "(%1::date + %2)", "date(%1 + INTERVAL %2 DAY)", "date(date_add('day', %2, %1))"},
    {Builtin::DaysBetween, "(%2::date - %1::date)", "datediff(%2, %1)",
     "date_diff('day', date(%1), date(%2))"},
    {Builtin::Floor, "floor(%1)::bigint", "CAST(floor(%1) AS SIGNED)", "CAST(floor(%1) AS BIGINT)"},
    {Builtin::AsNumber, "%1::numeric", "CAST(nullif(trim(%1), '') AS DOUBLE)", "TRY_CAST(%1 AS DOUBLE)"},
    {Builtin::Divide, "(%1::float8 / nullif(%2, 0))", "(CAST(%1 AS DOUBLE) / nullif(%2, 0))",
     "(CAST(%1 AS DOUBLE) / nullif(%2, 0))"},
    {Builtin::Matches, "(%1::text ILIKE %2)", "(lower(%1) LIKE lower(%2))",
     "(lower(%1) LIKE lower(%2) ESCAPE '\\')"},
    // In MySQL and Trino, computePercentilesByRank takes its place.
    {Builtin::Percentile, "percentile_cont(%2) WITHIN GROUP (ORDER BY %1)", "percentile(%1, %2)",
     "percentile(%1, %2)"},
});

QString bytesText(const QString& hex, Dialect dialect)
{
    if (dialect == Dialect::PostgreSql)
        return "decode('" + hex + "', 'hex')";
    return (dialect == Dialect::Trino ? "from_hex('" : "unhex('") + hex + "')";
}

} // namespace

QString spelling(Builtin builtin, Dialect dialect)
{
    if (isServer(dialect)) {
        const ServerSpelling& found = *std::ranges::find(serverSpellings, builtin, &ServerSpelling::builtin);
        if (dialect == Dialect::PostgreSql)
            return found.postgres;
        return dialect == Dialect::MySql ? found.mySql : found.trino;
    }
    const Spelling& found = *std::ranges::find(spellings, builtin, &Spelling::builtin);
    return dialect == Dialect::DuckDb ? found.duckDb : found.sqlite;
}

QString literalText(const Value& value, Dialect dialect)
{
    const auto typed = [&](const char* type) -> QString {
        return (isServer(dialect) ? type : "") + quoteText(toText(value).replace('T', ' '));
    };
    return std::visit(Overloaded{
                          [](Null) { return QString("NULL"); },
                          [&](const QString& text) { return quoteText(text, dialect); },
                          [&](QDate) { return typed("DATE "); },
                          [&](QTime) { return typed("TIME "); },
                          [&](const QDateTime&) { return typed("TIMESTAMP "); },
                          [&](const QByteArray&) { return bytesText(toText(value), dialect); },
                          [&](const auto&) { return toText(value); },
                      },
                      value);
}

QString readableName(const QString& name, Dialect dialect)
{
    const auto plain = [&](QChar letter) {
        const bool isFolded = dialect == Dialect::PostgreSql && letter.isUpper();
        return letter == '_' || (letter < QChar(128) && letter.isLetterOrNumber() && !isFolded);
    };
    const bool bare = !name.isEmpty() && !name[0].isDigit() && std::ranges::all_of(name, plain)
                      && !isKeyword(name.toLower(), dialect);
    return bare ? name : quoteName(name, dialect);
}

} // namespace querent::sql
