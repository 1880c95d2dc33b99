#pragma once

#include "engine/answer/chart_spec.h"

/// Each cuts a chart down to what can be read, and gives a caption if it left anything out.
namespace querent {

/// Keeps the largest series.
QString limitSeries(ChartSpec& spec);

/// Thins lines and scatters.
QString limitPoints(ChartSpec& spec);

/// Keeps the first categories. With `sumTail`, the last one is the sum of all the rest.
QString limitCategories(ChartSpec& spec, qsizetype most, bool sumTail);

} // namespace querent
