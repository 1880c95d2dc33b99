#pragma once

#include "engine/import/layout/header.h"
#include "engine/import/layout/totals.h"

namespace querent::files {

struct Body {
    TableLayout table;
    /// Where to look for the next table.
    std::size_t nextTable = 0;
};

/// Sorts the rows under a header into data and all else: totals, notes, headings and repeated headers.
Result<Body> readBody(const Band& band, const Header& header, const Job& job);

} // namespace querent::files
