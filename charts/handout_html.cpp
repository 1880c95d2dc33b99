#include "charts/chart_image.h"
#include "charts/handout_file.h"
#include "engine/answer/html_text.h"

#include <QFile>

namespace querent {
namespace {

Result<QString> pictureHtml(const HandoutTile& tile, const std::stop_token& stop)
{
    if (!tile.picture)
        return QString();
    const ChartSpec& spec = *tile.picture;
    if (spec.type == ChartType::Table)
        return html::element("h3", spec.title) + html::table(spec.columns)
               + html::element("p", spec.caption, "muted");
    const int width = tile.wide ? 1120 : 552;
    const auto svg = chartImage(spec, ImageFormat::Svg, {QSizeF(width, 340)}, stop);
    return svg ? Result<QString>(html::image("image/svg+xml", *svg, spec.title, width)) : svg.error();
}

} // namespace

Result<QByteArray> handoutHtml(const Handout& handout, const std::stop_token& stop)
{
    QString tiles;
    for (const HandoutTile& tile : handout.tiles) {
        const auto picture = pictureHtml(tile, stop);
        if (!picture)
            return picture.error();
        tiles += (tile.wide ? "<section class=\"wide\">\n" : "<section>\n")
                 + html::element("p", tile.question, "muted") + html::element("h2", tile.headline) + *picture
                 + html::list(tile.takeaways) + html::element("p", tile.cautions.join(' '), "caution")
                 + "</section>\n";
    }
    QFile page(":/handout/page.html");
    page.open(QIODevice::ReadOnly);
    return QString::fromUtf8(page.readAll())
        .arg(handout.title.toHtmlEscaped(), handout.subtitle.toHtmlEscaped(), tiles)
        .toUtf8();
}

} // namespace querent
