#pragma once

#include "engine/import/receipt.h"
#include "engine/import/store/stored_table.h"
#include "engine/sources/schema.h"

namespace querent::files {

/// A table that was read from a file, or derived from those.
struct ImportedTable {
    TableSchema schema;
    Receipt receipt;
    /// Only for a derived table: the query of its view.
    QString select;
    /// The sheet's name, or else the file's stem.
    QString label;
    /// Columns without a value, whose type therefore says nothing.
    QStringList emptyColumns;
    /// A database's tables are as their designer meant them, so none is derived from them.
    bool designed = false;
    /// No columns for a derived table.
    StoredTable stored;
    Stacking stacking;
};

using ImportedTables = std::vector<ImportedTable>;

} // namespace querent::files
