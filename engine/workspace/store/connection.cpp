#include "engine/workspace/store/connection.h"

#include "engine/core/overloaded.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <sqlite3.h>

namespace querent::store {
namespace {

constexpr int patienceMilliseconds = 5000;

int bindParameter(sqlite3_stmt* statement, int place, const Parameter& parameter)
{
    return std::visit(Overloaded{[&](qint64 number) { return sqlite3_bind_int64(statement, place, number); },
                                 [&](const QString& text) {
                                     const QByteArray utf8 = text.toUtf8();
                                     return sqlite3_bind_text64(statement, place, utf8.constData(),
                                                                utf8.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
                                 },
                                 [&](const QByteArray& bytes) {
                                     return sqlite3_bind_blob64(statement, place, bytes.constData(),
                                                                bytes.size(), SQLITE_STATIC);
                                 }},
                      parameter);
}

} // namespace

qint64 stamp(const QDateTime& time)
{
    return time.toMSecsSinceEpoch() * 1000;
}

qint64 stampNow()
{
    using namespace std::chrono;
    return duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
}

QString packed(const QStringList& list)
{
    return QJsonDocument(QJsonArray::fromStringList(list)).toJson(QJsonDocument::Compact);
}

qint64 Row::integer()
{
    return sqlite3_column_int64(m_statement, m_next++);
}

QByteArray Row::bytes()
{
    const void* start = sqlite3_column_blob(m_statement, m_next);
    return {static_cast<const char*>(start), sqlite3_column_bytes(m_statement, m_next++)};
}

QDateTime Row::time()
{
    const qint64 microseconds = integer();
    return microseconds == 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(microseconds / 1000, Qt::UTC);
}

QStringList Row::list()
{
    return QJsonDocument::fromJson(bytes()).toVariant().toStringList();
}

Connection::Connection(const QString& path)
{
    constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!check(sqlite3_open_v2(path.toUtf8().constData(), &m_handle, flags, nullptr)))
        return;
    sqlite3_busy_timeout(m_handle, patienceMilliseconds);
    // A checkpoint waits for the disk, which would slow every short-lived process.
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Connection::~Connection()
{
    for (sqlite3_stmt* statement : std::as_const(m_prepared))
        sqlite3_finalize(statement);
    sqlite3_close(m_handle);
}

void Connection::script(const QByteArray& statements)
{
    if (!m_failure)
        check(sqlite3_exec(m_handle, statements.constData(), nullptr, nullptr, nullptr));
}

int Connection::run(const QByteArray& sql, const Parameters& parameters)
{
    each(sql, parameters, [](Row&) {});
    return m_failure ? 0 : sqlite3_changes(m_handle);
}

void Connection::each(const QByteArray& sql, const Parameters& parameters,
                      const std::function<void(Row&)>& visit)
{
    sqlite3_stmt* statement = m_prepared.value(sql);
    if (m_failure || (!statement && !check(sqlite3_prepare_v2(m_handle, sql, -1, &statement, nullptr))))
        return;
    m_prepared.insert(sql, statement);
    for (int place = 0; const Parameter& parameter : parameters)
        check(bindParameter(statement, ++place, parameter));
    while (!m_failure && sqlite3_step(statement) == SQLITE_ROW) {
        Row row(statement);
        visit(row);
    }
    check(sqlite3_reset(statement));
    sqlite3_clear_bindings(statement);
}

bool Connection::check(int code)
{
    if (code != SQLITE_OK && !m_failure)
        m_failure = {QString::fromUtf8(sqlite3_errmsg(m_handle)), code == SQLITE_BUSY};
    return code == SQLITE_OK;
}

} // namespace querent::store
