#include "engine/core/words.h"
#include "engine/eval/compare.h"
#include "engine/eval/expand/variation.h"

#include <QRegularExpression>
#include <QSet>

namespace querent::eval {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression& yearPattern()
{
    static const QRegularExpression year(R"((?<![\w.$])(19|20)\d\d(?![\w]|\.\d))");
    return year;
}

QSet<int> yearsIn(const QString& text)
{
    QSet<int> years;
    for (const QRegularExpressionMatch& match : yearPattern().globalMatch(text))
        years << match.captured().toInt();
    return years;
}

QString withYearsMoved(QString text, int by)
{
    const QString original = text;
    for (const QRegularExpressionMatch& match : yearPattern().globalMatch(original))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString::number(match.captured().toInt() + by));
    return text;
}

/// "last year" and "this year" as the years that they are on the case's own day.
QString withYearsNamed(const Case& seed)
{
    QString question = seed.text;
    if (seed.today.isValid()) {
        question.replace(anyCase(R"(\b(in )?last year\b(?!'))"),
                         "in " + QString::number(seed.today.year() - 1));
        question.replace(anyCase(R"(\b(in )?this year\b(?!'))"), "in " + QString::number(seed.today.year()));
    }
    return question;
}

/// Moves every year of the question and of the SQL alike.
std::vector<Variation> movedYears(const QString& question, const QStringList& gold)
{
    // A period may end on the first day of the next year.
    const QSet<int> asked = yearsIn(question);
    const auto isAsked = [&](int year) { return asked.contains(year) || asked.contains(year - 1); };
    const QString sql = gold.join(' ');
    const bool endsFebruary = sql.contains(QRegularExpression("-02-2[89]"));
    // A bare number that looks like a year may be an amount, unless a year is what it is compared with.
    const QString undated =
        QString(sql).remove(anyCase(R"('\d{4}|\b\w*year\w*"?(\([^)]*\))?([\s=<>(,\d]|in|between|and)+)"));
    if (!yearsIn(undated).isEmpty() || endsFebruary || !std::ranges::all_of(yearsIn(sql), isAsked))
        return {};
    std::vector<Variation> all;
    for (const int by : {-1, 1, -2, 2}) {
        all.push_back({"time", withYearsMoved(question, by), QString::asprintf("years moved by %+d", by)});
        for (const QString& query : gold)
            all.back().gold << withYearsMoved(query, by);
    }
    return all;
}

/// The SQL with one year's rows in the place of its first table; empty unless it is one plain SELECT.
QString narrowed(const QString& query, const Table& table, const QString& condition)
{
    const QRegularExpression first = anyCase(
        R"(\bFROM\s+("?)" + QRegularExpression::escape(table.name)
        + R"("?)(?!\w)(\s+(?!(JOIN|LEFT|RIGHT|INNER|CROSS|FULL|NATURAL|WHERE|GROUP|ORDER|LIMIT)\b)\w)?)");
    const QRegularExpressionMatch match = first.match(query);
    if (!match.hasMatch() || query.count(anyCase(R"(\bSELECT\b)")) != 1)
        return {};
    const QString name = match.captured(1);
    const QString rows = "(SELECT * FROM " + name + " WHERE " + condition + ')';
    return QString(query).replace(match.capturedStart(1), name.size(),
                                  match.hasCaptured(2) ? rows : rows + ' ' + name);
}

/// Narrows a question that names no time to one year of the table that its SQL starts from.
std::vector<Variation> addedYears(const Case& seed, const QStringList& gold, const Catalog& catalog)
{
    const auto isDate = [](const Column& column) {
        return isCalendar(column.type) && column.profile.missing == 0;
    };
    std::vector<Variation> all;
    for (const Table& table : catalog.tables) {
        const auto date = std::ranges::find_if(table.columns, isDate);
        if (date == table.columns.end())
            continue;
        const int last = toDate(date->profile.max).year();
        for (const int year : {last - 1, last - 2, last, last - 3}) {
            const QString condition =
                QString("%1 >= '%2-01-01' AND %1 < '%3-01-01'")
                    .arg(sql::quoteName(date->name), QString::number(year), QString::number(year + 1));
            const QString limit =
                QString("%1 with %2 in %3")
                    .arg(spokenName(table.name), spokenName(date->name), QString::number(year));
            const bool asks = seed.text.endsWith('?');
            Variation variation{"time", seed.text.chopped(asks) + ", for " + limit + (asks ? "?" : ""),
                                "only " + limit};
            for (const QString& query : gold)
                variation.gold << narrowed(query, table, condition);
            if (!variation.gold.contains(QString()))
                all.push_back(variation);
        }
    }
    return all;
}

/// The SQL with its ties broken by its first column, one way or the other.
QString withTiesBroken(const QString& query, const QString& direction)
{
    const qsizetype end = query.indexOf(anyCase(R"(\s*(\bLIMIT\s+\d+)?[\s;]*$)"));
    return QString(query).insert(end, ", 1 " + direction);
}

bool holdsSomething(const ResultTable& table)
{
    return std::ranges::any_of(table.columns, [](const ResultColumn& column) {
        return !std::ranges::all_of(column.values,
                                    [](const Value& v) { return isNull(v) || toNumber(v) == 0; });
    });
}

} // namespace

std::optional<Variation> timeChangeOf(const Case& seed, const Gold& gold, const Dataset& dataset,
                                      std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    const QStringList queries = seed.gold.isEmpty() ? QStringList(seed.referenceSql) : seed.gold;
    if (gold.accepted.empty() || seed.definingSql().isEmpty() || !seed.context.isEmpty())
        return std::nullopt;
    const Source& source = *dataset.opened.source;
    const auto resultsOf = [&](const QStringList& sql) {
        return runGold({.gold = sql}, source, timeout, stop);
    };
    const auto hangsOnTie = [&](const QString& query) {
        const auto tree = source.parse(query);
        if (tree && (tree->orderBy.empty() || (!tree->limit && !seed.ordered)))
            return false;
        const auto both = resultsOf({withTiesBroken(query, "ASC"), withTiesBroken(query, "DESC")});
        return !both || !compareResults(both->accepted[0], both->accepted[1], {seed.ordered}).isComplete();
    };

    const QString question = withYearsNamed(seed);
    const bool hasYears = !yearsIn(queries.join(' ')).isEmpty();
    for (Variation& variation :
         hasYears ? movedYears(question, queries) : addedYears(seed, queries, *dataset.catalog)) {
        const auto changed = resultsOf(variation.gold);
        if (changed && holdsSomething(changed->accepted.front())
            && !compareResults(gold.accepted.front(), changed->accepted.front(), {}).isComplete()
            && std::ranges::none_of(variation.gold, hangsOnTie))
            return std::move(variation);
    }
    return std::nullopt;
}

} // namespace querent::eval
