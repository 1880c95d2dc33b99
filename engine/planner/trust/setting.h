#pragma once

#include "engine/planner/reading.h"

namespace querent::planner {

/// What else the data offered for a reading's words and figures: the columns that it did not take.
QStringList settingOf(const Schema& schema, const Lattice& lattice, const Reading& reading);

} // namespace querent::planner
