#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/core/result.h"

#include <QImage>

#include <variant>

namespace querent {

/// A chart drawn for a file. Any thread may save it.
struct ChartImage {
    QString path;
    /// Pixels, or the text of an SVG.
    std::variant<QImage, QByteArray> picture;

    Status save() const;
};

/// Draws a PNG or an SVG, as the path's ending says. Needs a QApplication and its thread, but no display.
Result<ChartImage> drawChartImage(const ChartSpec& spec, const QString& path);

/// Draws and saves in one step.
Status saveChartImage(const ChartSpec& spec, const QString& path);

} // namespace querent
