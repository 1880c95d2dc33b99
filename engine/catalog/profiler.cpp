#include "engine/catalog/profiler.h"

#include "engine/catalog/name.h"
#include "engine/catalog/server_sample.h"
#include "engine/catalog/sqlite_types.h"
#include "engine/catalog/tally.h"
#include "engine/sources/results.h"

#include <span>

namespace querent::catalog {
namespace {

/// A table of up to this many cells is read whole, which beats a query for each column.
constexpr std::int64_t mostCellsRead = 500'000;
constexpr std::int64_t sampleRows = 5000;
constexpr std::int64_t mostValuesTallied = 200'000;
/// Past this, proving that a column is unique is slow, and is only done for the sake of a join.
constexpr std::int64_t mostRowsProved = 1'000'000;
constexpr std::size_t columnsPerPass = 200;

bool isSqlite(const Reader& reader)
{
    return reader.source.dialect() == sql::Dialect::Sqlite;
}

Tally adopt(const Reader& reader, Column& column, Tally tally, std::int64_t rows)
{
    if (isSqlite(reader)) {
        for (ValueCount& count : tally.values)
            count.value = logicalValue(column, count.value);
        std::erase_if(tally.values, [](const ValueCount& count) { return isNull(count.value); });
        column.caution = cautionOnText(column, tally);
    }
    column.profile = profileOf(tally, rows);
    return tally;
}

/// Judged from the sample's profile: columns of few values, and text that the value index wants.
bool deservesTally(const Column& column, const Tally& sample, std::int64_t sampled, std::int64_t rows)
{
    if (column.profile.distinct <= 64)
        return column.type != ValueType::Binary;
    // n rows drawn from d equally common values hold about n * n / 2d repeats.
    const std::int64_t repeats = sampled - column.profile.missing - column.profile.distinct;
    const bool fits = rows <= mostValuesTallied || repeats * 2 * mostValuesTallied > sampled * sampled;
    return column.type == ValueType::Text && fits && !sample.isProse();
}

Result<Tally> tallyInSource(const Reader& reader, const Table& table, const Column& column)
{
    auto rows = reader.rows(
        QString("SELECT %1, count(*) FROM %2 WHERE %1 IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT %3")
            .arg(sql::quoteName(column.name), sql::quoteName(table.name),
                 QString::number(mostValuesTallied + 1)));
    if (!rows)
        return rows.error();
    Tally tally{.complete = rows->rowCount() <= mostValuesTallied};
    for (std::size_t row = 0; row < rows->rowCount(); ++row)
        tally.values.push_back({rows->at(row, 0), std::get<std::int64_t>(rows->at(row, 1))});
    return tally;
}

/// Present values, least, greatest and distinct. SQLite has no quick estimate of the last.
QString summaryItems(const Reader& reader, const Column& column)
{
    QString value = sql::quoteName(column.name);
    if (column.storedAsText)
        value =
            QString(isNumeric(column.type) ? "CAST(nullif(%1, '') AS NUMERIC)" : "nullif(%1, '')").arg(value);
    // For amounts, the sample's estimate is good enough.
    const bool amounts = column.type == ValueType::Decimal || column.type == ValueType::Real;
    return QString(isSqlite(reader) || amounts ? "count(%1), min(%1), max(%1), NULL"
                                               : "count(%1), min(%1), max(%1), approx_count_distinct(%1)")
        .arg(value);
}

/// Ids mostly lie close together, and a bit for each is far quicker than grouping them.
bool provesUnique(const Reader& reader, const Table& table, int index)
{
    constexpr std::int64_t mostBits = 64'000'000;
    const Column& column = table.columns[index];
    const auto* least = std::get_if<std::int64_t>(&column.profile.min);
    const auto* most = std::get_if<std::int64_t>(&column.profile.max);
    if (isSqlite(reader) || column.type != ValueType::Integer || !least || !most || *least < 0
        || *most - *least > mostBits)
        return reader.isUnique(table, {index});
    return reader.count(QString("SELECT bit_count(bitstring_agg(%1::BIGINT, %2::BIGINT, %3::BIGINT)) FROM %4")
                            .arg(sql::quoteName(column.name), QString::number(*least), QString::number(*most),
                                 sql::quoteName(table.name)))
           == table.rowCount - column.profile.missing;
}

/// Replaces the sample's figures for these columns with the whole table's, in one pass.
Status summarise(const Reader& reader, Table& table, std::span<const int> columns, std::int64_t sampled)
{
    QStringList items;
    for (const int index : columns)
        items << summaryItems(reader, table.columns[index]);
    const auto summary = reader.rows("SELECT " + items.join(", ") + " FROM " + sql::quoteName(table.name));
    if (!summary)
        return summary.error();
    for (std::size_t cell = 0; const int index : columns) {
        Column& column = table.columns[index];
        Profile& profile = column.profile;
        const auto present = std::get<std::int64_t>(summary->at(0, cell++));
        profile.missing = table.rowCount - present;
        profile.min = logicalValue(column, summary->at(0, cell++));
        profile.max = logicalValue(column, summary->at(0, cell++));
        const std::int64_t scaled =
            profile.distinct * 2 > sampled ? profile.distinct * present / sampled : profile.distinct;
        profile.distinct =
            std::min(present, static_cast<std::int64_t>(toNumber(summary->at(0, cell++)).value_or(scaled)));
        const bool matters =
            table.rowCount <= mostRowsProved
                ? column.type != ValueType::Real
                : reader.source.tables().size() > 1 && (index == 0 || Name(column.name).identifies());
        profile.unique = profile.unique && matters && provesUnique(reader, table, index);
        if (profile.unique)
            profile.distinct = present;
    }
    return Done();
}

Status completeProfiles(const Reader& reader, Table& table, Tallies& tallies, std::int64_t sampled)
{
    std::vector<int> untallied;
    for (int index = 0; index < std::ssize(tallies); ++index) {
        Column& column = table.columns[index];
        if (deservesTally(column, tallies[index], sampled, table.rowCount)) {
            auto tally = tallyInSource(reader, table, column);
            if (!tally)
                return tally.error();
            if (tally->complete)
                tallies[index] = adopt(reader, column, std::move(*tally), table.rowCount);
        }
        if (!tallies[index].complete)
            untallied.push_back(index);
    }
    for (std::size_t first = 0; first < untallied.size(); first += columnsPerPass) {
        const auto some =
            std::span(untallied).subspan(first, std::min(columnsPerPass, untallied.size() - first));
        if (Status summarised = summarise(reader, table, some, sampled); !summarised)
            return summarised;
    }
    return Done();
}

} // namespace

Result<ResultTable> Reader::rows(const QString& sql) const
{
    return source.run(
        sql, sql::isServer(source.dialect()) ? QueryLimits{.timeout = std::chrono::seconds(2)} : noLimits,
        stop);
}

std::int64_t Reader::count(const QString& sql) const
{
    const auto result = rows(sql);
    return result ? std::get<std::int64_t>(result->at(0, 0)) : -1;
}

bool Reader::isUnique(const Table& table, const std::vector<int>& columns) const
{
    QString name = sql::quoteName(table.name);
    if (sql::isServer(source.dialect())) {
        const TableSchema& schema = source.tables()[indexOfName(source.tables(), table.name)];
        QStringList plain;
        for (const int column : columns)
            plain << table.columns[column].name;
        const bool declared = isDeclaredUnique(schema, plain);
        if (declared || table.studied != Table::Studied::Whole)
            return declared;
        name = quotedOnServer(schema, source.dialect());
    }
    const QStringList names = quotedColumns(table, columns, source.dialect());
    return count(QString(
                     "SELECT count(*) FROM (SELECT 1 AS one FROM %1 WHERE %2 IS NOT NULL GROUP BY %3 HAVING "
                     "count(*) > 1 LIMIT 1) AS repeated")
                     .arg(name, names.join(" IS NOT NULL AND "), names.join(", ")))
           == 0;
}

QStringList quotedColumns(const Table& table, const std::vector<int>& columns, sql::Dialect dialect)
{
    QStringList names;
    for (const int column : columns)
        names << sql::quoteName(table.columns[column].name, dialect);
    return names;
}

Result<Tallies> profileTable(const Reader& reader, Table& table)
{
    const QString name = sql::quoteName(table.name);
    const auto counted = reader.rows("SELECT count(*) FROM " + name);
    if (!counted)
        return counted.error();
    table.rowCount = std::get<std::int64_t>(counted->at(0, 0));
    const bool whole =
        table.rowCount <= sampleRows || table.rowCount * std::ssize(table.columns) <= mostCellsRead;
    const std::int64_t sampled = whole ? table.rowCount : sampleRows;
    QStringList items;
    for (const Column& column : table.columns)
        items << sql::quoteName(column.name);
    auto rows = reader.rows(
        QString("SELECT %1 FROM %2 LIMIT %3").arg(items.join(", "), name, QString::number(sampled)));
    if (!rows)
        return rows.error();
    Tallies tallies;
    for (ResultColumn& cells : rows->columns)
        tallies.push_back({countValues(std::move(cells.values)), whole});
    if (const Status typed = isSqlite(reader) ? discoverTypes(reader, table, tallies) : Done(); !typed)
        return typed.error();
    for (std::size_t index = 0; index < tallies.size(); ++index)
        tallies[index] = adopt(reader, table.columns[index], std::move(tallies[index]), sampled);
    if (const Status completed = whole ? Done() : completeProfiles(reader, table, tallies, sampled);
        !completed)
        return completed.error();
    return tallies;
}

} // namespace querent::catalog
