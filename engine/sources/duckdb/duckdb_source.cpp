#include "engine/sources/duckdb/duckdb_source.h"

#include "engine/sources/duckdb/duckdb_guard.h"
#include "engine/sources/duckdb/exact_medians.h"
#include "engine/sources/duckdb/syntax.h"

namespace querent::duck {
namespace {

class DuckDbSource final : public Source {
public:
    DuckDbSource(Database database, std::vector<TableSchema> tables)
        : m_database(std::move(database)), m_tables(std::move(tables))
    {
    }

    sql::Dialect dialect() const override { return sql::Dialect::DuckDb; }
    const std::vector<TableSchema>& tables() const override { return m_tables; }

    sql::Verdict check(const QString& sql, const std::stop_token&) const override
    {
        auto connection = m_database.connect();
        return connection ? judge(*connection, m_tables, sql)
                          : sql::Verdict{sql::Verdict::Kind::Invalid, connection.error().message};
    }

    std::optional<sql::Select> parse(const QString& sql) const override
    {
        return parseSelect(m_database, sql);
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        auto connection = m_database.connect();
        if (!connection)
            return connection.error();
        if (const Status begun = connection->execute("BEGIN TRANSACTION READ ONLY"); !begun)
            return begun.error();
        return fetchWithExactMedians(*connection, sql, rows, stop);
    }

private:
    Database m_database;
    std::vector<TableSchema> m_tables;
};

} // namespace

Result<std::shared_ptr<const Source>> lockedSource(const Database& database, std::vector<TableSchema> tables)
{
    // DuckDB 1.5 fails to bind some windows over a table function once it has rewritten them as self-joins.
    if (const Status locked =
            database.execute("SET disabled_optimizers = 'window_self_join'; "
                             "SET enable_external_access = false; SET lock_configuration = true");
        !locked)
        return locked.error();
    return std::shared_ptr<const Source>(std::make_shared<DuckDbSource>(database, std::move(tables)));
}

} // namespace querent::duck
