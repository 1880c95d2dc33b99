#pragma once

#include "engine/sources/results.h"

#include <QSqlDatabase>

struct sqlite3;
struct sqlite3_stmt;

namespace querent::sqlite {

/// What preparing a text's first statement showed.
struct Prepared {
    struct Read {
        QString table;
        /// Empty where no column is used, as in count(*). The name may then be a WITH clause's.
        QString column;
        /// The view or WITH clause that reads it, if any.
        QString through;
    };

    /// Null on failure, and where the text holds no statement.
    std::shared_ptr<sqlite3_stmt> statement;
    QString error;
    std::optional<qsizetype> errorPosition;
    /// The text after the statement.
    QString rest;
    bool selects = false;
    /// The authorizer refused something other than reading.
    bool denied = false;
    QString deniedFunction;
    std::vector<Read> reads;
};

/// A connection that can only read. Any thread may use it, one at a time.
class Connection {
public:
    /// Reads no page yet, so a damaged file shows at the first query.
    static Result<std::unique_ptr<Connection>> open(const QString& path);

    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection();

    /// False once the file was changed in a way that this connection would not notice.
    bool isCurrent() const;

    /// For reading the schema: pragmas are allowed until restrict() is called.
    Result<ResultTable> query(const QString& sql, const QueryLimits& limits = noLimits,
                              const std::stop_token& stop = {});

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop);

    /// From now on, SQLite's authorizer refuses all but reading.
    Status restrict();

    Prepared prepare(const QString& sql);
    sqlite3* handle() const { return m_handle; }

    /// Another restricted connection to the file, which stops when this one's query must. Null on failure.
    std::unique_ptr<Connection> twin() const;
    /// Whether isCurrent() can show that two connections read the same rows, which a log's writer may hide.
    bool canShareWork() const;

private:
    explicit Connection(const QString& path);

    static int authorize(void* self, int action, const char* first, const char* second, const char* schema,
                         const char* through);
    bool mustStop() const;
    Error failure(const QString& message, std::chrono::milliseconds timeout) const;

    QString m_path;
    QString m_fileState;
    QSqlDatabase m_database;
    sqlite3* m_handle = nullptr;
    /// Otherwise nothing keeps a writer away while a query runs.
    bool m_takesLocks = true;
    bool m_isLarge = false;
    Prepared* m_preparing = nullptr;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_deadline = std::chrono::steady_clock::time_point::max();
};

} // namespace querent::sqlite
