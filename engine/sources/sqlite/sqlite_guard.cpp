#include "engine/sources/sqlite/sqlite_guard.h"

#include "engine/sql/guard.h"

#include <sqlite3.h>

namespace querent::sqlite {
namespace {

using sql::Verdict;

bool isSyntaxError(const Prepared& prepared)
{
    return prepared.error.endsWith("syntax error") || prepared.error.startsWith("unrecognized token")
           || prepared.error == "incomplete input";
}

bool isBlank(const Prepared& prepared)
{
    return !prepared.statement && prepared.error.isEmpty();
}

bool isQuery(Connection& connection, const Prepared& prepared, const QString& sql)
{
    if (prepared.denied)
        return false;
    if (sqlite3_stmt* statement = prepared.statement.get())
        return prepared.selects && sqlite3_stmt_readonly(statement) && !sqlite3_stmt_isexplain(statement);
    // An unknown name stops SQLite before it asks the authorizer. But only a SELECT can define a view.
    return prepared.selects || !isSyntaxError(connection.prepare("CREATE TEMP VIEW probe AS " + sql));
}

/// The first table read that is not the source's, such as a pragma in the form of a function.
std::optional<QString> foreignTable(const Prepared& prepared, const std::vector<TableSchema>& tables)
{
    for (const Prepared::Read& read : prepared.reads) {
        const bool mayBeLocal =
            read.column.isEmpty() && !read.table.startsWith("pragma_", Qt::CaseInsensitive);
        const bool harmless =
            read.table == "json_each" || read.table == "json_tree" || read.table == "sqlite_master";
        if (!mayBeLocal && !harmless && indexOfName(tables, read.table) < 0
            && indexOfName(tables, read.through) < 0)
            return read.table;
    }
    return std::nullopt;
}

QStringList tablesRead(const Prepared& prepared, const std::vector<TableSchema>& tables)
{
    QStringList names;
    for (const Prepared::Read& read : prepared.reads) {
        const int view = indexOfName(tables, read.through);
        if (const int table = view >= 0 ? view : indexOfName(tables, read.table); table >= 0)
            names << tables[table].name;
    }
    names.removeDuplicates();
    return names;
}

Verdict invalid(const QString& error, const std::vector<TableSchema>& tables, const QString& sql)
{
    const QString name =
        error.section(": ", 1).section(" - should this be", 0, 0).section('.', -1).remove('"');
    if (error.startsWith("no such table"))
        return sql::unknownTable(name, tableNames(tables));
    if (!error.startsWith("no such column"))
        return sql::unreadable(error);
    // SQLite does not say which tables it searched; those that the text mentions will do for suggestions.
    QStringList mentioned = tableNames(tables);
    mentioned.removeIf([&](const QString& table) { return !sql.contains(table, Qt::CaseInsensitive); });
    return sql::unknownColumn(name, columnNames(tables, mentioned));
}

} // namespace

Verdict judge(Connection& connection, const std::vector<TableSchema>& tables, const QString& sql)
{
    if (auto refusal = sql::refuseUnparsable(sql))
        return *refusal;
    const Prepared prepared = connection.prepare(sql);
    if (isBlank(prepared))
        return sql::noStatement();
    if (isSyntaxError(prepared))
        return invalid(prepared.error, tables, sql).at(prepared.errorPosition);
    if (!prepared.deniedFunction.isEmpty())
        return sql::reachesOutside(prepared.deniedFunction);
    if (!isQuery(connection, prepared, sql))
        return sql::notAQuery();
    // The authorizer is first asked about a SELECT when all of it has been parsed.
    if (prepared.selects && !isBlank(connection.prepare(prepared.rest)))
        return sql::severalStatements();
    if (const auto foreign = foreignTable(prepared, tables))
        return sql::reachesOutside(*foreign);
    if (!prepared.statement)
        return invalid(prepared.error, tables, sql).at(prepared.errorPosition);
    if (sqlite3_bind_parameter_count(prepared.statement.get()) > 0)
        return sql::holdsPlaceholder();
    return {Verdict::Kind::Allowed, {}, tablesRead(prepared, tables)};
}

} // namespace querent::sqlite
