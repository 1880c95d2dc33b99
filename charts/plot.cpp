#include "charts/plot.h"

#include "charts/bottom_axis.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QAbstractBarSeries>
#include <QBarSet>
#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <limits>

namespace querent::charts {
namespace {

Range extentOf(const ChartSpec& spec, qreal (QPointF::*coordinate)() const)
{
    Range range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const ChartSeries& series : spec.series) {
        for (const QPointF& point : series.points) {
            const double value = (point.*coordinate)();
            range = {std::min(range.low, value), std::max(range.high, value)};
        }
    }
    return range;
}

} // namespace

Plot::Plot(ChartSpec spec) : Chart(std::move(spec)), m_across(new QValueAxis), m_up(new QValueAxis)
{
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setVisible(false);
        axis->setTickCount(2);
        addAxis(axis, axis == m_up ? Qt::AlignLeft : Qt::AlignBottom);
    }
}

void Plot::add(QAbstractSeries* series)
{
    addSeries(series);
    series->attachAxis(m_across);
    series->attachAxis(m_up);
}

void Plot::addBars(QAbstractBarSeries* bars, double width)
{
    for (const ChartSeries& series : spec().series) {
        QList<double> heights(spec().x.categories.size());
        for (const QPointF& point : series.points)
            heights[std::lround(point.x())] = point.y();
        auto* set = new QBarSet({});
        set->append(heights);
        set->setColor(seriesColour(bars->count()));
        set->setPen(QPen(Qt::transparent, 0));
        bars->append(set);
    }
    bars->setBarWidth(width);
    add(bars);
}

Range Plot::xExtent() const
{
    return extentOf(spec(), &QPointF::x);
}

Range Plot::yExtent() const
{
    return extentOf(spec(), &QPointF::y);
}

Range Plot::categoryRange() const
{
    return {-0.5, spec().x.categories.size() - 0.5};
}

double Plot::groupWidth() const
{
    return std::min(0.72, 0.18 + 0.08 * spec().x.categories.size() * spec().series.size());
}

double Plot::barMiddle(double category, std::size_t series) const
{
    return category + groupWidth() * ((series + 0.5) / spec().series.size() - 0.5);
}

void Plot::arrangeAxes(QRectF area, Range x, Range y, Frame& frame)
{
    const TextStyle style;
    const double titleWidth = spec().y.title.isEmpty() ? 0 : style.height() + 10;
    const Ruler ruler = rulerAround(y, spec().y, std::clamp(static_cast<int>(area.height() / 48), 2, 7));
    const double labelsWidth = style.widest(tickTexts(ruler.ticks)) + 8;

    QRectF plot = area.adjusted(titleWidth + labelsWidth, style.height() + 2, 0, 0);
    plot = writeBottomAxis(plot, area, x, spec().x, frame);
    place(plot, x, ruler.range);

    for (const Tick& tick : ruler.ticks) {
        const double level = toPixel({0, tick.value}).y();
        frame.rule({plot.left(), level, plot.right(), level},
                   tick.value == 0 ? colours().faint : colours().line);
        frame.write({tick.text}, {plot.left() - 8, level}, Qt::AlignRight);
    }
    // A title too long for the axis is left out, not cut: the chart's own title names the measure too.
    if (style.width(spec().y.title) <= plot.height() + 2 * style.height()) {
        frame.write(style.wrap(spec().y.title, area.height(), 1),
                    {plot.left() - labelsWidth - titleWidth, plot.center().y()}, Qt::AlignTop, style, -90);
    }
}

void Plot::place(QRectF plot, Range across, Range up)
{
    const double wider = across.span() * bleed() / plot.width();
    const double taller = up.span() * bleed() / plot.height();
    m_across->setRange(across.low - wider, across.high + wider);
    m_up->setRange(up.low - taller, up.high + taller);
    setPlotArea(plot.adjusted(-bleed(), -bleed(), bleed(), bleed()));
}

QPointF Plot::toPixel(QPointF value) const
{
    const QRectF plot = plotArea();
    return {std::lerp(plot.left(), plot.right(),
                      (value.x() - m_across->min()) / (m_across->max() - m_across->min())),
            std::lerp(plot.bottom(), plot.top(), (value.y() - m_up->min()) / (m_up->max() - m_up->min()))};
}

QPointF Plot::toValue(QPointF pixel) const
{
    const QRectF plot = plotArea();
    return {std::lerp(m_across->min(), m_across->max(), (pixel.x() - plot.left()) / plot.width()),
            std::lerp(m_up->min(), m_up->max(), (plot.bottom() - pixel.y()) / plot.height())};
}

QString Plot::tipAt(QPointF position) const
{
    return plotArea().contains(position) ? tipFor(toValue(position).x()) : QString();
}

QString Plot::tipFor(double x) const
{
    double nearest = std::numeric_limits<double>::infinity();
    for (const ChartSeries& series : spec().series) {
        for (const QPointF& point : series.points) {
            if (std::abs(point.x() - x) < std::abs(nearest - x))
                nearest = point.x();
        }
    }
    QStringList lines{positionText(nearest, spec().x)};
    for (const ChartSeries& series : spec().series) {
        const auto point = std::ranges::find(series.points, nearest, &QPointF::x);
        if (point != series.points.end())
            lines << Tr::tr("%1: %2").arg(series.name, formatNumber(point->y(), spec().y.unit));
    }
    return lines.join('\n');
}

} // namespace querent::charts
