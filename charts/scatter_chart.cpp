#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QScatterSeries>

namespace querent::charts {
namespace {

class ScatterChart : public Plot {
public:
    explicit ScatterChart(ChartSpec spec) : Plot(std::move(spec))
    {
        for (std::size_t index = 0; index < this->spec().series.size(); ++index) {
            const QList<QPointF>& points = this->spec().series[index].points;
            const bool crowded = points.size() > 150;
            QColor colour = seriesColour(index);
            colour.setAlphaF(crowded ? 0.45F : 0.8F);
            auto* dots = new QScatterSeries;
            dots->setMarkerSize(crowded ? 6 : 9);
            dots->setBrush(colour);
            dots->setPen(Qt::NoPen);
            dots->replace(points);
            add(dots);
        }
    }

    QString tipAt(QPointF position) const override
    {
        double least = 14;
        QString tip;
        for (const ChartSeries& series : spec().series) {
            for (const QPointF& point : series.points) {
                if (const double distance = QLineF(toPixel(point), position).length(); distance < least) {
                    least = distance;
                    tip = describe(series, point);
                }
            }
        }
        return tip;
    }

private:
    double bleed() const override { return 5; }

    void arrange(QRectF area, Frame& frame) override
    {
        const Range x = spec().x.scale == ChartAxis::Scale::Categories ? categoryRange() : padded(xExtent());
        arrangeAxes(area, x, padded(yExtent()), frame);
    }

    /// Leaves some room around the dots, but adds no negative side to positive data.
    static Range padded(Range range)
    {
        const double margin = range.span() > 0 ? range.span() / 40 : std::max(std::abs(range.low) / 1e6, 0.5);
        return {range.low >= 0 ? std::max(range.low - margin, 0.0) : range.low - margin, range.high + margin};
    }

    QString describe(const ChartSeries& series, QPointF point) const
    {
        QStringList lines{Tr::tr("%1: %2").arg(spec().x.title, positionText(point.x(), spec().x)),
                          Tr::tr("%1: %2").arg(spec().y.title, formatNumber(point.y(), spec().y.unit))};
        if (spec().series.size() > 1)
            lines.prepend(series.name);
        return lines.join('\n');
    }
};

} // namespace

std::unique_ptr<Chart> makeScatterChart(ChartSpec spec)
{
    return std::make_unique<ScatterChart>(std::move(spec));
}

} // namespace querent::charts
