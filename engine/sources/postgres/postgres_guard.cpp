#include "engine/core/tr.h"
#include "engine/sources/postgres/postgres.h"
#include "engine/sources/server/inspection.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QThread>

#include <pg_query.h>

namespace querent::server::postgres {
namespace {

/// PostgreSQL's own parser.
struct PgQuery {
    QLibrary library{QUERENT_PG_QUERY_LIBRARY};
    QUERENT_IMPORT(pg_query_parse);
    QUERENT_IMPORT(pg_query_free_parse_result);
};

/// Functions that have no effects, but show settings, files or other sessions, or run SQL given as text.
bool looksOutside(const QString& name)
{
    static const QRegularExpression names("^(pg_(?!typeof$|size_pretty$|column_size$).*|current_setting|(lo|"
                                          "txid|dblink|brin|gin|binary_upgrade)_.*"
                                          "|dblink|(query|table|cursor|schema|database)_to_xml.*|crosstab\\d*"
                                          "|connectby|xpath_table|inet_(client|server)_.*)$");
    return names.match(name).hasMatch();
}

QStringList namesIn(const QJsonValue& list)
{
    QStringList names;
    for (const QJsonValue part : list.toArray())
        names << part["String"]["sval"].toString();
    return names;
}

/// Walks every node of a syntax tree, whatever its kind, so that none can hide a table or a function.
class TreeWalk {
public:
    TreeWalk(QByteArray sql, Inspection& inspection) : m_sql(std::move(sql)), m_inspection(inspection) {}

    /// `local` holds the names that WITH clauses have defined at this point.
    void visit(const QJsonValue& value, QStringList local = {})
    {
        for (const QJsonValue item : value.toArray())
            visit(item, local);
        QJsonObject node = value.toObject();
        visitWith(node.take("withClause"), local);
        for (auto part = node.constBegin(); part != node.constEnd(); ++part) {
            inspect(part.key(), part.value(), local);
            visit(part.value(), local);
        }
    }

private:
    void visitWith(const QJsonValue& with, QStringList& local)
    {
        const QJsonArray queries = with["ctes"].toArray();
        const auto nameOf = [](const QJsonValue& query) {
            return query["CommonTableExpr"]["ctename"].toString();
        };
        if (with["recursive"].toBool())
            std::ranges::transform(queries, std::back_inserter(local), nameOf);
        for (const QJsonValue query : queries) {
            visit(query, local);
            local << nameOf(query);
        }
    }

    /// The parser counts bytes.
    qsizetype placeOf(const QJsonValue& node) const
    {
        return m_isAscii ? node["location"].toInt()
                         : QString::fromUtf8(m_sql.left(node["location"].toInt())).size();
    }

    void inspect(const QString& kind, const QJsonValue& node, const QStringList& local)
    {
        if (kind == u"intoClause" || (kind.endsWith("Stmt") && kind != u"SelectStmt")) {
            m_inspection.refuse(sql::notAQuery());
        } else if (kind == u"lockingClause") {
            m_inspection.refuse(locksRows());
        } else if (kind == u"ParamRef") {
            m_inspection.refuse(sql::holdsPlaceholder());
        } else if (kind == u"RangeVar") {
            QStringList path{node["catalogname"].toString(), node["schemaname"].toString(),
                             node["relname"].toString()};
            path.removeAll(QString());
            if (path.size() > 1 || !local.contains(path.last()))
                m_inspection.readsTable(path, placeOf(node));
        } else if (kind == u"FuncCall") {
            inspectCall(namesIn(node["funcname"]).last(), node);
        } else if (kind == u"ColumnRef" || kind == u"A_Indirection") {
            // x.name is another way to write name(x).
            for (const QString& name : namesIn(node["fields"]).mid(1) + namesIn(node["indirection"])) {
                if (!m_inspection.isColumn(name))
                    inspectCall(name, node);
            }
        }
    }

    void inspectCall(const QString& name, const QJsonValue& node)
    {
        if (looksOutside(name))
            m_inspection.refuse(sql::reachesOutside(name).at(placeOf(node)));
        else
            m_inspection.callsFunction(name, placeOf(node));
    }

    QByteArray m_sql;
    bool m_isAscii = std::ranges::all_of(m_sql, [](char byte) { return (byte & 0x80) == 0; });
    Inspection& m_inspection;
};

struct Parsed {
    QJsonDocument tree;
    std::optional<sql::Verdict> fault;
};

Parsed parsed(const PgQuery& parser, const QString& sql)
{
    const PgQueryParseResult result = parser.pg_query_parse(sql.toUtf8().constData());
    Parsed outcome{QJsonDocument::fromJson(result.error ? "" : result.parse_tree)};
    if (result.error)
        outcome.fault = sql::unreadable(QString::fromUtf8(result.error->message))
                            .at(sql::afterCharacters(sql, result.error->cursorpos - 1));
    else if (!outcome.tree.isObject())
        outcome.fault = sql::unreadable(Tr::tr("it is nested too deeply"));
    parser.pg_query_free_parse_result(result);
    return outcome;
}

/// The parser recurses once for each term of "1 + 1 + …" without minding its stack, so it gets one to fit.
Parsed parsedSafely(const PgQuery& parser, const QString& sql)
{
    Parsed outcome{.fault = sql::unreadable(Tr::tr("it is nested too deeply"))};
    const std::unique_ptr<QThread> thread(QThread::create([&] { outcome = parsed(parser, sql); }));
    thread->setStackSize(static_cast<uint>((1 << 20) + 256 * sql.size()));
    thread->start();
    thread->wait();
    return outcome;
}

} // namespace

void inspect(const QString& sql, Inspection& inspection)
{
    static const PgQuery parser;
    if (!parser.library.isLoaded())
        return inspection.refuse({sql::Verdict::Kind::Invalid, parser.library.errorString()});
    const auto [tree, fault] = parsedSafely(parser, sql);
    if (fault)
        return inspection.refuse(*fault);
    const QJsonArray statements = tree["stmts"].toArray();
    if (statements.size() != 1)
        return inspection.refuse(statements.isEmpty() ? sql::noStatement() : sql::severalStatements());
    TreeWalk(sql.toUtf8(), inspection).visit(statements);
}

} // namespace querent::server::postgres
