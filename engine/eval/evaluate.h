#pragma once

#include "engine/eval/cases.h"
#include "engine/eval/run.h"

#include <limits>

namespace querent::eval {

struct RunOptions {
    /// Its row limit is not used: results are compared whole, unless a case sets a limit.
    AskOptions asking;
    /// The model that judges relevance and near misses, named as for --model.
    QString judge = "none";
    Fractions gates = defaultGates;
    /// Only cases with all of these tags, and at most this many of them.
    QStringList tags;
    std::size_t most = std::numeric_limits<std::size_t>::max();
    /// Cases in hand at once; 0 for one on each core.
    int jobs = 0;
};

/// Called on worker threads, one call at a time.
using CaseProgress = std::function<void(int finished, int total)>;

/// Asks each case with verified answers off, and grades the reply. Each trace is stored; the run is not.
Result<Run> evaluate(Workspace& workspace, const GoldenSet& set, const RunOptions& options,
                     const CaseProgress& progress = {}, const std::stop_token& stop = {});

} // namespace querent::eval
