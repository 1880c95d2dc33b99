#include "engine/catalog/profiler.h"

#include "engine/catalog/name.h"
#include "engine/catalog/server_sample.h"
#include "engine/catalog/stored_profile.h"
#include "engine/catalog/tally.h"
#include "engine/import/store/manifest.h"
#include "engine/sources/results.h"

namespace querent::catalog {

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

const files::StoredTable* Reader::storedTable(std::size_t table) const
{
    const files::StoredTable* stored = imported ? imported->rowsOf(table) : nullptr;
    const bool same = stored
                      && std::ranges::equal(stored->columns, imported->tables[table].columns, {},
                                            &files::StoredColumn::type, &ColumnSchema::type);
    return same ? stored : nullptr;
}

bool Reader::isUnique(const Table& table, const std::vector<int>& columns) const
{
    if (const files::StoredTable* stored = storedTable(indexOfName(source.tables(), table.name)))
        return rowsDiffer(*stored, columns);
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

bool Reader::needsUniqueness(const Table& table, int column) const
{
    constexpr std::int64_t mostRowsProved = 1'000'000;
    if (table.rowCount > mostRowsProved)
        return source.tables().size() > 1 && (column == 0 || Name(table.columns[column].name).identifies());
    const ValueType type = table.columns[column].type;
    return isSmall(table) || (type != ValueType::Real && type != ValueType::Decimal);
}

QStringList quotedColumns(const Table& table, const std::vector<int>& columns, sql::Dialect dialect)
{
    QStringList names;
    for (const int column : columns)
        names << sql::quoteName(table.columns[column].name, dialect);
    return names;
}

} // namespace querent::catalog
