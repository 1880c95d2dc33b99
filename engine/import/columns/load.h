#pragma once

#include "engine/import/columns/arrow_batch.h"
#include "engine/sources/duckdb/database.h"

namespace querent::files {

/// Makes a table of a layout's rows, in their order. A grid that is given is emptied as they are loaded.
Status loadTable(const duck::Database& database, const QString& name, const TableLayout& table,
                 const std::vector<OutputColumn>& columns, Grid* spent, const Job& job);

/// DuckDB's name for a type.
QString sqlType(ValueType type, int scale = 0);

} // namespace querent::files
