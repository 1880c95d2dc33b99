#include "engine/sources/sqlite/connection.h"

#include "engine/core/tr.h"
#include "engine/sources/sqlite/hashed_groups.h"
#include "engine/sources/sqlite/read_ahead_vfs.h"
#include "engine/sources/sqlite/statistics.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlError>
#include <QUrl>

#include <sqlite3.h>

#include <atomic>

namespace querent::sqlite {
namespace {

constexpr int lockRetries = 200;
constexpr int lockRetryMilliseconds = 10;
constexpr int stepsBetweenChecks = 4000;
constexpr qint64 bytesWorthHashing = 1 << 20;
constexpr qint64 bytesWorthSharing = 16 << 20;

bool usesWriteAheadLog(const QString& path)
{
    constexpr qsizetype readVersionOffset = 19;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(readVersionOffset + 1).mid(readVersionOffset) == "\2";
}

/// Even a read-only connection makes -wal and -shm files for a database in WAL mode, unless told otherwise.
QString accessParameters(const QString& path)
{
    if (!QFileInfo::exists(path + "-wal"))
        return usesWriteAheadLog(path) ? "immutable=1" : "";
    // With no -shm file nobody has the database open, and the log's index can be kept in memory.
    return QFileInfo::exists(path + "-shm") ? "readonly_shm=1" : "vfs=unix-none";
}

QString contentState(const QString& path)
{
    const QFileInfo file(path);
    return QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

QString fileState(const QString& path)
{
    return contentState(path)
           + QString("%1 %2").arg(QFileInfo::exists(path + "-wal")).arg(QFileInfo::exists(path + "-shm"));
}

bool touchesProcess(std::string_view function)
{
    return function == "load_extension" || function == "fts3_tokenizer";
}

Value cellValue(sqlite3_stmt* statement, int column)
{
    const auto bytes = [&](const void* start) {
        return QByteArrayView(static_cast<const char*>(start), sqlite3_column_bytes(statement, column));
    };
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: return std::int64_t{sqlite3_column_int64(statement, column)};
    case SQLITE_FLOAT: return sqlite3_column_double(statement, column);
    case SQLITE_TEXT: return QString::fromUtf8(bytes(sqlite3_column_text(statement, column)));
    case SQLITE_BLOB: return bytes(sqlite3_column_blob(statement, column)).toByteArray();
    default: return Null();
    }
}

} // namespace

Connection::Connection(const QString& path) : m_path(path), m_fileState(fileState(path))
{
    static std::atomic<int> made = 0;
    m_database = QSqlDatabase::addDatabase("QSQLITE", "querent-sqlite-" + QString::number(++made));
    // Belonging to no thread, the driver may be used and destroyed by any.
    if (m_database.isValid())
        m_database.driver()->moveToThread(nullptr);
}

Connection::~Connection()
{
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Connection>> Connection::open(const QString& path)
{
    std::unique_ptr<Connection> self(new Connection(path));
    const QString parameters = accessParameters(path);
    self->m_database.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    const QString vfs = parameters.startsWith("vfs") ? QString() : QString("vfs=%1&").arg(readAheadVfs());
    self->m_database.setDatabaseName("file:" + QUrl::toPercentEncoding(path, "/") + '?' + vfs + parameters);
    if (!self->m_database.open())
        return Error{
            Tr::tr("%1 cannot be opened: %2.").arg(path, self->m_database.lastError().databaseText())};

    sqlite3* handle = self->m_handle =
        *static_cast<sqlite3* const*>(self->m_database.driver()->handle().constData());
    // With DQS on, an unknown "name" is read as a string, and its sum is silently 0.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
    if (parameters.startsWith("vfs"))
        sqlite3_exec(handle, "PRAGMA locking_mode = EXCLUSIVE", nullptr, nullptr, nullptr);

    addStatistics(handle);
    addGroupFunctions(handle);
    self->m_isLarge = QFileInfo(path).size() >= bytesWorthHashing;
    self->m_takesLocks = parameters.isEmpty() || parameters.startsWith("readonly_shm");
    const auto onProgress = [](void* connection) -> int {
        return static_cast<Connection*>(connection)->mustStop();
    };
    const auto onBusy = [](void* connection, int tries) -> int {
        sqlite3_sleep(lockRetryMilliseconds);
        return tries < lockRetries && !static_cast<Connection*>(connection)->mustStop();
    };
    sqlite3_progress_handler(handle, stepsBetweenChecks, onProgress, self.get());
    sqlite3_busy_handler(handle, onBusy, self.get());
    return self;
}

bool Connection::isCurrent() const
{
    return m_fileState == fileState(m_path);
}

std::unique_ptr<Connection> Connection::twin() const
{
    Result<std::unique_ptr<Connection>> other = open(m_path);
    if (!other || !(*other)->restrict())
        return nullptr;
    (*other)->m_stop = m_stop;
    (*other)->m_deadline = m_deadline;
    return std::move(*other);
}

bool Connection::canShareWork() const
{
    return QFileInfo(m_path).size() >= bytesWorthSharing && !QFileInfo::exists(m_path + "-wal");
}

Status Connection::restrict()
{
    // A virtual table's first use looks like a change to the schema, so each is used once beforehand.
    const auto virtualTables = query("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage = 0 "
                                     "UNION ALL VALUES ('json_each'), ('json_tree')");
    if (!virtualTables)
        return virtualTables.error();
    for (const Value& name : virtualTables->columns.front().values)
        prepare("SELECT 1 FROM " + sql::quoteName(toText(name)));
    sqlite3_set_authorizer(m_handle, authorize, this);
    return Done();
}

int Connection::authorize(void* self, int action, const char* first, const char* second, const char*,
                          const char* through)
{
    Prepared unrecorded;
    Prepared* preparing = static_cast<Connection*>(self)->m_preparing;
    Prepared& prepared = preparing ? *preparing : unrecorded;
    switch (action) {
    case SQLITE_SELECT: prepared.selects = true; return SQLITE_OK;
    case SQLITE_RECURSIVE: return SQLITE_OK;
    case SQLITE_READ: prepared.reads.push_back({first, second, through}); return SQLITE_OK;
    case SQLITE_FUNCTION:
        if (!touchesProcess(second))
            return SQLITE_OK;
        prepared.deniedFunction = second;
        return SQLITE_DENY;
    case SQLITE_PRAGMA:
        // Full-text tables ask this while they are read.
        if (!preparing && std::string_view(first) == "data_version")
            return SQLITE_OK;
        [[fallthrough]];
    default: prepared.denied = true; return SQLITE_DENY;
    }
}

Prepared Connection::prepare(const QString& sql)
{
    Prepared prepared;
    const QByteArray text = sql.toUtf8();
    sqlite3_stmt* statement = nullptr;
    const char* rest = nullptr;
    m_preparing = &prepared;
    if (sqlite3_prepare_v2(m_handle, text.constData(), -1, &statement, &rest) != SQLITE_OK) {
        prepared.error = QString::fromUtf8(sqlite3_errmsg(m_handle));
        if (const int offset = sqlite3_error_offset(m_handle); offset >= 0)
            prepared.errorPosition = QString::fromUtf8(text.left(offset)).size();
    }
    m_preparing = nullptr;
    if (statement)
        prepared.statement.reset(statement, sqlite3_finalize);
    prepared.rest = QString::fromUtf8(rest);
    return prepared;
}

Result<ResultTable> Connection::query(const QString& sql, const QueryLimits& limits,
                                      const std::stop_token& stop)
{
    RowSink rows(limits);
    return rows.finish(fetch(sql, rows, stop));
}

Status Connection::fetch(const QString& sql, RowSink& rows, const std::stop_token& stop)
{
    const QueryLimits& limits = rows.limits();
    m_stop = stop;
    m_deadline = std::chrono::steady_clock::now() + std::min(limits.timeout, noLimits.timeout);
    const auto lifted = qScopeGuard([this] {
        m_stop = {};
        m_deadline = std::chrono::steady_clock::time_point::max();
    });
    const std::stop_callback interrupt(stop, [this] { sqlite3_interrupt(m_handle); });

    const Prepared prepared = prepare(sql);
    sqlite3_stmt* statement = prepared.statement.get();
    if (!statement || stop.stop_requested())
        return failure(prepared.error, limits.timeout);
    std::vector<ResultColumn> columns(sqlite3_column_count(statement));
    for (int at = 0; at < std::ssize(columns); ++at)
        columns[at].name = QString::fromUtf8(sqlite3_column_name(statement, at));
    rows.setColumns(std::move(columns), RowSink::Types::FromValues);
    const std::optional<Prepared> hashed = m_isLarge ? withHashedGroups(*this, sql) : std::nullopt;
    statement = hashed ? hashed->statement.get() : statement;
    int step = mustStop() ? SQLITE_INTERRUPT : sqlite3_step(statement);
    while (step == SQLITE_ROW && rows.add([&](int column) { return cellValue(statement, column); }))
        step = sqlite3_step(statement);
    if (!m_takesLocks && !m_fileState.startsWith(contentState(m_path)))
        return Error{Tr::tr("%1 was written to while it was being read. Try again.")
                         .arg(QFileInfo(m_path).fileName())};
    if (step != SQLITE_ROW && step != SQLITE_DONE)
        return failure(QString::fromUtf8(sqlite3_errmsg(m_handle)), limits.timeout);
    return Done();
}

bool Connection::mustStop() const
{
    return m_stop.stop_requested() || std::chrono::steady_clock::now() > m_deadline;
}

Error Connection::failure(const QString& message, std::chrono::milliseconds timeout) const
{
    if (mustStop())
        return m_stop.stop_requested() ? cancelledError() : timedOutError(timeout);
    const QString file = QFileInfo(m_path).fileName();
    switch (sqlite3_errcode(m_handle)) {
    case SQLITE_BUSY: return {Tr::tr("%1 is locked by another program that is writing to it.").arg(file)};
    case SQLITE_NOTADB: return {Tr::tr("%1 is not a SQLite database, or it is encrypted.").arg(file)};
    case SQLITE_CORRUPT: return {Tr::tr("%1 is damaged: %2.").arg(file, message)};
    default: break;
    }
    if (sqlite3_extended_errcode(m_handle) == SQLITE_READONLY_ROLLBACK)
        return {Tr::tr("%1 holds an unfinished write. Open it once in the program that made it.").arg(file)};
    return {message.isEmpty() ? Tr::tr("There is no SQL statement to run.") : message};
}

} // namespace querent::sqlite
