#pragma once

#include "charts/chart.h"

namespace querent::charts {

// Each takes a spec with at least one point, all of them finite.
std::unique_ptr<Chart> makeAreaChart(ChartSpec spec, const Theme& theme);
/// For histograms too.
std::unique_ptr<Chart> makeBarChart(const ChartSpec& spec, const Theme& theme);
std::unique_ptr<Chart> makeGlyphPlot(ChartSpec spec, const Theme& theme);
std::unique_ptr<Chart> makeHeatMap(ChartSpec spec, const Theme& theme);
std::unique_ptr<Chart> makeHorizontalBarChart(const ChartSpec& spec, const Theme& theme);
std::unique_ptr<Chart> makeLineChart(ChartSpec spec, const Theme& theme);
std::unique_ptr<Chart> makePieChart(ChartSpec spec, const Theme& theme);
std::unique_ptr<Chart> makeScatterChart(ChartSpec spec, const Theme& theme);

std::unique_ptr<Chart> makeNumberCard(ChartSpec spec, const Theme& theme);
/// Null for a spec with no columns.
std::unique_ptr<Chart> makeTableCard(ChartSpec spec, const Theme& theme);

} // namespace querent::charts
