#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// The declared joins, the glossary's, and those that names and values together point to.
/// The tables need their profiles and declared keys.
std::vector<Join> findJoins(const Reader& reader, const Catalog& catalog,
                            const std::vector<Tallies>& tallies);

/// The places of the named columns; empty if one is not there.
std::vector<int> columnIndexes(const Table& table, const QStringList& names);

} // namespace querent::catalog
