#pragma once

#include "engine/import/receipt.h"
#include "engine/sources/schema.h"

namespace querent::files {

/// A table or view that is in the database.
struct ImportedTable {
    TableSchema schema;
    Receipt receipt;
    /// The sheet's name, or else the file's stem.
    QString label;
    /// Columns without a value, whose type therefore says nothing.
    QStringList emptyColumns;
    /// A database's tables are as their designer meant them, so none is derived from them.
    bool designed = false;
};

using ImportedTables = std::vector<ImportedTable>;

} // namespace querent::files
