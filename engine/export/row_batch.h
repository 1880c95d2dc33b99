#pragma once

#include "engine/core/result_table.h"
#include "engine/sources/duckdb/arrow.h"

#include <string>

namespace querent::exporting {

/// Some rows to be written, from a result table or still in DuckDB's columns. It copies neither, and a copy
/// of it keeps only the latter.
class RowBatch {
public:
    /// At most `most` of its rows, from `first` on.
    explicit RowBatch(const ResultTable& table, std::size_t first = 0, std::size_t most = SIZE_MAX);
    explicit RowBatch(const duck::Batch& batch);

    std::size_t rowCount() const { return m_rowCount; }
    std::size_t columnCount() const { return m_columnCount; }

    /// Null for a result table's rows.
    const duck::Batch* arrow() const { return m_table ? nullptr : &m_arrow; }

    Value at(std::size_t row, std::size_t column) const;
    /// Adds toText() of a cell as UTF-8, and gives the cell's type. A null has none.
    std::optional<ValueType> spell(std::string& out, std::size_t row, std::size_t column) const;

private:
    const ResultTable* m_table = nullptr;
    duck::Batch m_arrow;
    std::vector<duck::ArrowColumn> m_columns;
    std::size_t m_first = 0;
    std::size_t m_rowCount;
    std::size_t m_columnCount;
};

} // namespace querent::exporting
