#include "charts/plot.h"

#include "charts/axis_labels.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QValueAxis>

#include <algorithm>
#include <cmath>
#include <limits>

namespace querent::charts {
namespace {

constexpr int fewestSteps = 2;
constexpr int mostValueSteps = 7;
constexpr double tickGap = 8;

} // namespace

Range extentOf(const std::vector<ChartSeries>& series, qreal (QPointF::*coordinate)() const)
{
    Range range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const ChartSeries& one : series) {
        for (const QPointF& point : one.points)
            range = range.with((point.*coordinate)());
    }
    return range;
}

Plot::Plot(ChartSpec spec, const Theme& theme)
    : Chart(std::move(spec), theme), m_across(new QValueAxis), m_up(new QValueAxis)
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

Range Plot::positionRange() const
{
    return {-0.5, spec().x.categories.size() - 0.5};
}

double Plot::titleWidth() const
{
    return spec().y.title.isEmpty() ? 0 : TextStyle().height() + 10;
}

double Plot::ticksWidth() const
{
    // The widest at any height, because the height that the chart needs depends on it.
    const Range values = valueRange();
    QStringList texts;
    for (int steps = fewestSteps; steps <= mostValueSteps; ++steps)
        texts << tickTexts(rulerAround(values, spec().y, steps).ticks);
    texts.removeDuplicates();
    return TextStyle().widest(texts) + tickGap;
}

double Plot::heightNeeded(double width) const
{
    constexpr double leastPlotHeight = 110;
    const double left = titleWidth() + ticksWidth();
    return leastPlotHeight + BottomAxis(spec().x, width - left, left).height();
}

void Plot::arrange(QRectF area, Frame& frame)
{
    const TextStyle style;
    const double left = titleWidth() + ticksWidth();
    const QRectF plot = BottomAxis(spec().x, area.width() - left, left)
                            .write(area.adjusted(left, style.height() + 2, 0, 0), positionRange(), frame);
    const Ruler ruler =
        rulerAround(valueRange(), spec().y,
                    std::clamp(static_cast<int>(plot.height() / 32), fewestSteps, mostValueSteps));
    place(plot, positionRange(), ruler.range);

    for (const Tick& tick : ruler.ticks) {
        const double level = toPixel({0, tick.value}).y();
        frame.rule({plot.left(), level, plot.right(), level}, tick.value == 0 ? inks().faint : inks().line);
        frame.write({tick.text}, {plot.left() - tickGap, level}, Qt::AlignRight);
    }
    // A title too long for the axis is left out, not cut: the chart's own title names the measure too.
    if (!spec().y.title.isEmpty() && style.width(spec().y.title) <= plot.height())
        frame.write({spec().y.title}, {plot.left() - left, plot.center().y()}, Qt::AlignTop, style, -90);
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
    const double up = (value.y() - m_up->min()) / (m_up->max() - m_up->min());
    return {std::lerp(plot.left(), plot.right(),
                      (value.x() - m_across->min()) / (m_across->max() - m_across->min())),
            std::lerp(plot.bottom(), plot.top(), m_up->isReverse() ? 1 - up : up)};
}

QRectF Plot::toValues(QRectF pixels) const
{
    const QRectF plot = plotArea();
    const auto valueAt = [&](QPointF pixel) {
        return QPointF(std::lerp(m_across->min(), m_across->max(), (pixel.x() - plot.left()) / plot.width()),
                       std::lerp(m_up->min(), m_up->max(), (plot.bottom() - pixel.y()) / plot.height()));
    };
    return QRectF(valueAt(pixels.topLeft()), valueAt(pixels.bottomRight())).normalized();
}

QRectF Plot::columnBetween(double from, double to) const
{
    return {QPointF(toPixel({from, 0}).x(), plotArea().top()),
            QPointF(toPixel({to, 0}).x(), plotArea().bottom())};
}

QString Plot::describe(const ChartPick& pick) const
{
    QStringList lines{positionText(pick.point.x(), spec().x)};
    double total = 0;
    for (std::size_t index = 0; index < spec().series.size(); ++index) {
        const ChartSeries& series = spec().series[index];
        const auto point = std::ranges::find(series.points, pick.point.x(), &QPointF::x);
        if (point == series.points.end())
            continue;
        total += point->y();
        if (pick.series.value_or(index) == index)
            lines << Tr::tr("%1: %2").arg(series.name, formatNumber(point->y(), spec().y.unit));
    }
    if (lines.size() == 1)
        lines << Tr::tr("No value");
    else if (spec().stacked && std::ranges::none_of(spec().series, &ChartSeries::hidden))
        lines << Tr::tr("Total: %1").arg(formatNumber(total, spec().y.unit));
    return lines.join('\n');
}

} // namespace querent::charts
