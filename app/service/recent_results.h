#pragma once

#include "engine/pipeline/dataset.h"

namespace querent::service {

/// Programs ask the same things again and again, and imported files do not change under an open dataset. So
/// its latest verdicts and small results are kept. Any other dataset is given back as it is.
DatasetHandle withRecentResults(const DatasetHandle& dataset);

} // namespace querent::service
