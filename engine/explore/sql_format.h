#pragma once

#include "engine/sql/dialect.h"

namespace querent {

/// A clause a line, subqueries indented and keywords in capitals. Only white space and the case of keywords
/// change, so it works on SQL that does not parse yet.
QString formatSql(const QString& text, sql::Dialect dialect);

} // namespace querent
