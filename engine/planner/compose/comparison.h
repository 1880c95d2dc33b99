#pragma once

#include "engine/planner/compose/sentence.h"

namespace querent::planner {

struct Bound {
    Op op = Op::Equal;
    Term value;
};

/// Finds what the bounds at these places are bounds of, folds them into a condition, and gives its place.
int foldComparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
                   std::optional<Term> subject = {});

} // namespace querent::planner
