#pragma once

#include "charts/frame.h"
#include "charts/ticks.h"

namespace querent::charts {

/// Writes an axis along the bottom of `plot`, with nothing outside `bounds`. Gives what is left of `plot`.
QRectF writeBottomAxis(QRectF plot, QRectF bounds, Range range, const ChartAxis& axis, Frame& frame);

QStringList tickTexts(const std::vector<Tick>& ticks);

} // namespace querent::charts
