#include "charts/chart_image.h"

#include "charts/chart.h"
#include "engine/core/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGraphicsScene>
#include <QPainter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace querent {
namespace {

void paintScene(QGraphicsScene& scene, QPaintDevice& device)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(scene.sceneRect(), colours().surface);
    scene.render(&painter, scene.sceneRect(), scene.sceneRect());
}

QByteArray sceneAsPng(QGraphicsScene& scene)
{
    constexpr double sharpness = 1.5;
    QImage image((scene.sceneRect().size() * sharpness).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(colours().surface);
    paintScene(scene, image);
    QBuffer buffer;
    constexpr int quickCompression = 80;
    image.save(&buffer, "PNG", quickCompression);
    return buffer.data();
}

QByteArray sceneAsSvg(QGraphicsScene& scene, const QString& title)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(scene.sceneRect().size().toSize());
    svg.setViewBox(scene.sceneRect());
    svg.setResolution(96);
    // Qt writes the title as it is given.
    svg.setTitle(title.toHtmlEscaped());
    svg.setDescription("Querent");
    paintScene(scene, svg);
    return buffer.data();
}

} // namespace

Status saveChartImage(const ChartSpec& spec, const QString& path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg")
        return Error{Tr::tr("A chart is saved as .png or .svg, and %1 is neither.").arg(path)};

    QGraphicsScene scene;
    const std::unique_ptr<charts::Chart> chart = charts::makeChart(spec);
    if (!chart)
        return Error{Tr::tr("This answer is a table, so there is no chart to save.")};
    scene.addItem(chart.get());
    chart->fit({960, spec.type == ChartType::Number ? 320.0 : 540.0});
    scene.setSceneRect(chart->geometry());

    const QByteArray bytes = format == "png" ? sceneAsPng(scene) : sceneAsSvg(scene, spec.title);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return Error{Tr::tr("Cannot save the chart as %1: %2").arg(path, file.errorString())};
    return Done{};
}

} // namespace querent
