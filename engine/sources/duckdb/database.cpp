#include "engine/sources/duckdb/database.h"

#include "engine/core/home.h"
#include "engine/core/tr.h"

#include <QUuid>

#include <atomic>
#include <condition_variable>
#include <thread>

namespace querent::duck {
namespace {

using namespace std::chrono_literals;

/// One of Arrow's C structs, released with the object.
template <typename T>
struct Owned : T {
    Owned() : T{} {}
    Q_DISABLE_COPY_MOVE(Owned)
    ~Owned()
    {
        if (this->release)
            this->release(this);
    }
};

Error driverError(const char* message)
{
    return {message && *message ? QString::fromUtf8(message).trimmed() : Tr::tr("DuckDB gave no reason.")};
}

class Statement {
public:
    Statement(AdbcConnection& connection, std::chrono::milliseconds timeout, const std::stop_token& stop)
        : m_timeout(timeout), m_stop(stop)
    {
        AdbcStatementNew(&connection, &m_handle, &m_error);
        if (stop.stop_possible() || timeout < noLimits.timeout)
            m_watcher = std::jthread([this](const std::stop_token& finished) { watch(finished); });
    }

    Q_DISABLE_COPY_MOVE(Statement)

    ~Statement()
    {
        m_watcher = {};
        AdbcStatementRelease(&m_handle, &m_error);
    }

    Status prepare(const QString& sql)
    {
        if (m_stop.stop_requested()
            || AdbcStatementSetSqlQuery(&m_handle, sql.toUtf8().constData(), &m_error) != ADBC_STATUS_OK)
            return failure(m_error.message);
        return Done();
    }

    /// Gives the result's schema too, for there may be no batch to learn it from.
    Status stream(const QString& sql, ArrowSchema& schema, const Connection::BatchReader& read)
    {
        if (Status prepared = prepare(sql); !prepared)
            return prepared;
        Owned<ArrowArrayStream> rows;
        if (AdbcStatementExecuteQuery(&m_handle, &rows, nullptr, &m_error) != ADBC_STATUS_OK)
            return failure(m_error.message);
        if (rows.get_schema(&rows, &schema) != 0)
            return failure(rows.get_last_error(&rows));
        for (;;) {
            Owned<ArrowArray> array;
            if (rows.get_next(&rows, &array) != 0 || m_stop.stop_requested() || m_timedOut)
                return failure(rows.get_last_error(&rows));
            if (!array.release || !read({schema, array}))
                return Done();
        }
    }

    Status ingest(const QString& table, ArrowArrayStream& rows, const char* mode)
    {
        if (set(ADBC_INGEST_OPTION_TARGET_TABLE, table.toUtf8().constData())
            && set(ADBC_INGEST_OPTION_MODE, mode)
            && AdbcStatementBindStream(&m_handle, &rows, &m_error) == ADBC_STATUS_OK
            && AdbcStatementExecuteQuery(&m_handle, nullptr, nullptr, &m_error) == ADBC_STATUS_OK)
            return Done();
        return failure(m_error.message);
    }

private:
    bool set(const char* option, const char* value)
    {
        return AdbcStatementSetOption(&m_handle, option, value, &m_error) == ADBC_STATUS_OK;
    }

    Error failure(const char* message) const
    {
        if (m_stop.stop_requested())
            return cancelledError();
        return m_timedOut ? timedOutError(m_timeout) : driverError(message);
    }

    void watch(const std::stop_token& finished)
    {
        std::stop_source woken;
        const auto wake = [&] { woken.request_stop(); };
        const std::stop_callback whenFinished(finished, wake);
        const std::stop_callback whenStopped(m_stop, wake);
        sleep(m_timeout, woken.get_token());
        m_timedOut = !woken.stop_requested();
        // DuckDB forgets an interrupt that comes just before a query starts, so it is repeated.
        while (!finished.stop_requested()) {
            Owned<AdbcError> ignored;
            AdbcStatementCancel(&m_handle, &ignored);
            sleep(5ms, finished);
        }
    }

    static void sleep(std::chrono::milliseconds time, const std::stop_token& wake)
    {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, wake, time, [] { return false; });
    }

    AdbcStatement m_handle{};
    Owned<AdbcError> m_error;
    std::chrono::milliseconds m_timeout;
    std::stop_token m_stop;
    std::atomic<bool> m_timedOut = false;
    std::jthread m_watcher;
};

/// Appends as many of the batch's rows as fit, and tells whether all did.
bool appendRows(ResultTable& table, const Batch& batch, std::size_t maxRows)
{
    table.columns.resize(batch.columnCount());
    const auto rows =
        static_cast<std::int64_t>(std::min<std::size_t>(batch.rowCount(), maxRows - table.rowCount()));
    for (std::int64_t index = 0; index < batch.columnCount(); ++index) {
        const ArrowColumn cells = batch.column(index);
        for (std::int64_t row = 0; row < rows; ++row)
            table.columns[index].values.push_back(cells.value(row));
    }
    table.truncated = rows < batch.rowCount();
    return !table.truncated;
}

} // namespace

Status Connection::execute(const QString& sql, const std::stop_token& stop)
{
    return stream(
        sql, [](const Batch&) { return true; }, stop);
}

Status Connection::prepare(const QString& sql, std::chrono::milliseconds timeout)
{
    return Statement(*m_handle, timeout, {}).prepare(sql);
}

Status Connection::stream(const QString& sql, const BatchReader& read, const std::stop_token& stop)
{
    Owned<ArrowSchema> schema;
    return Statement(*m_handle, noLimits.timeout, stop).stream(sql, schema, read);
}

Result<ResultTable> Connection::query(const QString& sql, const QueryLimits& limits,
                                      const std::stop_token& stop)
{
    ResultTable table;
    Owned<ArrowSchema> schema;
    const auto read = [&](const Batch& batch) { return appendRows(table, batch, limits.maxRows); };
    if (const Status status = Statement(*m_handle, limits.timeout, stop).stream(sql, schema, read); !status)
        return status.error();
    table.columns.resize(schema.n_children);
    for (std::int64_t index = 0; index < schema.n_children; ++index) {
        ResultColumn& column = table.columns[index];
        column.name = QString::fromUtf8(schema.children[index]->name);
        const bool wide = std::ranges::any_of(
            column.values, [](const Value& value) { return std::holds_alternative<Decimal>(value); });
        column.type = wide ? ValueType::Decimal : valueType(*schema.children[index]);
    }
    makeNamesUnique(table);
    return table;
}

Status Connection::ingest(const QString& table, ArrowArrayStream& rows, Ingest mode,
                          const std::stop_token& stop)
{
    const char* modeName =
        mode == Ingest::Create ? ADBC_INGEST_OPTION_MODE_CREATE : ADBC_INGEST_OPTION_MODE_APPEND;
    Status status = Statement(*m_handle, noLimits.timeout, stop).ingest(table, rows, modeName);
    if (rows.release)
        rows.release(&rows);
    return status;
}

Result<Database> Database::open(const QString& path, const Options& options)
{
    Options all{{"driver", QUERENT_DUCKDB_LIBRARY},
                {"entrypoint", "duckdb_adbc_init"},
                {"autoinstall_known_extensions", "false"},
                {"autoload_known_extensions", "false"}};
    // Left alone, a database spills into the working folder, or beside its file.
    all["temp_directory"] = cacheFolder("scratch") + '/' + QUuid::createUuid().toString(QUuid::Id128);
    if (!path.isEmpty())
        all["path"] = path;
    all.insert(options);

    const std::shared_ptr<AdbcDatabase> handle(new AdbcDatabase{}, [](AdbcDatabase* database) {
        Owned<AdbcError> ignored;
        AdbcDatabaseRelease(database, &ignored);
        delete database;
    });
    Owned<AdbcError> error;
    AdbcDatabaseNew(handle.get(), &error);
    for (const auto& [name, value] : all.asKeyValueRange())
        AdbcDatabaseSetOption(handle.get(), name.toUtf8().constData(), value.toUtf8().constData(), &error);
    if (AdbcDatabaseInit(handle.get(), &error) != ADBC_STATUS_OK)
        return driverError(error.message);
    return Database(handle);
}

Status Database::execute(const QString& sql) const
{
    Result<Connection> connection = connect();
    return connection ? connection->execute(sql) : connection.error();
}

Result<Connection> Database::connect() const
{
    const std::shared_ptr<AdbcConnection> handle(new AdbcConnection{},
                                                 [keptOpen = m_handle](AdbcConnection* connection) {
                                                     Owned<AdbcError> ignored;
                                                     AdbcConnectionRelease(connection, &ignored);
                                                     delete connection;
                                                 });
    Owned<AdbcError> error;
    AdbcConnectionNew(handle.get(), &error);
    if (AdbcConnectionInit(handle.get(), m_handle.get(), &error) != ADBC_STATUS_OK)
        return driverError(error.message);
    return Connection(handle);
}

} // namespace querent::duck
