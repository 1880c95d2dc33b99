#pragma once

#include "engine/planner/reading.h"

namespace querent::planner {

/// Moves the likeliest reading to the front, and gives the clues to whether it is right. The readings come
/// cheapest first, and the first can be run.
Evidence weighReadings(const Schema& schema, const Lattice& lattice, std::vector<Reading>& readings);
/// Only the clues that do not depend on how else the words could be read.
Evidence withoutRivals(Evidence evidence);

} // namespace querent::planner
