#pragma once

#include "engine/planner/link/paths.h"
#include "engine/planner/planner.h"

namespace querent::planner {

/// Sets the intent and reply of a question that needs no query, or can have none.
void screen(const Schema& schema, const Lattice& lattice, LinkedQuestion& question);

/// Names the words that were not understood, and what there is instead.
Declined declineUnknownWords(const Schema& schema, const Lattice& lattice, const Path& path);

/// For a question whose words are all known and do not compose.
Declined declineUnreadable(const Schema& schema, const Lattice& lattice, const Path& path);

} // namespace querent::planner
