#pragma once

#include "engine/eval/cases.h"

namespace querent::eval {

constexpr int variationsOfSeed = 6;

struct Expansion {
    /// Each seed and then its variations, as the text of a golden set.
    QByteArray lines;
    int seeds = 0;
    int cases = 0;
};

/// Gives each seed question three paraphrases, a change of year and two typos; more paraphrases stand in for
/// any that cannot be made. `options.model` writes the paraphrases, unless it is "none". Cases of SQL are
/// kept as they are, and earlier variations are made afresh. `folder` is where the lines will be kept.
Result<Expansion> expandSeeds(const GoldenSet& set, const QString& folder, const AskOptions& options,
                              const std::stop_token& stop = {});

} // namespace querent::eval
