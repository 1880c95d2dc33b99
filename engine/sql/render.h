#pragma once

#include "engine/sql/dialect.h"
#include "engine/sql/tree.h"

namespace querent::sql {

/// SQL for people to read: a clause a line, and no more quotes or brackets than are needed.
/// For trees that Querent built; it cannot write Expr::Kind::Other.
QString render(const Select& select, Dialect dialect, const TablePaths& paths = {});

/// One expression as it stands, not adapted to what the dialect lacks.
QString render(const Expr& expr, Dialect dialect);

} // namespace querent::sql
