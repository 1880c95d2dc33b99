#pragma once

#include "charts/frame.h"
#include "engine/answer/chart_spec.h"
#include "engine/core/result.h"

#include <QImage>
#include <QPicture>

#include <stop_token>

/// Charts outside the window. All of this needs a QApplication, but no display. Any thread may call it: Qt
/// Charts works only on the application's thread, so that part is done there, and its event loop must be
/// running.
namespace querent {

enum class ImageFormat { Png, Svg, Pdf };

struct ChartLook {
    /// The chart grows taller where its labels need that, and a table takes only the height of its rows.
    QSizeF size{960, 540};
    /// A file is light whatever the window is, because it will be printed or pasted onto white.
    Appearance appearance = Appearance::Light;
};

/// A chart that has been laid out, and no longer needs Qt Charts.
struct ChartPicture {
    QString title;
    QSizeF size;
    charts::Frame frame;
    QPicture series;

    void paint(QPainter& painter) const;
    QImage pixels() const;
    QByteArray encoded(ImageFormat format) const;
};

Result<ChartPicture> drawChart(const ChartSpec& spec, const ChartLook& look = {},
                               const std::stop_token& stop = {});

Result<QByteArray> chartImage(const ChartSpec& spec, ImageFormat format, const ChartLook& look = {},
                              const std::stop_token& stop = {});

/// The format that a path's ending names. The error lists the endings that there are.
Result<ImageFormat> imageFormatOf(const QString& path);

/// An earlier file is replaced whole or left as it was.
Status saveChartImage(const ChartSpec& spec, const QString& path, const std::stop_token& stop = {});

} // namespace querent
