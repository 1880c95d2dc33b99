#pragma once

#include "engine/import/formats/sheet.h"
#include "engine/sources/duckdb/database.h"

namespace querent::files {

/// A Parquet file has its own names and types, so DuckDB loads it as it is.
Result<std::vector<ColumnSchema>> loadParquet(duck::Connection& connection, const QString& path,
                                              const QString& table, const Job& job);

/// Its cells as text, for when the user has corrected it.
Result<Sheets> readParquet(duck::Connection& connection, const QString& path, const Job& job);

} // namespace querent::files
