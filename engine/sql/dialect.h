#pragma once

#include <QString>

namespace querent::sql {

enum class Dialect { DuckDb, Sqlite };

QString dialectName(Dialect dialect);

/// A name in double quotes, safe whatever it holds.
QString quoteName(const QString& name);

/// A string literal, safe whatever it holds.
QString quoteText(const QString& text);

} // namespace querent::sql
