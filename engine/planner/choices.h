#pragma once

#include "engine/planner/planner.h"
#include "engine/planner/reading.h"

namespace querent::planner {

/// Words of the best reading that other readings take for something else.
struct Rivalry {
    const Phrase* phrase = nullptr;
    std::vector<Choice> choices;
    /// One of the others is about as likely.
    bool close = false;
};

std::vector<Rivalry> rivalries(const Schema& schema, const Lattice& lattice,
                               const std::vector<Reading>& readings);
const Rivalry* closeOne(const std::vector<Rivalry>& rivals);
PlanOutcome askWhich(const Schema& schema, const Lattice& lattice, const Rivalry& rivalry);
/// What the obstacle says, with its choices if it has any.
PlanOutcome blocked(const Lattice& lattice, const Obstacle& obstacle);

/// The question, worded so that its reading is run however little it is trusted.
QString confirmed(const QString& question);

} // namespace querent::planner
