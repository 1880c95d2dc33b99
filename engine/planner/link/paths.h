#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// One meaning for every token of a question.
struct Path {
    std::vector<const Phrase*> phrases;
    double cost = 0;

    bool takes(Cue cue) const;
    /// The tokens that it has no meaning for.
    std::vector<int> unknownWords() const;
};

/// The cheapest paths, cheapest first. Meanings are cheaper together where their tables are close, and where
/// a column stands beside its own table or value. `topic` holds the tables that the conversation is about.
std::vector<Path> likeliestPaths(const Schema& schema, const Lattice& lattice, const std::vector<int>& topic);

} // namespace querent::planner
