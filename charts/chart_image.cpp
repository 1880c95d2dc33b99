#include "charts/chart_image.h"

#include "charts/chart_types.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGraphicsScene>
#include <QPainter>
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

QImage sceneAsPixels(QGraphicsScene& scene)
{
    constexpr double sharpness = 1.5;
    QImage image((scene.sceneRect().size() * sharpness).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(colours().surface);
    paintScene(scene, image);
    return image;
}

QByteArray asPng(const QImage& image)
{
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

Result<ChartImage> drawChartImage(const ChartSpec& spec, const QString& path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg")
        return Error{Tr::tr("A chart is saved as .png or .svg, and %1 is neither.").arg(path)};

    QGraphicsScene scene;
    const std::unique_ptr<charts::Chart> chart =
        spec.type == ChartType::Table ? charts::makeTableCard(spec) : charts::makeChart(spec);
    if (!chart)
        return Error{Tr::tr("This answer has nothing to draw.")};
    scene.addItem(chart.get());
    // A table grows to the height of its rows.
    chart->fit({960, spec.type == ChartType::Table ? 0.0 : spec.type == ChartType::Number ? 320.0 : 540.0});
    scene.setSceneRect(chart->geometry());

    return format == "png" ? ChartImage{path, sceneAsPixels(scene)}
                           : ChartImage{path, sceneAsSvg(scene, spec.title)};
}

Status ChartImage::save() const
{
    const auto* pixels = std::get_if<QImage>(&picture);
    const QByteArray bytes = pixels ? asPng(*pixels) : std::get<QByteArray>(picture);
    if (const Status saved = saveFile(path, bytes); !saved)
        return Error{Tr::tr("Cannot save the chart as %1: %2").arg(path, saved.error().message)};
    return Done{};
}

Status saveChartImage(const ChartSpec& spec, const QString& path)
{
    const auto image = drawChartImage(spec, path);
    return image ? image->save() : image.error();
}

} // namespace querent
