#include "charts/chart_types.h"
#include "charts/line_chart.h"

#include <QAreaSeries>
#include <QLineSeries>

namespace querent::charts {
namespace {

/// Lines that are filled down to zero, or in a stack to the line below.
class AreaChart : public LineChart {
public:
    AreaChart(ChartSpec given, const Theme& theme) : LineChart(std::move(given), theme)
    {
        QList<QList<QPointF>> below;
        for (std::size_t index = 0; index < lines().size(); ++index) {
            const QList<QList<QPointF>> parts = unbrokenParts(lines()[index]);
            for (qsizetype part = 0; part < parts.size(); ++part) {
                const QList<QPointF> zero{{parts[part].first().x(), 0}, {parts[part].last().x(), 0}};
                fill(parts[part], below.value(part, zero), theme.series(index));
            }
            if (spec().stacked && !parts.isEmpty())
                below = parts;
        }
    }

private:
    Range valueRange() const override { return extentOf(lines(), &QPointF::y).with(0); }

    void fill(const QList<QPointF>& top, const QList<QPointF>& bottom, QColor colour)
    {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->upperSeries()->replace(top);
        area->lowerSeries()->replace(bottom);
        colour.setAlphaF(spec().stacked ? 0.7F : lines().size() == 1 ? 0.18F : 0.1F);
        area->setBrush(colour);
        area->setPen(QPen(Qt::transparent, 0));
        add(area);
    }
};

} // namespace

std::unique_ptr<Chart> makeAreaChart(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<AreaChart>(std::move(spec), theme);
}

} // namespace querent::charts
