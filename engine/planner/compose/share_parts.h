#pragma once

#include "engine/planner/compose/sentence.h"

namespace querent::planner {

/// The places of the conditions that make a share's part. The others, periods above all, narrow the whole.
std::vector<int> partConditions(const Sentence& sentence, int cue, int head);

/// In "what share of customers ordered online in May", all that is said of the orders picks the same
/// customers.
void joinRelatedRows(Sentence& sentence, int head, std::vector<int>& places);

} // namespace querent::planner
