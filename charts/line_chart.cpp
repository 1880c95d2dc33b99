#include "charts/line_chart.h"

#include "charts/chart_types.h"

#include <QLineSeries>

namespace querent::charts {

LineChart::LineChart(ChartSpec spec) : Plot(std::move(spec))
{
    constexpr qsizetype mostMarked = 40;
    // Qt strokes a jagged path many times faster with a pen of one pixel.
    constexpr qsizetype mostThick = 400;
    std::size_t index = 0;
    for (const ChartSeries& series : this->spec().series) {
        auto* line = new QLineSeries;
        line->replace(series.points);
        line->setPen(QPen(seriesColour(index++), series.points.size() > mostThick ? 1 : 2, Qt::SolidLine,
                          Qt::RoundCap, Qt::RoundJoin));
        line->setPointsVisible(series.points.size() <= mostMarked);
        line->setMarkerSize(series.points.size() == 1 ? 4 : 2.5);
        add(line);
    }
}

void LineChart::arrange(QRectF area, Frame& frame)
{
    arrangeAxes(area, positionRange(), valueRange(), frame);
}

Range LineChart::valueRange() const
{
    const Range values = yExtent();
    return values.span() * 2 > values.withZero().span() ? values.withZero() : values;
}

Range LineChart::positionRange() const
{
    if (spec().x.scale == ChartAxis::Scale::Categories)
        return categoryRange();
    const Range positions = xExtent();
    const double margin = positions.span() > 0 ? positions.span() / 60 : 0.5;
    return {positions.low - margin, positions.high + margin};
}

std::unique_ptr<Chart> makeLineChart(ChartSpec spec)
{
    return std::make_unique<LineChart>(std::move(spec));
}

} // namespace querent::charts
