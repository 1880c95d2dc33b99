#pragma once

#include "engine/sql/dialect.h"
#include "engine/sql/tree.h"

namespace querent::sql {

/// How a dialect writes a builtin, with %1 and %2 for its arguments.
QString spelling(Builtin builtin, Dialect dialect);

QString literalText(const Value& value, Dialect dialect);

/// A name as it is, or in quotes where they may be needed.
QString readableName(const QString& name, Dialect dialect = Dialect::DuckDb);

} // namespace querent::sql
