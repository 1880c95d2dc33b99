#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QScatterSeries>

#include <algorithm>

namespace querent::charts {
namespace {

class ScatterChart : public Plot {
public:
    ScatterChart(ChartSpec given, const Theme& theme) : Plot(std::move(given), theme)
    {
        for (std::size_t index = 0; index < spec().series.size(); ++index) {
            const QList<QPointF>& points = spec().series[index].points;
            const bool crowded = points.size() > 150;
            QColor colour = inks().series(index);
            colour.setAlphaF(crowded ? 0.45F : 0.8F);
            auto* dots = new QScatterSeries;
            dots->setMarkerSize(crowded ? 6 : 9);
            dots->setBrush(colour);
            dots->setPen(Qt::NoPen);
            dots->replace(points);
            add(dots);
        }
    }

    QString describe(const ChartPick& pick) const override
    {
        QStringList lines{Tr::tr("%1: %2").arg(spec().x.title, positionText(pick.point.x(), spec().x)),
                          Tr::tr("%1: %2").arg(spec().y.title, formatNumber(pick.point.y(), spec().y.unit))};
        if (hasLegend())
            lines.prepend(spec().series[*pick.series].name);
        return lines.join('\n');
    }

    std::optional<QRectF> windowOf(QRectF pixels) const override { return toValues(pixels); }

private:
    double bleed() const override { return 5; }
    Range positionRange() const override { return padded(extentOf(spec().series, &QPointF::x)); }
    Range valueRange() const override { return padded(extentOf(spec().series, &QPointF::y)); }

    void arrange(QRectF area, Frame& frame) override
    {
        Plot::arrange(area, frame);
        for (std::size_t index = 0; index < spec().series.size(); ++index) {
            QList<QPointF> points = spec().series[index].points;
            std::ranges::sort(points, {}, &QPointF::x);
            for (const QPointF point : points)
                addSpot(circleAround(toPixel(point), 8), {point, index});
        }
    }

    /// Leaves some room around the dots, but adds no negative side to positive data.
    static Range padded(Range range)
    {
        const double margin = range.span() > 0 ? range.span() / 40 : std::max(std::abs(range.low) / 1e6, 0.5);
        return {range.low >= 0 ? std::max(range.low - margin, 0.0) : range.low - margin, range.high + margin};
    }
};

} // namespace

std::unique_ptr<Chart> makeScatterChart(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<ScatterChart>(std::move(spec), theme);
}

} // namespace querent::charts
