#include "engine/sql/dialect.h"

namespace querent::sql {

QString dialectName(Dialect dialect)
{
    switch (dialect) {
    case Dialect::DuckDb: return "DuckDB";
    case Dialect::Sqlite: return "SQLite";
    case Dialect::PostgreSql: return "PostgreSQL";
    case Dialect::MySql: return "MySQL";
    case Dialect::Trino: return "Trino";
    }
    return {};
}

QString quoteName(const QString& name, Dialect dialect)
{
    const QChar quote = dialect == Dialect::MySql ? '`' : '"';
    return quote + QString(name).replace(quote, QString(2, quote)) + quote;
}

QString quoteTable(const QString& name, Dialect dialect, const TablePaths& paths)
{
    const auto path = paths.find(name);
    return path == paths.end() ? quoteName(name, dialect)
                               : quoteName(path->schema, dialect) + '.' + quoteName(path->table, dialect);
}

QString quoteText(const QString& text, Dialect dialect)
{
    QString escaped = text;
    if (dialect == Dialect::MySql)
        escaped.replace('\\', "\\\\");
    return '\'' + escaped.replace('\'', "''") + '\'';
}

} // namespace querent::sql
