#include "engine/sql/build.h"
#include "engine/sql/dialect_rules.h"

namespace querent::sql {
namespace {

bool hasForeignCase(QChar letter)
{
    return letter.unicode() >= 128 && letter.toLower() != letter.toUpper();
}

/// A LIKE pattern as a GLOB that takes each letter in either case.
QString caselessGlob(const QString& pattern)
{
    QString glob;
    bool escaped = false;
    for (const QChar letter : pattern) {
        const bool plain = std::exchange(escaped, false);
        if (!plain && letter == '\\')
            escaped = true;
        else if (!plain && (letter == '%' || letter == '_'))
            glob += letter == '%' ? '*' : '?';
        else if (letter.toLower() != letter.toUpper())
            glob += QString("[%1%2]").arg(letter.toLower(), letter.toUpper());
        else
            glob += QStringView(u"*?[").contains(letter) ? QString("[%1]").arg(letter) : QString(letter);
    }
    return glob;
}

/// LIKE ignores the case of ASCII letters only.
void adaptForSqlite(Expr& expr)
{
    if (expr.kind != Expr::Kind::Builtin || expr.builtin != Builtin::Matches)
        return;
    if (const QString pattern = toText(expr.args[1].value); std::ranges::any_of(pattern, hasForeignCase))
        expr = infix("GLOB", {expr.args[0], literal(caselessGlob(pattern))});
}

} // namespace

DialectRules sqliteRules()
{
    using enum Builtin;
    return {
        .name = "SQLite",
        .nulls = DialectRules::Nulls::Lowest,
        .spellings =
            {
                {Year, "CAST(strftime('%Y', %1) AS INTEGER)"},
                {Quarter, "((strftime('%m', %1) + 2) / 3)"},
                {Month, "CAST(strftime('%m', %1) AS INTEGER)"},
                {DayOfMonth, "CAST(strftime('%d', %1) AS INTEGER)"},
                {Weekday, "((strftime('%w', %1) + 6) % 7 + 1)"},
                {Hour, "CAST(strftime('%H', %1) AS INTEGER)"},
                {TimeOfDay, "time(%1)"},
                {DayStart, "date(%1)"},
                {WeekStart, "date(%1, '-6 days', 'weekday 1')"},
                {MonthStart, "date(%1, 'start of month')"},
                {QuarterStart, "date(%1, 'start of month', -((strftime('%m', %1) - 1) % 3) || ' months')"},
                {YearStart, "date(%1, 'start of year')"},
                {MakeDate, "date(%1 || '-01-01', (%2 - 1) || ' months', (%3 - 1) || ' days')"},
                {AddMonths, "date(%1, 'start of month', %2 || ' months')"},
                {AddDays, "date(%1, %2 || ' days')"},
                {DaysBetween, "CAST(julianday(date(%2)) - julianday(date(%1)) AS INTEGER)"},
                {Floor, "CAST(floor(%1) AS INTEGER)"},
                {AsNumber, "CAST(nullif(trim(%1), '') AS NUMERIC)"},
                {Divide, "(1.0 * %1 / %2)"},
                {Matches, "(%1 LIKE %2 ESCAPE '\\')"},
                {Percentile, "percentile_cont(%1, %2)"},
            },
        .adaptExpr = adaptForSqlite};
}

} // namespace querent::sql
