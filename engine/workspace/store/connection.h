#pragma once

#include "engine/core/result.h"

#include <QDateTime>
#include <QHash>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace querent::store {

using Parameter = std::variant<qint64, QString, QByteArray>;
using Parameters = std::vector<Parameter>;

/// Times are stored as microseconds since 1970.
qint64 stamp(const QDateTime& time);
qint64 stampNow();

/// A list as a JSON array, which SQL reads with json_each.
QString packed(const QStringList& list);

/// Reads a row's columns from left to right. Null reads as empty or zero.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

    qint64 integer();
    QByteArray bytes();
    QString text() { return QString::fromUtf8(bytes()); }
    QDateTime time();
    QStringList list();

private:
    sqlite3_stmt* m_statement;
    int m_next = 0;
};

/// A connection for one thread at a time. Once a statement has failed the rest do nothing, so the code in a
/// transaction need not check each; Database reports the failure and rolls back.
class Connection {
public:
    explicit Connection(const QString& path);
    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection();

    void script(const QByteArray& statements);
    /// Gives the number of rows changed.
    int run(const QByteArray& sql, const Parameters& parameters = {});

    template <typename Read>
    auto all(const QByteArray& sql, const Parameters& parameters, Read read)
    {
        std::vector<std::invoke_result_t<Read, Row&>> items;
        each(sql, parameters, [&](Row& row) { items.push_back(std::invoke(read, row)); });
        return items;
    }

    template <typename Read>
    auto one(const QByteArray& sql, const Parameters& parameters, Read read)
    {
        auto items = all(sql, parameters, read);
        return items.empty() ? std::nullopt : std::optional(std::move(items.front()));
    }

    struct Failure {
        QString reason;
        bool busy = false;
    };

    /// Gives the first failure, and lets statements run again.
    std::optional<Failure> takeFailure() { return std::exchange(m_failure, {}); }

private:
    void each(const QByteArray& sql, const Parameters& parameters, const std::function<void(Row&)>& visit);
    bool check(int code);

    sqlite3* m_handle = nullptr;
    QHash<QByteArray, sqlite3_stmt*> m_prepared;
    std::optional<Failure> m_failure;
};

} // namespace querent::store
