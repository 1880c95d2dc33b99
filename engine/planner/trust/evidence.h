#pragma once

#include "engine/planner/reading.h"

namespace querent::planner {

/// What bears on whether the first of the readings is right. No clue names anything of the data, so what is
/// learned from one source holds for another.
Evidence evidenceFor(const Schema& schema, const Lattice& lattice, const std::vector<Reading>& readings);

} // namespace querent::planner
