#pragma once

#include "engine/import/imported_table.h"
#include "engine/import/names.h"

namespace querent::files {

struct DerivedTable {
    ImportedTable table;
    /// The query of its view.
    QString select;
};

/// For each group of similar tables, one that has the rows of them all.
std::vector<DerivedTable> stackSimilar(const ImportedTables& tables, UniqueNames& names);

/// For each run of columns that are years, quarters or months, a table with a row for each.
std::vector<DerivedTable> unpivotPeriods(const ImportedTable& table, UniqueNames& names);

} // namespace querent::files
