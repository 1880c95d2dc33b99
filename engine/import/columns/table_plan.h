#pragma once

#include "engine/import/columns/arrow_batch.h"
#include "engine/import/formats/sheet.h"
#include "engine/import/store/corrections.h"

namespace querent::files {

/// The columns to make of a layout, and what there is to say about them.
struct TablePlan {
    std::vector<OutputColumn> columns;
    QStringList emptyColumns;
    Notes notes;
};

Result<TablePlan> planTable(const Sheet& sheet, const TableLayout& table, const TableCorrections& corrections,
                            const Job& job);

} // namespace querent::files
