#include "engine/sql/dialect.h"

namespace querent::sql {

QString dialectName(Dialect dialect)
{
    return dialect == Dialect::DuckDb ? "DuckDB" : "SQLite";
}

QString quoteName(const QString& name)
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString quoteText(const QString& text)
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

} // namespace querent::sql
