#pragma once

#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// A measure over many rows where the question does not say how: a total if it adds up, else an average.
Term summarised(const Schema& schema, const Term& quantity);

/// The figure for only the rows that meet the conditions.
Term restricted(Term figure, const Terms& conditions);

/// The part of the figure that the rows meeting the conditions make up.
Term shareOf(const Term& figure, const Terms& conditions);

/// The outermost aggregates in the terms, each once.
Terms aggregatesIn(const Terms& terms);

} // namespace querent::planner
