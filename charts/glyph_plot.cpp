#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <cmath>

namespace querent::charts {
namespace {

class GlyphPlot : public Plot {
public:
    GlyphPlot(ChartSpec spec, const Theme& theme) : Plot(std::move(spec), theme) {}

    QString describe(const ChartPick& pick) const override
    {
        QStringList lines{positionText(pick.point.x(), spec().x)};
        for (const auto& [name, value] : spec().glyphs[std::lround(pick.point.x())].readings)
            lines << Tr::tr("%1: %2").arg(name, formatNumber(value, spec().y.unit));
        return lines.join('\n').trimmed();
    }

private:
    Range valueRange() const override
    {
        Range range = extentOf(spec().series, &QPointF::y);
        for (const ChartGlyph& glyph : spec().glyphs) {
            for (const ChartMark& mark : glyph.marks)
                range = range.with(mark.from.y()).with(mark.to.y());
        }
        return range;
    }

    void arrange(QRectF area, Frame& frame) override
    {
        Plot::arrange(area, frame);
        for (int category = 0; category < std::ssize(spec().glyphs); ++category) {
            const QRectF column = columnBetween(category - 0.5, category + 0.5);
            addSpot(pathOf(column), {QPointF(category, 0)});
            for (const ChartMark& mark : spec().glyphs[category].marks)
                draw(mark, column, frame);
        }
    }

    void draw(const ChartMark& mark, QRectF column, Frame& frame) const
    {
        const double half = std::min(column.width() * 0.3, 45.0);
        const auto at = [&](QPointF place) {
            return QPointF(column.center().x() + place.x() * half, toPixel(place).y());
        };
        const QLineF line(at(mark.from), at(mark.to));
        const QPen pen(inks().accent, 1.5);
        switch (mark.shape) {
        case ChartMark::Shape::Line: return frame.shape(pathOf(line), Qt::transparent, pen);
        case ChartMark::Shape::HeavyLine:
            return frame.shape(pathOf(line), Qt::transparent,
                               QPen(inks().accent, 3, Qt::SolidLine, Qt::FlatCap));
        case ChartMark::Shape::Box: return frame.box(QRectF(line.p1(), line.p2()), inks().accentWash, pen);
        case ChartMark::Shape::Dot:
            return frame.shape(circleAround(line.p1(), 2.5), Qt::transparent, QPen(inks().accent, 1));
        }
    }
};

} // namespace

std::unique_ptr<Chart> makeGlyphPlot(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<GlyphPlot>(std::move(spec), theme);
}

} // namespace querent::charts
