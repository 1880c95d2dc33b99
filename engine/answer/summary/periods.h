#pragma once

#include "engine/answer/result_view.h"

namespace querent::summary {

/// The main measure's figures in the order of the first dimension, without those that have no place in it.
std::vector<Figure> courseOf(const ResultView& view);

/// The data covers under nine tenths of the row's period.
bool isPartPeriod(const ResultView& view, Dimension dimension, std::size_t row);
QString partPeriodCaution(const ResultView& view, Dimension dimension, std::size_t row);

} // namespace querent::summary
