#pragma once

#include "engine/planner/planner.h"

namespace querent::tuning {

/// The planner's likeliest reading of one question, and whether it was right.
struct Example {
    Evidence evidence;
    bool right = false;
    double weight = 1;
    /// Examples of one source are held out together.
    QString source;
};

using Weights = QHash<QString, double>;

/// Logistic regression, with a penalty that leaves most weights at 0. A clue must occur in several sources.
Weights fitWeights(const std::vector<const Example*>& examples);

} // namespace querent::tuning
