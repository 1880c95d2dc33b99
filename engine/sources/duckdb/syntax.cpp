#include "engine/sources/duckdb/syntax.h"

#include "engine/core/tr.h"
#include "engine/sources/duckdb/read_tree.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace querent::duck {

Result<QJsonObject> syntaxOf(Connection& connection, const QString& sql)
{
    QJsonDocument syntax;
    const Status status = connection.stream(
        "SELECT json_serialize_sql(" + sql::quoteText(sql)
            + ", skip_null := true, skip_empty := true, skip_default := true)",
        [&](const Batch& batch) {
            const std::string_view json = batch.column(0).bytes(0);
            syntax = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)));
            return true;
        });
    if (!status)
        return status.error();
    if (!syntax.isObject())
        return Error{Tr::tr("The SQL is nested too deeply, or holds a number that is out of range.")};
    return syntax.object();
}

std::optional<sql::Select> parseSelect(const Database& database, const QString& sql)
{
    auto connection = database.connect();
    const auto syntax = connection ? syntaxOf(*connection, sql) : connection.error();
    const QJsonArray statements = syntax ? (*syntax)["statements"].toArray() : QJsonArray();
    if (statements.size() != 1)
        return std::nullopt;
    return readSelect(statements.first()["node"]);
}

std::optional<sql::Select> BorrowedParser::parse(const QString& sql) const
{
    std::call_once(m_opened, [this] {
        if (auto database = Database::open({}, {{"threads", "1"}}))
            m_database = std::move(*database);
    });
    return m_database ? parseSelect(*m_database, sql) : std::nullopt;
}

} // namespace querent::duck
