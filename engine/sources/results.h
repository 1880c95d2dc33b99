#pragma once

#include "engine/sources/source.h"

#include <limits>

/// What every backend does alike with a query's outcome.
namespace querent {

/// For queries that Querent wrote itself, which only the user's cancel should stop.
inline constexpr QueryLimits noLimits{std::numeric_limits<std::size_t>::max(), std::chrono::hours(24 * 365)};

Error cancelledError();
Error timedOutError(std::chrono::milliseconds limit);

/// Numbers the repeats of a name: "Name", "Name_2".
void makeNamesUnique(ResultTable& table);

} // namespace querent
