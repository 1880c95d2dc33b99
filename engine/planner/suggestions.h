#pragma once

#include "engine/planner/link/lexicon.h"
#include "engine/planner/plan.h"
#include "engine/planner/planner.h"

namespace querent::planner {

/// Questions that may be worth asking, the best first. The caller drops those that cannot be planned.
QStringList firstIdeas(const Lexicon& lexicon);
QStringList followUpIdeas(const Lexicon& lexicon, const Plan& previous);

/// Names, values and phrases that the last words typed may be the start of.
std::vector<Completion> completions(const Lexicon& lexicon, const QString& typed);

} // namespace querent::planner
