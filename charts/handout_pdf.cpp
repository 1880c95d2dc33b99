#include "charts/chart_image.h"
#include "charts/handout_file.h"
#include "charts/pdf_pages.h"

#include <QBuffer>

#include <algorithm>

namespace querent {
namespace {

using charts::Frame;

/// A4 in the screen's pixels. Its content is laid out larger and then shrunk, since paper is read more
/// closely.
constexpr QSizeF paperSize(794, 1123);
constexpr double paperShrink = 0.7;
constexpr QRectF pageBody(50, 50, paperSize.width() / paperShrink - 100,
                          paperSize.height() / paperShrink - 100);
constexpr double tileGap = 16;
constexpr double tilePadding = 18;

/// A tile whose top left corner is the origin.
struct PrintedTile {
    Frame text{themeOf(Appearance::Light)};
    std::optional<ChartPicture> picture;
    double pictureTop = 0;
    QSizeF size;

    void paint(QPainter& painter, double rowHeight) const
    {
        text.paint(painter);
        if (picture) {
            painter.translate(0, pictureTop);
            picture->paint(painter);
            painter.translate(0, -pictureTop);
        }
        painter.setPen(text.theme().line);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(0, 0, size.width(), rowHeight), 10, 10);
    }
};

Result<PrintedTile> printTile(const HandoutTile& tile, const std::stop_token& stop)
{
    const double width = tile.wide ? pageBody.width() : (pageBody.width() - tileGap) / 2;
    PrintedTile printed;
    QRectF area(tilePadding, tilePadding, width - 2 * tilePadding, 0);
    printed.text.writeAtTop(area, tile.question, {themeFont(13)}, 2);
    printed.text.writeAtTop(area, tile.headline, {themeFont(17, QFont::DemiBold), &Theme::ink}, 4);
    if (tile.picture) {
        auto picture = drawChart(*tile.picture, {{width, 320}}, stop);
        if (!picture)
            return picture.error();
        printed.pictureTop = area.top();
        area.setTop(area.top() + picture->size.height() + 4);
        printed.picture = std::move(*picture);
    }
    for (const QString& takeaway : tile.takeaways)
        printed.text.writeAtTop(area, takeaway, {themeFont(13), &Theme::ink}, 5);
    for (const QString& caution : tile.cautions)
        printed.text.writeAtTop(area, caution, {themeFont(12), &Theme::caution}, 5);
    printed.size = {width, area.top() + tilePadding / 2};
    return printed;
}

/// Starts at `top`, or on a new page if the row does not fit there. Gives where the next row may start.
double paintRow(const std::vector<PrintedTile>& row, double top, bool isFirst, charts::PdfPages& pages)
{
    const double height =
        std::ranges::max(row, {}, [](const PrintedTile& t) { return t.size.height(); }).size.height();
    if (top + height > pageBody.bottom() && !isFirst) {
        pages.turnPage();
        top = pageBody.top();
    }
    const double scale = std::min(1.0, (pageBody.bottom() - top) / height);
    QPainter& painter = pages.painter();
    painter.save();
    painter.translate(pageBody.left(), top);
    painter.scale(scale, scale);
    for (const PrintedTile& tile : row) {
        tile.paint(painter, height);
        painter.translate(tile.size.width() + tileGap, 0);
    }
    painter.restore();
    return top + height * scale + tileGap;
}

Status paintPages(const Handout& handout, QIODevice& output, const std::stop_token& stop)
{
    charts::PdfPages pages(output, handout.title, paperSize);
    pages.painter().scale(paperShrink, paperShrink);
    Frame heading(themeOf(Appearance::Light));
    QRectF area = pageBody;
    heading.writeAtTop(area, handout.title, {themeFont(28, QFont::DemiBold), &Theme::ink}, 4);
    heading.writeAtTop(area, handout.subtitle, {themeFont(14)}, 20);
    heading.paint(pages.painter());

    double top = area.top();
    for (const std::vector<std::size_t>& places : handout.rows()) {
        std::vector<PrintedTile> row;
        for (const std::size_t place : places) {
            auto tile = printTile(handout.tiles[place], stop);
            if (!tile)
                return tile.error();
            row.push_back(std::move(*tile));
        }
        top = paintRow(row, top, places.front() == 0, pages);
    }
    return Done{};
}

} // namespace

Result<QByteArray> handoutPdf(const Handout& handout, const std::stop_token& stop)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Status painted = paintPages(handout, buffer, stop);
    return painted ? Result<QByteArray>(buffer.data()) : painted.error();
}

} // namespace querent
