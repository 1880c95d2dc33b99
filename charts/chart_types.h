#pragma once

#include "charts/chart.h"

namespace querent::charts {

// Each takes a spec with at least one point, all of them finite.
std::unique_ptr<Chart> makeAreaChart(ChartSpec spec);
std::unique_ptr<Chart> makeBarChart(ChartSpec spec);
std::unique_ptr<Chart> makeHistogram(ChartSpec spec);
std::unique_ptr<Chart> makeHorizontalBarChart(ChartSpec spec);
std::unique_ptr<Chart> makeLineChart(ChartSpec spec);
std::unique_ptr<Chart> makePieChart(ChartSpec spec);
std::unique_ptr<Chart> makeScatterChart(ChartSpec spec);

std::unique_ptr<Chart> makeNumberCard(ChartSpec spec);
/// Null for a spec with no columns.
std::unique_ptr<Chart> makeTableCard(ChartSpec spec);

} // namespace querent::charts
