#pragma once

#include "engine/sources/duckdb/database.h"

namespace querent::duck {

/// Judges the text by DuckDB's syntax tree, and only then lets DuckDB bind its names.
sql::Verdict judge(Connection& connection, const std::vector<TableSchema>& tables, const QString& sql);

} // namespace querent::duck
