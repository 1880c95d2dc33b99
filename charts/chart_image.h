#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/core/result.h"

namespace querent {

/// Writes a PNG or an SVG, as the path's ending says. Needs a QApplication, but no display.
Status saveChartImage(const ChartSpec& spec, const QString& path);

} // namespace querent
