#pragma once

#include "engine/answer/chart_spec.h"

namespace querent::charts {

struct Range {
    double low = 0;
    double high = 0;

    double span() const { return high - low; }
    Range with(double value) const { return {std::min(low, value), std::max(high, value)}; }
};

struct Tick {
    double value = 0;
    QString text;
};

struct Ruler {
    Range range;
    std::vector<Tick> ticks;
};

/// Round ticks, with the range widened to the first and the last of them.
Ruler rulerAround(Range data, const ChartAxis& axis, int mostSteps);

/// Round numbers, or starts of calendar periods, that lie within the range.
std::vector<Tick> ticksWithin(Range range, const ChartAxis& axis, int mostSteps);

/// A position on an axis in full: a category, a date or a number.
QString positionText(double position, const ChartAxis& axis);

} // namespace querent::charts
