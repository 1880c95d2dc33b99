#pragma once

#include "engine/planner/compose/sentence.h"
#include "engine/planner/plan.h"

namespace querent::planner {

/// Whether the sentence edits the last plan, as against starting afresh.
bool followsUp(const Sentence& sentence, const Plan& previous);

/// "Who was the seller?", after an answer of one row.
bool asksOfOneRow(const Sentence& sentence, const Plan& previous);

/// Whether the sentence means nothing as a first question: "only 2024", "which of those…".
bool needsEarlierQuestion(const Sentence& sentence);

/// The same doubt from the words alone, for a question that may not compose. It errs towards yes.
bool mayPointBack(const Lattice& lattice);

/// The last plan's draft with the sentence's changes.
Draft followUp(const Sentence& sentence, const Plan& previous);

/// The part of that which picks rows. `subject` is what the last answer was about.
void editConditions(const Sentence& sentence, const Draft& said, const Plan& previous,
                    const std::optional<Term>& subject, Draft& draft);

/// "How many", of whatever is being talked about.
bool isBareCount(const Term& term);

/// The answer is the highest or the lowest of a measure, and no more.
bool isOneExtreme(const Plan& plan);

} // namespace querent::planner
