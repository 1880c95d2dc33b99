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
    /// The same for the words as they were typed, if these are others.
    std::optional<PlanOutcome> refusalAsTyped;
    std::vector<Reading> readings;
    std::vector<Rivalry> rivals;
    Evidence evidence;
};

Attempt attempt(const Lexicon& lexicon, std::shared_ptr<const Lattice> lattice, const Earlier& earlier);

/// Where the question has no reading as it is typed, puts the source's words in the place of those that it
/// does not have.
Attempt bestAttempt(const Lexicon& lexicon, std::shared_ptr<const Lattice> lattice, const Earlier& earlier);

} // namespace querent::planner
