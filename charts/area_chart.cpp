#include "charts/chart_types.h"
#include "charts/line_chart.h"

#include <QAreaSeries>
#include <QLineSeries>

namespace querent::charts {
namespace {

/// Lines that are filled down to zero. They are not stacked, so each reads against the axis.
class AreaChart : public LineChart {
public:
    explicit AreaChart(ChartSpec spec) : LineChart(std::move(spec))
    {
        for (std::size_t index = 0; index < this->spec().series.size(); ++index)
            fill(this->spec().series[index].points, seriesColour(index));
    }

private:
    Range valueRange() const override { return yExtent().withZero(); }

    void fill(const QList<QPointF>& points, QColor colour)
    {
        if (points.isEmpty())
            return;
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->upperSeries()->replace(points);
        area->lowerSeries()->replace({{points.first().x(), 0}, {points.last().x(), 0}});
        colour.setAlphaF(spec().series.size() == 1 ? 0.18F : 0.1F);
        area->setBrush(colour);
        area->setPen(QPen(Qt::transparent, 0));
        add(area);
    }
};

} // namespace

std::unique_ptr<Chart> makeAreaChart(ChartSpec spec)
{
    return std::make_unique<AreaChart>(std::move(spec));
}

} // namespace querent::charts
