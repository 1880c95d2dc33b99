#pragma once

#include "engine/planner/schema/join_graph.h"

namespace querent::writer {

/// How strongly one word of a question points to each table, from 0 to 1.
using Pointers = std::vector<double>;

/// Takes, in turn, the table that accounts best for the words still unaccounted for, with the tables that
/// join it to those already taken. `likeness` is each table's own score for the question as a whole.
std::vector<int> chooseTables(const Catalog& catalog, const std::vector<Pointers>& words,
                              const Pointers& likeness, std::size_t most);

} // namespace querent::writer
