#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// What count(), min() and max() give for a column.
struct ColumnSummary {
    std::int64_t present = 0;
    Value min;
    Value max;
};

struct SqlitePass {
    std::int64_t rows = 0;
    /// Of stored values.
    Tallies tallies;
    /// Nothing where a value is not stored as the column's type, or where SQLite orders texts by other than
    /// their UTF-8 bytes.
    std::vector<std::optional<ColumnSummary>> summaries;
};

/// Tallies some columns of a table in `reader.sqliteFile` and sums up others, in one pass that the cores
/// share. A query for each would read every row again, and SQLite's own aggregates cost more than the
/// reading.
Result<SqlitePass> readInOnePass(const Reader& reader, const Table& table, const std::vector<int>& tallied,
                                 const std::vector<int>& summarised);

} // namespace querent::catalog
