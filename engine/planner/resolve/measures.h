#pragma once

#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// A measure over many rows where the question does not say how: a total if it adds up, else an average.
Term summarised(const Schema& schema, const Term& quantity);

Term weightedAverage(const Schema& schema, const Term& quantity, const Term& weight);

/// The figure for only the rows that meet the conditions.
Term restricted(Term figure, const Terms& conditions);

/// The part of the figure that the rows meeting the conditions make up.
Term shareOf(const Term& figure, const Terms& conditions);

/// One figure over another. Two plain measures are both added up, so that they cover the rows alike.
Term ratioOf(const Schema& schema, const Term& above, const Term& below);

/// The outermost aggregates in the terms, each once.
Terms aggregatesIn(const Terms& terms);

} // namespace querent::planner
