#pragma once

#include "engine/eval/run.h"

namespace querent::cli {

/// The misses, the changes since an earlier run, the metrics, and last the verdict.
QString runText(const eval::Run& run, const std::optional<eval::Run>& earlier);

} // namespace querent::cli
