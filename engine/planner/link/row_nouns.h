#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// Whether a plural that the source does not have stands where the rows of a lone table would.
bool standsForRows(const Schema& schema, const Lattice& lattice, int at);

} // namespace querent::planner
