#pragma once

#include "engine/eval/consult.h"
#include "engine/eval/gold.h"
#include "engine/eval/run.h"

namespace querent::eval {

/// Has a model score an answer's relevance in the place of the rules, and give its opinion of a near miss,
/// which changes no score. Where the model fails, relevance has no score.
void judgeCase(CaseResult& result, const Consultation& consultation, const Gold& gold, const Answer& answer);

} // namespace querent::eval
