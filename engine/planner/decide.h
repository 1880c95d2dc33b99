#pragma once

#include "engine/planner/link/lexicon.h"
#include "engine/planner/planner.h"

namespace querent::planner {

/// A clear winner among the readings is planned, close rivals become a choice, and the rest is declined.
PlanOutcome decide(const Lexicon& lexicon, const std::shared_ptr<const Lattice>& lattice,
                   const Earlier& earlier);

std::optional<Candidate> candidateOf(const Lexicon& lexicon, const std::shared_ptr<const Lattice>& lattice,
                                     const Earlier& earlier);

} // namespace querent::planner
