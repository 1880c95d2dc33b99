#include "engine/sources/server/server_source.h"

#include "engine/core/keychain.h"
#include "engine/core/tr.h"
#include "engine/sources/duckdb/syntax.h"
#include "engine/sources/server/inspection.h"
#include "engine/sql/tokens.h"

namespace querent {
namespace server {
namespace {

using sql::Verdict;
using Clock = std::chrono::steady_clock;

constexpr QueryLimits preparingLimits{.timeout = std::chrono::seconds(15)};

/// A large, busy database would otherwise be studied again for each question.
constexpr std::chrono::seconds restBetweenChanges(30);

bool isLarge(const Schema& schema, sql::Dialect dialect)
{
    constexpr std::size_t mostTables = 50;
    constexpr std::int64_t mostRows = 50'000;
    std::int64_t rows = 0;
    for (const TableSchema& table : schema.tables)
        rows += table.onServer->estimatedRows;
    return dialect == sql::Dialect::Trino || schema.tables.size() > mostTables || rows > mostRows;
}

QString secretName(const ServerAddress& address)
{
    return "database/" + address.account();
}

/// By account, so that nothing else need hold a URL with its password.
struct AcceptedPasswords {
    std::mutex mutex;
    QHash<QString, QString> passwords;
} accepted;

ServerAddress withPassword(ServerAddress address, const std::stop_token& stop)
{
    if (!address.password.isEmpty())
        return address;
    if (const std::scoped_lock lock(accepted.mutex); accepted.passwords.contains(address.account())) {
        address.password = accepted.passwords.value(address.account());
        return address;
    }
    address.password = qEnvironmentVariable(driverFor(address.dialect).passwordVariable);
    if (address.password.isEmpty()) {
        if (const Result<QString> stored = readSecret(secretName(address), stop))
            address.password = *stored;
    }
    return address;
}

/// A plan of one column is lines already; in one of several, each row is a step.
QString planText(const ResultTable& plan)
{
    QStringList lines;
    for (std::size_t row = 0; row < plan.rowCount(); ++row) {
        QStringList facts;
        for (const ResultColumn& column : plan.columns) {
            if (const QString text = toText(column.values[row]); !text.isEmpty())
                facts << (plan.columns.size() == 1 ? text : column.name + ": " + text);
        }
        lines << facts.join(", ");
    }
    return lines.join('\n');
}

class ServerSource final : public Source {
public:
    ServerSource(std::unique_ptr<Pool> pool, Schema schema)
        : m_pool(std::move(pool)), m_schema(std::move(schema))
    {
    }

    sql::Dialect dialect() const override { return m_pool->address().dialect; }
    const std::vector<TableSchema>& tables() const override { return m_schema.tables; }

    Verdict check(const QString& sql, const std::stop_token& stop) const override
    {
        if (auto refusal = sql::refuseUnparsable(sql))
            return *refusal;
        Inspection inspection(m_schema, m_pool->address());
        m_pool->driver().inspect(sql, inspection);
        return inspection.verdict().kind == Verdict::Kind::Allowed
                   ? confirmed(inspection.verdict(), sql, stop)
                   : inspection.verdict();
    }

    std::optional<sql::Select> parse(const QString& sql) const override
    {
        return m_parser.parse(sql, dialect(), [this](const QString& schema, const QString& name) {
            const TableSchema* table = findTable(m_schema, m_pool->address(), {schema, name});
            return table ? table->name : QString();
        });
    }

    Result<QString> explain(const QString& sql, const std::stop_token& stop) const override
    {
        const auto plan =
            run("EXPLAIN " + sql::bareStatement(sql, dialect()), {.maxRows = noLimits.maxRows}, stop);
        return plan ? Result<QString>(planText(*plan)) : plan.error();
    }

    bool hasChanged(const std::stop_token& stop) const override
    {
        if (m_isLarge && Clock::now() < m_lastAsked.load() + restBetweenChanges)
            return false;
        m_lastAsked = Clock::now();
        const Result<Schema> now = readTableList(*m_pool, stop, std::chrono::seconds(3));
        return now && now->stamp != m_schema.stamp;
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        return m_pool->fetch(sql, rows, stop);
    }

private:
    /// Has the server parse the statement and look up its names.
    Verdict confirmed(const Verdict& allowed, const QString& sql, const std::stop_token& stop) const
    {
        Complaint complaint;
        const Status asked = m_pool->inTransaction(preparingLimits, stop, [&](Session& session) -> Status {
            const Result<Complaint> found = session.prepare(sql);
            if (!found)
                return found.error();
            complaint = *found;
            return Done();
        });
        if (!asked)
            return {Verdict::Kind::Invalid, asked.error().message};
        if (!complaint.unknownColumn.isEmpty())
            return sql::unknownColumn(complaint.unknownColumn, columnNames(tables(), allowed.tables))
                .at(complaint.position);
        return complaint.message.isEmpty()
                   ? allowed
                   : Verdict{Verdict::Kind::Invalid, complaint.message}.at(complaint.position);
    }

    std::unique_ptr<Pool> m_pool;
    Schema m_schema;
    bool m_isLarge = isLarge(m_schema, dialect());
    mutable std::atomic<Clock::time_point> m_lastAsked = Clock::now();
    duck::BorrowedParser m_parser;
};

} // namespace
} // namespace server

Result<OpenedServer> openServer(const ServerAddress& address, const std::stop_token& stop)
{
    using namespace server;
    auto pool = std::make_unique<Pool>(driverFor(address.dialect), withPassword(address, stop));
    Result<server::Schema> schema = readSchema(*pool, stop);
    if (!schema)
        return schema.error();
    if (schema->tables.empty())
        return Error{(schema->notInPlay.isEmpty() ? Tr::tr("%1 holds no tables that this user may read.")
                                                  : Tr::tr("%1 holds none of the tables that were chosen."))
                         .arg(address.account())};
    {
        const std::scoped_lock lock(accepted.mutex);
        accepted.passwords[address.account()] = pool->address().password;
    }
    const QByteArray stamp = schema->stamp;
    return OpenedServer{std::make_shared<ServerSource>(std::move(pool), std::move(*schema)), stamp};
}

Result<std::vector<TableSchema>> listServerTables(ServerAddress address, const std::stop_token& stop)
{
    address.tables.clear();
    server::Pool pool(server::driverFor(address.dialect), server::withPassword(address, stop));
    Result<server::Schema> schema = server::readTableList(pool, stop);
    if (!schema)
        return schema.error();
    return std::move(schema->tables);
}

Status storePassword(const ServerAddress& address, const std::stop_token& stop)
{
    return storeSecret(server::secretName(address), address.password, stop);
}

Status forgetPassword(const ServerAddress& address, const std::stop_token& stop)
{
    return forgetSecret(server::secretName(address), stop);
}

} // namespace querent
