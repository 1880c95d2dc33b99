#pragma once

#include "engine/import/layout/layout.h"
#include "engine/import/layout/row_traits.h"

namespace querent::files {

/// The top of a table.
struct Header {
    /// Its last row, and the row of group names above that.
    std::optional<std::size_t> row;
    std::optional<std::size_t> groupRow;
    /// A row of units or descriptions under it.
    std::optional<std::size_t> unitsRow;
    /// A last row that names only the columns of labels, as pandas writes under a header of several rows.
    std::optional<std::size_t> labelsRow;
    /// The first column holds row numbers and has no name, so each name belongs one column on.
    bool shifted = false;
    /// Its names stand over numbers or dates, so it cannot be data.
    bool certain = false;
    /// Some of its names could be data.
    bool doubtful = false;
    std::size_t bodyStart = 0;
    /// The rows above it that are not empty.
    std::vector<std::size_t> titles;
    QStringList names;
    /// What the first rows hold under each name.
    std::vector<Content> columns;
};

/// The top of the first table at or below a row; nothing if only empty rows are left.
std::optional<Header> findHeader(const Band& band, std::size_t start);

/// Puts the header on a row counted from 1, or takes it away for 0. A row outside the table is ignored.
void moveHeader(Header& header, const Band& band, std::size_t start, int row);

/// Whether a new table, perhaps with a title, starts at this row below another.
bool startsAnotherTable(const Band& band, std::size_t row, const Header& above);

Notes describeHeader(const Header& header, const Band& band);

} // namespace querent::files
