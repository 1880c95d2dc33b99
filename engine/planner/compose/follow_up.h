#pragma once

#include "engine/planner/compose/sentence.h"
#include "engine/planner/plan.h"

namespace querent::planner {

/// Whether the sentence edits the last plan, as against starting afresh.
bool followsUp(const Sentence& sentence, const Plan& previous);

/// The last plan's draft with the sentence's changes.
Draft followUp(const Sentence& sentence, const Plan& previous);

} // namespace querent::planner
