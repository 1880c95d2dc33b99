#include "charts/line_chart.h"

#include "charts/chart_types.h"

#include <QLineSeries>
#include <QScatterSeries>

namespace querent::charts {

LineChart::LineChart(ChartSpec spec) : Plot(std::move(spec))
{
    constexpr qsizetype mostMarked = 40;
    // Qt strokes a jagged path many times faster with a pen of one pixel.
    constexpr qsizetype mostThick = 400;
    std::size_t index = 0;
    for (const ChartSeries& series : this->spec().series) {
        // Qt draws nothing for a line of one point.
        QXYSeries* line =
            series.points.size() == 1 ? static_cast<QXYSeries*>(new QScatterSeries) : new QLineSeries;
        line->replace(series.points);
        const QColor colour = seriesColour(index++);
        line->setBrush(colour);
        line->setPen(QPen(colour, series.points.size() > mostThick ? 1 : 2, Qt::SolidLine, Qt::RoundCap,
                          Qt::RoundJoin));
        line->setPointsVisible(series.points.size() <= mostMarked);
        line->setMarkerSize(series.points.size() == 1 ? 7 : 2.5);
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
    const double aroundOne = spec().x.scale == ChartAxis::Scale::Dates ? 30'000 : 0.5;
    const double margin = positions.span() > 0 ? positions.span() / 60 : aroundOne;
    return {positions.low - margin, positions.high + margin};
}

std::unique_ptr<Chart> makeLineChart(ChartSpec spec)
{
    return std::make_unique<LineChart>(std::move(spec));
}

} // namespace querent::charts
