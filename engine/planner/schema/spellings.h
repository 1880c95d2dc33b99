#pragma once

#include "engine/catalog/catalog.h"

namespace querent::planner {

/// A value that differs from a commoner one only in letter case, spacing or a closing full stop.
struct StraySpelling {
    QString stray;
    QString usual;
};

/// Of a column with few values. Codes, where case may matter, have none.
std::vector<StraySpelling> straySpellings(const Column& column);

} // namespace querent::planner
