#pragma once

#include "engine/planner/choices.h"

namespace querent::planner {

/// What comes of one wording of a question.
struct Attempt {
    /// The readings point into it.
    std::shared_ptr<const Lattice> lattice;
    Path likeliest;
    /// What to tell the user, where there is no reading to run.
    std::optional<PlanOutcome> refusal;
    std::vector<Reading> readings;
    std::vector<Rivalry> rivals;
    Evidence evidence;
};

Attempt attempt(const Lexicon& lexicon, std::shared_ptr<const Lattice> lattice, const Earlier& earlier);

/// The best that comes of putting the source's words in the place of those that it does not have.
std::optional<Attempt> attemptReworded(const Lexicon& lexicon, const Attempt& asTyped,
                                       const Earlier& earlier);

} // namespace querent::planner
