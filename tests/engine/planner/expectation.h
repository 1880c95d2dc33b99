#pragma once

#include "engine/pipeline/answer.h"

namespace querent::test {

/// How an answer falls short of one expectation of a case, or nothing. data/README.md gives the forms.
QString shortfall(const Answer& answer, const QString& expectation);

/// The first choice or alternative reading that an answer offers but that gets no answer itself, or nothing.
QString brokenOffer(const Answer& answer, const PlanHandle& previous);

} // namespace querent::test
