#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/answer/result_view.h"

namespace querent::chart {

/// Gives each period or band that has no row an empty place among categories that are in order.
void leaveRoomForGaps(ChartSpec& spec, const ResultView& view, Dimension axis);

/// Notes where each line skips periods. Where most of it would be gaps, the data is sparse by nature.
void markGaps(ChartSpec& spec);

/// Gives every series a point wherever any has one, as a stack needs. A sum over no rows is zero.
void fillWithZeros(ChartSpec& spec);

} // namespace querent::chart
