#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// Sets each column's role and unit from its name and values. `isLinked` tells which are in a join, or are
/// the declared key.
void assignRoles(Table& table, const Tallies& tallies, const std::vector<bool>& isLinked);

/// Needs the roles, and marks the chosen columns as labels.
void chooseLabel(Table& table, const Tallies& tallies);

/// For a table with no declared key. Needs the roles.
std::vector<int> findKey(const Reader& reader, const Table& table);

} // namespace querent::catalog
