#pragma once

#include "engine/import/columns/column_format.h"

#include <arrow-adbc/adbc.h>

namespace querent::files {

/// A column of the table that is made from a layout.
struct OutputColumn {
    enum class Holds {
        Values,   ///< the cells of `source`
        Strays,   ///< the text of those that its format cannot read
        Headings, ///< the heading above each row
    };

    QString name;
    std::size_t source = 0;
    ColumnFormat format;
    Holds holds = Holds::Values;

    ValueType type() const { return holds == Holds::Values ? format.type : ValueType::Text; }
};

/// Each of these fills one of Arrow's C structs, which its receiver then releases.
void exportSchema(const std::vector<OutputColumn>& columns, ArrowSchema& schema);
void exportBatch(const TableLayout& table, const std::vector<Row>& rows,
                 const std::vector<OutputColumn>& columns, ArrowArray& array);

} // namespace querent::files
