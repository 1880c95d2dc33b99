#pragma once

#include "engine/pipeline/answer.h"

namespace querent::service {

/// Programs ask the same things again and again, and imported files do not change under an open dataset. So
/// its latest verdicts and small results are kept. Any other dataset is given back as it is.
DatasetHandle withRecentResults(const DatasetHandle& dataset);

/// It is whole, and its SQL will give the same rows for as long as its dataset is current.
bool staysTrue(const Answer& answer);

/// About how much memory its cells take.
qsizetype bytesOf(const ResultTable& table);

} // namespace querent::service
