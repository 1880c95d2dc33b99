#pragma once

#include "engine/planner/planner.h"

namespace querent::planner {

/// How likely a reading with this evidence is to be right, from 0 to 1.
double trustIn(const Evidence& evidence, const QHash<QString, double>& weights);

} // namespace querent::planner
