#pragma once

#include "engine/planner/plan.h"
#include "engine/planner/planner.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// Other meanings that some words could have had, in the place of `term`.
struct Alternatives {
    Term term;
    std::vector<Choice> choices;
};

/// How the question was read, a part for each figure, group and condition.
std::vector<ReadingPart> readingOf(const Schema& schema, const Plan& plan,
                                   const std::vector<Alternatives>& alternatives);

/// What the query does, in a sentence or two.
QString explanationOf(const Schema& schema, const Plan& plan, const std::vector<int>& joins);

ResultMeaning meaningOf(const Schema& schema, const Plan& plan, bool rowsShared);

} // namespace querent::planner
