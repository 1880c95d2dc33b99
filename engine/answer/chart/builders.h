#pragma once

#include "engine/answer/chart/columns.h"

/// Each fills in a spec's title, caption, axes and series.
namespace querent::chart {

/// Bars, lines, areas, pies, heat maps, and histograms of a result that is in bands already.
ChartSpec plotAlongAxis(const ResultView& view, const ChartChoice& choice, const Columns& columns);

ChartSpec plotBoxes(const ResultView& view, const ChartChoice& choice, const Columns& columns);

/// Counts a measure's values in bands of a round width.
ChartSpec plotBands(const ResultView& view, std::size_t measure);

/// A series for each of the dimension's values, with no points yet, and the series that each row belongs to.
std::vector<std::size_t> addSeriesOf(ChartSpec& spec, const ResultView& view, Dimension dimension);

} // namespace querent::chart
