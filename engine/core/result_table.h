#pragma once

#include "engine/core/value.h"

#include <vector>

namespace querent {

struct ResultColumn {
    /// Unique within its table.
    QString name;
    ValueType type = ValueType::Text;
    std::vector<Value> values;
};

/// The rows that a query returned, a column at a time.
struct ResultTable {
    std::vector<ResultColumn> columns;
    /// The query has more rows than these.
    bool truncated = false;

    std::size_t rowCount() const { return columns.empty() ? 0 : columns.front().values.size(); }
    const Value& at(std::size_t row, std::size_t column) const { return columns[column].values[row]; }
};

} // namespace querent
