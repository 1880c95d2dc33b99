#pragma once

#include "engine/catalog/catalog.h"

namespace querent::planner {

/// Adds a copy of a table for each part that it plays: "manager" for employees that refer to employees,
/// "origin" and "destination" for two references to one table. A query can then hold it twice.
/// Gives, for every table, the one in the source that it reads.
std::vector<int> addRoleTables(Catalog& catalog);

} // namespace querent::planner
