#include "engine/sources/sqlite/sqlite_source.h"

#include "engine/core/tr.h"
#include "engine/sources/duckdb/syntax.h"
#include "engine/sources/sqlite/sqlite_guard.h"
#include "engine/sources/sqlite/sqlite_schema.h"

#include <QFileInfo>

#include <mutex>

namespace querent {
namespace {

class SqliteSource final : public Source {
public:
    SqliteSource(QString path, sqlite::Schema schema, std::unique_ptr<sqlite::Connection> first)
        : m_path(std::move(path)), m_schema(std::move(schema))
    {
        m_idle.push_back(std::move(first));
    }

    sql::Dialect dialect() const override { return sql::Dialect::Sqlite; }
    const std::vector<TableSchema>& tables() const override { return m_schema.tables; }
    QStringList leftOut() const override { return m_schema.leftOut; }

    sql::Verdict check(const QString& sql, const std::stop_token&) const override
    {
        auto connection = borrow();
        if (!connection)
            return {sql::Verdict::Kind::Invalid, connection.error().message};
        sql::Verdict verdict = sqlite::judge(**connection, m_schema.tables, sql);
        giveBack(std::move(*connection));
        return verdict;
    }

    std::optional<sql::Select> parse(const QString& sql) const override
    {
        return m_parser.parse(sql, dialect());
    }

    Result<QString> explain(const QString& sql, const std::stop_token& stop) const override
    {
        enum { Id, Parent, Unused, Detail };
        const auto steps = run("EXPLAIN QUERY PLAN " + sql, {}, stop);
        if (!steps)
            return steps.error();
        QHash<QString, QString> indentUnder;
        QStringList lines;
        for (std::size_t row = 0; row < steps->rowCount(); ++row) {
            const QString indent = indentUnder.value(toText(steps->at(row, Parent)));
            indentUnder[toText(steps->at(row, Id))] = indent + "  ";
            lines << indent + toText(steps->at(row, Detail));
        }
        return lines.join('\n');
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        auto connection = borrow();
        if (!connection)
            return connection.error();
        Status fetched = (*connection)->fetch(sql, rows, stop);
        giveBack(std::move(*connection));
        return fetched;
    }

private:
    Result<std::unique_ptr<sqlite::Connection>> borrow() const
    {
        {
            const std::scoped_lock lock(m_mutex);
            std::erase_if(m_idle, [](const auto& connection) { return !connection->isCurrent(); });
            if (!m_idle.empty()) {
                auto connection = std::move(m_idle.back());
                m_idle.pop_back();
                return connection;
            }
        }
        auto connection = sqlite::Connection::open(m_path);
        if (const Status restricted = connection ? (*connection)->restrict() : connection.error();
            !restricted)
            return restricted.error();
        return connection;
    }

    void giveBack(std::unique_ptr<sqlite::Connection> connection) const
    {
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(connection));
    }

    QString m_path;
    sqlite::Schema m_schema;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<sqlite::Connection>> m_idle;
    duck::BorrowedParser m_parser;
};

} // namespace

Result<std::shared_ptr<const Source>> openSqlite(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return Error{Tr::tr("There is no file %1.").arg(path)};
    if (file.size() == 0)
        return Error{Tr::tr("%1 is empty.").arg(file.fileName())};
    if (!file.isReadable())
        return Error{Tr::tr("You have no permission to read %1.").arg(file.fileName())};
    auto connection = sqlite::Connection::open(file.canonicalFilePath());
    if (!connection)
        return connection.error();
    auto schema = sqlite::readSchema(**connection);
    if (!schema)
        return schema.error();
    if (schema->tables.empty())
        return Error{Tr::tr("%1 holds no tables.").arg(file.fileName())};
    if (const Status restricted = (*connection)->restrict(); !restricted)
        return restricted.error();
    return std::shared_ptr<const Source>(
        std::make_shared<SqliteSource>(file.canonicalFilePath(), std::move(*schema), std::move(*connection)));
}

} // namespace querent
