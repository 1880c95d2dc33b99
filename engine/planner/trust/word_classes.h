#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/plan.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// What sort of thing the words were taken for, whatever the data: "measure", "value", "count".
QString classOf(const Schema& schema, const Phrase& phrase);

/// The plan's form, whatever the data: "grouped", "sum unsaid", "limit 1". Sorted, with no repeats.
QStringList traitsOf(const Schema& schema, const Plan& plan);

} // namespace querent::planner
