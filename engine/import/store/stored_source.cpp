#include "engine/import/store/stored_source.h"

#include "engine/import/store/column_scan.h"
#include "engine/sources/duckdb/duckdb_source.h"
#include "engine/sql/tokens.h"

#include <atomic>
#include <condition_variable>
#include <thread>

namespace querent::files {
namespace {

/// It may also be only a part of a longer name, or of a text.
bool mayName(const QString& sql, const TableSchema& table)
{
    return sql.contains(table.name.section('"', 0, 0).section('\'', 0, 0), Qt::CaseInsensitive);
}

/// A table of DuckDB's own would have a hidden `rowid`, which tells rows apart where there is no key.
QString withRowIds(QString sql, const std::vector<TableSchema>& tables)
{
    if (!sql.contains("rowid", Qt::CaseInsensitive))
        return sql;
    const std::vector<sql::Token> tokens = sql::codeTokensOf(sql, sql::Dialect::DuckDb);
    const auto names = [&](QStringView name) {
        return std::ranges::any_of(tokens, [&](const sql::Token& token) {
            return token.isName() && token.name().compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    QStringList numbered;
    for (const TableSchema& table : names(u"rowid") ? std::span(tables) : std::span<const TableSchema>()) {
        if (names(table.name) && indexOfName(table.columns, u"rowid") < 0)
            numbered
                << QString(
                       "%1 AS NOT MATERIALIZED (SELECT *, row_number() OVER () - 1 AS rowid FROM main.%1)")
                       .arg(sql::quoteName(table.name));
    }
    if (numbered.isEmpty())
        return sql;
    if (tokens.size() < 2 || !tokens[0].is("WITH"))
        return "WITH " + numbered.join(", ") + '\n' + sql;
    return sql.insert(tokens[tokens[1].is("RECURSIVE") ? 1 : 0].end(), ' ' + numbered.join(", ") + ',');
}

void saveAfterAPause(const std::stop_token& closing, const std::function<void()>& save)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, closing, std::chrono::seconds(1), [] { return false; });
    save();
}

/// Each table is a view, made when a statement first names it, so that tables that are not asked about cost
/// nothing.
class StoredSource final : public Source {
public:
    StoredSource(std::shared_ptr<const Manifest> manifest, PendingDatabase database,
                 std::function<void()> save)
        : m_manifest(std::move(manifest)), m_database(std::move(database)),
          m_hasView(m_manifest->tables.size()),
          m_saver(save ? std::jthread(saveAfterAPause, std::move(save)) : std::jthread())
    {
    }

    sql::Dialect dialect() const override { return sql::Dialect::DuckDb; }
    const std::vector<TableSchema>& tables() const override { return m_manifest->tables; }
    bool hasChanged(const std::stop_token&) const override { return m_damaged; }

    sql::Verdict check(const QString& sql, const std::stop_token& stop) const override
    {
        const Engine engine = readyFor(sql);
        if (!engine)
            return {sql::Verdict::Kind::Invalid, engine.error().message};
        const QString whole = withRowIds(sql, tables());
        sql::Verdict verdict = (*engine)->check(whole, stop);
        if (verdict.position)
            verdict.position = std::max<qsizetype>(*verdict.position - (whole.size() - sql.size()), 0);
        return verdict;
    }

    std::optional<sql::Select> parse(const QString& sql) const override
    {
        return m_engine.get() ? (*m_engine.get())->parse(sql) : std::nullopt;
    }

    Result<QString> explain(const QString& sql, const std::stop_token& stop) const override
    {
        const Engine engine = readyFor(sql);
        return engine ? (*engine)->explain(withRowIds(sql, tables()), stop) : engine.error();
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        const Engine engine = readyFor(sql);
        return engine ? (*engine)->fetch(withRowIds(sql, tables()), rows, stop) : engine.error();
    }

private:
    using Engine = Result<std::shared_ptr<const Source>>;

    Engine startEngine() const
    {
        const Result<duck::Database>& database = m_database.get();
        return database ? duck::lockedSource(*database, tables()) : database.error();
    }

    /// A query's plan shows this name.
    QString scanName(std::size_t table) const { return "rows of " + tables()[table].name; }

    Status offerScan(std::size_t table, const StoredTable& rows) const
    {
        std::vector<duck::OwnColumn> columns;
        for (const StoredColumn& column : rows.columns) {
            const auto open = [this, &column] {
                Result<duck::OwnColumn::Filler> scan = scanOf(column);
                m_damaged = m_damaged || !scan;
                return scan;
            };
            columns.push_back(
                {tables()[table].columns[columns.size()].name, column.type, column.scale, open});
        }
        return duck::offerTable(*m_database.get(), scanName(table), {std::move(columns), rows.blockSizes});
    }

    /// A stack is one scan where it can be, for DuckDB would bind each of its tables for every query.
    const StoredTable* scannedRows(std::size_t table) const
    {
        const StoredTable* rows = m_manifest->rowsOf(table);
        const auto isAsStored = [](const StoredColumn& stored, const ColumnSchema& column) {
            return stored.type == column.type && stored.castTo.isEmpty();
        };
        return rows
                       && (table < m_manifest->stored.size()
                           || std::ranges::equal(rows->columns, tables()[table].columns, isAsStored))
                   ? rows
                   : nullptr;
    }

    QString selectOf(std::size_t table, const StoredTable* rows) const
    {
        if (!rows)
            return m_manifest->derived[static_cast<qsizetype>(table - m_manifest->stored.size())];
        QStringList casts;
        for (std::size_t at = 0; const StoredColumn& column : rows->columns) {
            const QString& name = tables()[table].columns[at++].name;
            if (!column.castTo.isEmpty())
                casts << QString("%1::%2 AS %1").arg(sql::quoteName(name), column.castTo);
        }
        return "SELECT *" + (casts.isEmpty() ? "" : " REPLACE (" + casts.join(", ") + ')') + " FROM "
               + sql::quoteName(scanName(table)) + "()";
    }

    Status makeView(std::size_t table) const
    {
        if (m_hasView[table])
            return Done();
        const StoredTable* rows = scannedRows(table);
        for (const QString& origin : rows ? QStringList() : tables()[table].madeFrom) {
            if (Status made = makeView(indexOfName(tables(), origin)); !made)
                return made;
        }
        if (Status offered = rows ? offerScan(table, *rows) : Done(); !offered)
            return offered;
        Status made = m_database.get()->execute("CREATE VIEW " + sql::quoteName(tables()[table].name) + " AS "
                                                + selectOf(table, rows));
        m_hasView[table] = static_cast<bool>(made);
        return made;
    }

    Engine readyFor(const QString& sql) const
    {
        const std::scoped_lock lock(m_mutex);
        for (std::size_t table = 0; m_engine.get() && table < tables().size(); ++table) {
            if (const Status made =
                    !m_hasView[table] && mayName(sql, tables()[table]) ? makeView(table) : Done();
                !made)
                return made.error();
        }
        return m_engine.get();
    }

    std::shared_ptr<const Manifest> m_manifest;
    PendingDatabase m_database;
    /// DuckDB is slow over its first statement, which can run while the tables are studied.
    std::shared_future<Engine> m_engine = std::async(std::launch::async, &StoredSource::startEngine, this);
    mutable std::mutex m_mutex;
    mutable std::vector<bool> m_hasView;
    mutable std::atomic<bool> m_damaged = false;
    std::jthread m_saver;
};

} // namespace

std::shared_ptr<const Source> storedSource(std::shared_ptr<const Manifest> manifest, PendingDatabase database,
                                           std::function<void()> save)
{
    return std::make_shared<StoredSource>(std::move(manifest), std::move(database), std::move(save));
}

} // namespace querent::files
