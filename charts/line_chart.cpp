#include "charts/line_chart.h"

#include "charts/chart_types.h"

#include <QLineSeries>
#include <QScatterSeries>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace querent::charts {
namespace {

std::vector<ChartSeries> piledUp(std::vector<ChartSeries> layers)
{
    std::map<double, double> tops;
    for (ChartSeries& layer : layers) {
        for (QPointF& point : layer.points)
            point.setY(tops[point.x()] += point.y());
    }
    return layers;
}

} // namespace

LineChart::LineChart(ChartSpec given, const Theme& theme)
    : Plot(std::move(given), theme), m_lines(spec().stacked ? piledUp(spec().series) : spec().series)
{
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        for (const QList<QPointF>& part : unbrokenParts(m_lines[index]))
            addLine(part, m_lines[index].points.size(), theme.series(index));
    }
}

QList<QList<QPointF>> LineChart::unbrokenParts(const ChartSeries& line)
{
    QList<QList<QPointF>> parts;
    const auto gapsBefore = [&](QPointF point) {
        return std::ranges::lower_bound(line.gapsAfter, point.x());
    };
    for (const QPointF point : line.points) {
        if (parts.isEmpty() || gapsBefore(point) != gapsBefore(parts.last().last()))
            parts.emplace_back();
        parts.last() << point;
    }
    return parts;
}

void LineChart::addLine(const QList<QPointF>& points, qsizetype pointsInAll, QColor colour)
{
    constexpr qsizetype mostMarked = 40;
    // Qt strokes a jagged path many times faster with a pen of one pixel.
    constexpr qsizetype mostThick = 400;
    // Qt draws nothing for a line of one point.
    QXYSeries* line = points.size() == 1 ? static_cast<QXYSeries*>(new QScatterSeries) : new QLineSeries;
    line->replace(points);
    line->setBrush(colour);
    line->setPen(QPen(colour, pointsInAll > mostThick || spec().stacked ? 1 : 2, Qt::SolidLine, Qt::RoundCap,
                      Qt::RoundJoin));
    line->setPointsVisible(points.size() == 1 || (pointsInAll <= mostMarked && !spec().stacked));
    line->setMarkerSize(points.size() == 1 ? 5 : 2.5);
    add(line);
}

void LineChart::arrange(QRectF area, Frame& frame)
{
    Plot::arrange(area, frame);
    addSpots();
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const QList<QList<QPointF>> parts = unbrokenParts(m_lines[index]);
        for (qsizetype part = 1; part < parts.size(); ++part) {
            QPen dashes(inks().series(index), 1);
            dashes.setDashPattern({2, 4});
            frame.shape(pathOf(QLineF(toPixel(parts[part - 1].last()), toPixel(parts[part].first()))),
                        Qt::transparent, dashes);
        }
    }
}

void LineChart::addSpots()
{
    std::set<double> positions;
    for (const ChartSeries& line : m_lines) {
        for (const QPointF point : line.points)
            positions.insert(point.x());
    }
    const Range all = positionRange();
    double from = all.low;
    for (auto x = positions.begin(); x != positions.end(); ++x) {
        const double to = std::next(x) == positions.end() ? all.high : std::midpoint(*x, *std::next(x));
        addSpot(pathOf(columnBetween(std::exchange(from, to), to)), {QPointF(*x, 0)});
    }
}

std::optional<QRectF> LineChart::windowOf(QRectF pixels) const
{
    return spec().x.scale == ChartAxis::Scale::Categories ? std::nullopt : std::optional(toValues(pixels));
}

Range LineChart::valueRange() const
{
    const Range values = extentOf(m_lines, &QPointF::y);
    return values.span() * 2 > values.with(0).span() ? values.with(0) : values;
}

Range LineChart::positionRange() const
{
    if (spec().x.scale == ChartAxis::Scale::Categories)
        return Plot::positionRange();
    const Range positions = extentOf(m_lines, &QPointF::x);
    const double aroundOne = spec().x.scale == ChartAxis::Scale::Dates ? 30'000 : 0.5;
    const double margin = positions.span() > 0 ? positions.span() / 60 : aroundOne;
    return {positions.low - margin, positions.high + margin};
}

std::unique_ptr<Chart> makeLineChart(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<LineChart>(std::move(spec), theme);
}

} // namespace querent::charts
