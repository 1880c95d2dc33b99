#pragma once

#include "engine/planner/link/lexicon.h"

namespace querent::planner {

/// Reads each term's definition as the planner would read a question. Later terms may use earlier ones.
void learnGlossary(Lexicon& lexicon);

} // namespace querent::planner
