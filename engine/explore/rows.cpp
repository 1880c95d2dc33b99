#include "engine/explore/rows.h"

#include "engine/answer/sql_meaning.h"
#include "engine/sql/build.h"
#include "engine/sql/render.h"
#include "engine/sql/tokens.h"

namespace querent {
namespace {

constexpr auto resultName = "querent_result";

/// Columns go by their places, as a result's own names may repeat or be missing.
sql::Expr columnAt(int place)
{
    return sql::column(QString("c%1").arg(place));
}

sql::Expr conditionOf(const RowFilter& filter)
{
    const sql::Expr column = columnAt(filter.column);
    if (isNull(filter.value))
        return sql::postfix(filter.test == RowFilter::Test::IsNot ? "IS NOT NULL" : "IS NULL", column);
    const auto compared = [&](const char* sign) {
        return sql::infix(sign, {column, sql::literal(filter.value)});
    };
    switch (filter.test) {
    case RowFilter::Test::IsNot: return sql::infix("OR", {compared("<>"), sql::postfix("IS NULL", column)});
    case RowFilter::Test::AtLeast: return compared(">=");
    case RowFilter::Test::AtMost: return compared("<=");
    case RowFilter::Test::Is: break;
    }
    return compared("=");
}

sql::Expr someCellHolds(QString word, const Rows& rows)
{
    const sql::Expr pattern =
        sql::literal('%' + word.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_") + '%');
    const QString textType = rows.dataset->catalog->dialect == sql::Dialect::MySql ? "CHAR" : "VARCHAR";
    std::vector<sql::Expr> tests;
    tests.reserve(rows.first->columns.size());
    for (int place = 0; place < std::ssize(rows.first->columns); ++place) {
        const sql::Expr text{.kind = sql::Expr::Kind::Cast, .name = textType, .args = {columnAt(place)}};
        tests.push_back(sql::builtin(sql::Builtin::Matches, {text, pattern}));
    }
    return sql::infix("OR", std::move(tests));
}

/// Runs `select` over the rows that the choice lets through.
QString overChosenRows(sql::Select select, const Rows& rows)
{
    std::vector<sql::Expr> conditions;
    conditions.reserve(rows.choice.filters.size());
    for (const RowFilter& filter : rows.choice.filters)
        conditions.push_back(conditionOf(filter));
    for (const QString& word : rows.choice.search.simplified().split(' ', Qt::SkipEmptyParts))
        conditions.push_back(someCellHolds(word, rows));
    select.from = {{.table = resultName}};
    select.where = sql::allOf(std::move(conditions));

    QStringList names;
    for (int place = 0; place < std::ssize(rows.first->columns); ++place)
        names << columnAt(place).name;
    const sql::Dialect dialect = rows.dataset->catalog->dialect;
    return QString("WITH %1 (%2) AS %3\n%4")
        .arg(resultName, names.join(", "), sql::bracketed(rows.sql, dialect), sql::render(select, dialect));
}

QString selectChosen(const Rows& rows, std::optional<std::int64_t> limit)
{
    const std::optional<RowOrder>& order = rows.choice.order;
    if (!order && !rows.choice.narrows())
        return rows.sql;
    sql::Select select{.items = {{sql::star()}}};
    if (order) {
        select.orderBy = {{columnAt(order->column), order->descending, true}};
        select.limit = limit;
    }
    return overChosenRows(std::move(select), rows);
}

Totals totalsOfLoaded(const ResultTable& table)
{
    Totals totals{.rows = static_cast<std::int64_t>(table.rowCount())};
    for (const ResultColumn& column : table.columns) {
        long double sum = 0;
        std::int64_t count = 0;
        for (std::size_t row = 0; isNumeric(column.type) && row < column.values.size(); ++row) {
            const std::optional<double> number = toNumber(column.values[row]);
            sum += number.value_or(0);
            count += number.has_value();
        }
        totals.columns.push_back({static_cast<double>(sum), count});
    }
    return totals;
}

} // namespace

Rows rowsOf(const Answer& answer)
{
    return {answer.dataset, answer.sql, answer.table, answer.meaning.columns};
}

Result<Rows> browseTable(const DatasetHandle& dataset, int table, const std::stop_token& stop)
{
    constexpr std::size_t rowsAtFirst = 2'000;
    const Catalog& catalog = *dataset->catalog;
    const QString& name = catalog.tables[table].name;
    const QString sql = "SELECT * FROM " + sql::quoteTable(name, catalog.dialect, catalog.paths);
    Result<ResultTable> first = dataset->opened.source->run(sql, {.maxRows = rowsAtFirst}, stop);
    if (!first)
        return first.error();
    std::vector<ColumnMeaning> meanings = inferMeaning(std::nullopt, *first, catalog, {name}).columns;
    for (ColumnMeaning& meaning : meanings) {
        // A stored table keeps its own headings, and its dates in full.
        meaning.label.clear();
        meaning.grain.reset();
    }
    return Rows{dataset, sql, std::make_shared<const ResultTable>(std::move(*first)), std::move(meanings)};
}

Result<Rows> withChoice(Rows rows, RowChoice choice, const QueryLimits& limits, const std::stop_token& stop)
{
    rows.choice = std::move(choice);
    // Told how few are wanted, the source need not hold and sort them all. One more shows that there are
    // more.
    const auto limit = rows.first->truncated && limits.maxRows < INT32_MAX
                           ? std::optional<std::int64_t>(limits.maxRows + 1)
                           : std::nullopt;
    Result<ResultTable> first = rows.dataset->opened.source->run(selectChosen(rows, limit), limits, stop);
    if (!first)
        return first.error();
    for (std::size_t place = 0; place < std::min(first->columns.size(), rows.first->columns.size()); ++place)
        first->columns[place].name = rows.first->columns[place].name;
    rows.first = std::make_shared<const ResultTable>(std::move(*first));
    return rows;
}

QString chosenSql(const Rows& rows)
{
    return selectChosen(rows, std::nullopt);
}

Result<Totals> totalsOf(const Rows& rows, const QueryLimits& limits, const std::stop_token& stop)
{
    const std::vector<ResultColumn>& columns = rows.first->columns;
    if (!rows.first->truncated)
        return totalsOfLoaded(*rows.first);
    sql::Select select{.items = {{sql::call("count", {sql::star()})}}};
    for (int place = 0; place < std::ssize(columns); ++place) {
        if (!isNumeric(columns[place].type))
            continue;
        // As fractions, since a sum of whole numbers can overflow.
        const sql::Expr number = sql::infix("*", {columnAt(place), sql::literal(Decimal{"1e0"})});
        select.items.push_back({sql::call("sum", {number})});
        select.items.push_back({sql::call("count", {columnAt(place)})});
    }
    const auto figures =
        rows.dataset->opened.source->run(overChosenRows(std::move(select), rows), limits, stop);
    if (!figures)
        return figures.error();
    std::size_t taken = 0;
    const auto next = [&] { return toNumber(figures->at(0, taken++)).value_or(0); };
    Totals totals{.rows = static_cast<std::int64_t>(next())};
    for (const ResultColumn& column : columns)
        totals.columns.push_back(
            isNumeric(column.type) ? ColumnTotal{next(), static_cast<std::int64_t>(next())} : ColumnTotal());
    return totals;
}

} // namespace querent
