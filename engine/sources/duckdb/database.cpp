#include "engine/sources/duckdb/database.h"

#include "engine/core/bundled.h"
#include "engine/core/home.h"
#include "engine/core/tr.h"
#include "engine/sources/watchdog.h"

#include <QLibrary>
#include <QUuid>

#include <span>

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

/// The library binds 40,000 symbols as it loads, and is much quicker when it looks in itself before the
/// window's libraries. It would then pass over an allocator that stands in for the usual one.
bool loadLibrary()
{
    QLibrary library(bundledFile(QUERENT_DUCKDB_LIBRARY));
    if (QLibrary::resolve("c", 6, "malloc") == reinterpret_cast<QFunctionPointer>(&std::malloc))
        library.setLoadHints(QLibrary::DeepBindHint);
    return library.load();
}

Error driverError(const char* message)
{
    return {message && *message ? QString::fromUtf8(message).trimmed() : Tr::tr("DuckDB gave no reason.")};
}

class Statement {
public:
    Statement(AdbcConnection& connection, std::chrono::milliseconds timeout, const std::stop_token& stop)
    {
        AdbcStatementNew(&connection, &m_handle, &m_error);
        m_watchdog.emplace(timeout, stop, 5ms, [this] {
            Owned<AdbcError> ignored;
            AdbcStatementCancel(&m_handle, &ignored);
        });
    }

    Q_DISABLE_COPY_MOVE(Statement)

    ~Statement()
    {
        m_watchdog.reset();
        AdbcStatementRelease(&m_handle, &m_error);
    }

    Status prepare(const QString& sql)
    {
        if (m_watchdog->reason()
            || AdbcStatementSetSqlQuery(&m_handle, sql.toUtf8().constData(), &m_error) != ADBC_STATUS_OK)
            return failure(m_error.message);
        return Done();
    }

    /// Gives the result's schema too, for there may be no batch to learn it from.
    Status stream(const QString& sql, const std::shared_ptr<ArrowSchema>& schema,
                  const Connection::BatchReader& read)
    {
        if (Status prepared = prepare(sql); !prepared)
            return prepared;
        Owned<ArrowArrayStream> rows;
        if (AdbcStatementExecuteQuery(&m_handle, &rows, nullptr, &m_error) != ADBC_STATUS_OK)
            return failure(m_error.message);
        if (rows.get_schema(&rows, schema.get()) != 0)
            return failure(rows.get_last_error(&rows));
        for (;;) {
            const auto array = std::make_shared<Owned<ArrowArray>>();
            if (rows.get_next(&rows, array.get()) != 0 || m_watchdog->reason())
                return failure(rows.get_last_error(&rows));
            if (!array->release || !read({schema, array}))
                return Done();
        }
    }

private:
    Error failure(const char* message) const { return m_watchdog->reason().value_or(driverError(message)); }

    AdbcStatement m_handle{};
    Owned<AdbcError> m_error;
    std::optional<Watchdog> m_watchdog;
};

void setColumns(RowSink& rows, const ArrowSchema& schema)
{
    std::vector<ResultColumn> columns;
    for (const ArrowSchema* column : std::span(schema.children, schema.n_children))
        columns.push_back({QString::fromUtf8(column->name), valueType(*column)});
    rows.setColumns(std::move(columns));
}

/// Tells whether more rows are wanted.
bool addRows(RowSink& rows, const Batch& batch)
{
    if (!rows.hasColumns())
        setColumns(rows, *batch.schema);
    if (rows.takesArrow())
        return rows.addArrow(batch);
    const std::vector<ArrowColumn> columns = batch.columns();
    for (std::int64_t row = 0; row < batch.rowCount(); ++row) {
        if (!rows.add([&](int column) { return columns[column].value(row); }))
            return false;
    }
    return true;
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
    return Statement(*m_handle, noLimits.timeout, stop)
        .stream(sql, std::make_shared<Owned<ArrowSchema>>(), read);
}

Result<ResultTable> Connection::query(const QString& sql, const QueryLimits& limits,
                                      const std::stop_token& stop)
{
    RowSink rows(limits);
    return rows.finish(fetch(sql, rows, stop));
}

Status Connection::fetch(const QString& sql, RowSink& rows, const std::stop_token& stop)
{
    const auto schema = std::make_shared<Owned<ArrowSchema>>();
    const auto read = [&](const Batch& batch) { return addRows(rows, batch); };
    Status fetched = Statement(*m_handle, rows.limits().timeout, stop).stream(sql, schema, read);
    if (fetched && !rows.hasColumns())
        setColumns(rows, *schema);
    return fetched;
}

Result<Database> Database::open(const QString& path, const Options& options)
{
    [[maybe_unused]] static const bool loaded = loadLibrary();
    Options all{{"driver", bundledFile(QUERENT_DUCKDB_LIBRARY)},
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
