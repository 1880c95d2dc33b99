#pragma once

#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// A period as two dates. "March" becomes the last March in the data; days of the week cannot be pinned.
std::optional<Term> pinned(const Schema& schema, const Term& period);

/// The two periods have no day in common.
bool areApart(const Term& left, const Term& right);
/// The period as long as this one that comes just before it, or the same one a year earlier.
Term precedingPeriod(const Term& period, bool yearEarlier);

} // namespace querent::planner
