#pragma once

#include "engine/answer/chart_spec.h"

#include <QRectF>

/// Cuts a chart down to what can be read. Each limit gives a caption if it left anything out.
namespace querent {

/// Keeps the largest series, largest first unless their order is to stay. A stack ends with the sum of the
/// rest.
QString limitSeries(ChartSpec& spec, bool keepOrder);

/// Thins lines and scatters.
QString limitPoints(ChartSpec& spec);

/// Keeps the first categories. With `sumTail`, the last one is the sum of all the rest.
QString limitCategories(ChartSpec& spec, bool sumTail);

/// By name, or by the sum of all series.
void sortCategories(ChartSpec& spec, ChartChoice::Order order);

/// The points of a line or scatter that lie in a window of values, with those that thinning had left out.
ChartSpec zoomedTo(ChartSpec spec, const QRectF& window);

} // namespace querent
