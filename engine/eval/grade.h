#pragma once

#include "engine/eval/gold.h"
#include "engine/eval/run.h"

namespace querent::eval {

/// Scores an answer without a model.
CaseResult grade(const Case& golden, const Gold& gold, const Answer& answer, int tablesRetrieved);

CaseResult brokenCase(const Case& golden, const Error& why);

} // namespace querent::eval
