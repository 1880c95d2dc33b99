#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// The join, if any, by which `child` could look up a row of `parent` through the two or three columns that
/// both have: a territory's manager by region and product. Whether the child's values are there is not
/// tested.
std::optional<Join> lookupJoin(const Reader& reader, const Catalog& catalog, int child, int parent);

} // namespace querent::catalog
