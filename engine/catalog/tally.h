#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// Counts the cells, in order of first appearance, leaving out nulls.
std::vector<ValueCount> countValues(std::vector<Value> cells);

/// Orders the tally, and takes the profile from it.
Profile profileOf(Tally& tally, std::int64_t rows);

} // namespace querent::catalog
