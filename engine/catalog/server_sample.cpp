#include "engine/catalog/server_sample.h"

#include "engine/catalog/tally.h"

namespace querent::catalog {
namespace {

using sql::Dialect;

/// Longer cells are cut on the server: nobody types them.
constexpr int longestCell = 300;
constexpr std::int64_t rowsAtEachEnd = 2500;
constexpr std::int64_t rowsAtRandom = 10'000;

bool wasCut(const ValueCount& count)
{
    const auto* text = std::get_if<QString>(&count.value);
    const auto* bytes = std::get_if<QByteArray>(&count.value);
    return (text && text->size() >= longestCell) || (bytes && bytes->size() >= longestCell);
}

Sighting sightingOf(ResultTable rows, Table::Studied studied)
{
    Sighting sighting{.studied = studied, .rows = static_cast<std::int64_t>(rows.rowCount())};
    for (ResultColumn& cells : rows.columns) {
        Tally& tally = sighting.tallies.emplace_back(countValues(std::move(cells.values)));
        tally.complete = studied == Table::Studied::Whole && std::ranges::none_of(tally.values, wasCut);
    }
    return sighting;
}

void appendSample(ResultTable& rows, const ResultTable& more)
{
    rows.columns.resize(more.columns.size());
    for (std::size_t at = 0; at < rows.columns.size(); ++at)
        std::ranges::copy(more.columns[at].values, std::back_inserter(rows.columns[at].values));
}

} // namespace

const ServerTable& serverFacts(const TableSchema& table)
{
    static const ServerTable namedQuery{.isView = true};
    return table.onServer ? *table.onServer : namedQuery;
}

QString quotedOnServer(const TableSchema& table, Dialect dialect)
{
    return table.onServer ? sql::quoteTable(table.name, dialect, {{table.name, table.onServer->path}})
                          : sql::quoteName(table.name, dialect);
}

Result<Sighting> Sampler::firstRows(std::int64_t most) const
{
    Result<ResultTable> read = rows({}, most);
    if (!read)
        return read.error();
    const auto studied = read->truncated ? Table::Studied::NotYet : Table::Studied::Whole;
    return sightingOf(std::move(*read), studied);
}

Result<Sighting> Sampler::spread() const
{
    const Dialect dialect = m_reader.source.dialect();
    const ServerTable& known = serverFacts(m_table);
    std::vector<std::pair<QString, std::int64_t>> parts;
    for (const char* direction : {" ASC", " DESC"}) {
        if (!m_table.primaryKey.isEmpty())
            parts.emplace_back("ORDER BY t." + sql::quoteName(m_table.primaryKey.first(), dialect)
                                   + direction,
                               rowsAtEachEnd);
    }
    if (dialect == Dialect::PostgreSql && !known.isView && known.estimatedRows > rowsAtRandom)
        parts.emplace_back(QString("TABLESAMPLE SYSTEM (%1) REPEATABLE (1)")
                               .arg(100.0 * rowsAtRandom / static_cast<double>(known.estimatedRows)),
                           2 * rowsAtRandom);
    if (parts.empty())
        parts.emplace_back(QString(), rowsAtRandom);
    ResultTable all;
    for (const auto& [rest, most] : parts) {
        const Result<ResultTable> read = rows(rest, most);
        if (!read)
            return read.error();
        appendSample(all, *read);
    }
    return sightingOf(std::move(all), Table::Studied::Sample);
}

Result<ResultTable> Sampler::rows(const QString& rest, std::int64_t most) const
{
    const Dialect dialect = m_reader.source.dialect();
    QStringList items;
    for (const ColumnSchema& column : m_table.columns)
        items << item(column);
    const QString sql =
        QString("SELECT %1 FROM %2 AS t %3").arg(items.join(", "), quotedOnServer(m_table, dialect), rest);
    return m_reader.source.run(sql, {static_cast<std::size_t>(most), m_timeout}, m_reader.stop);
}

QString Sampler::item(const ColumnSchema& column) const
{
    const Dialect dialect = m_reader.source.dialect();
    QString name = sql::quoteName(column.name, dialect);
    // Trino's arrays and maps are shown as text, but cannot be cut like it.
    if (column.type != ValueType::Binary && (column.type != ValueType::Text || dialect == Dialect::Trino))
        return name;
    if (column.type == ValueType::Text && dialect == Dialect::PostgreSql)
        name += "::text";
    return QString("substr(%1, 1, %2)").arg(name, QString::number(longestCell));
}

} // namespace querent::catalog
