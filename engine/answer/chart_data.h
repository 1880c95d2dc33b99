#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/answer/result_view.h"

namespace querent {

/// The series for a choice that chooseChart() made from the same view, or that objectionTo() let pass.
ChartSpec buildChartSpec(const ResultView& view, const ChartChoice& choice);

/// As much of the result as fits in a picture of its table.
ChartSpec buildTableSpec(const ResultView& view, const QString& title, std::size_t mostRows = 20,
                         std::size_t mostColumns = 7);

} // namespace querent
