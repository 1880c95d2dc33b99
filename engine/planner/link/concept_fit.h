#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

// How well an everyday word fits the column that the vocabulary leads it to.
namespace querent::planner {

/// For a word that is also part of a column's own name.
constexpr double alsoNameCost = 1.5;

bool isRuledOut(const Schema& schema, const Lattice& lattice, const Phrase& meaning);
/// What the words and columns around it add to its cost.
double doubtAbout(const Schema& schema, const Lattice& lattice, const Phrase& meaning);

} // namespace querent::planner
