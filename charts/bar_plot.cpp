#include "charts/bar_plot.h"

#include <QAbstractBarSeries>
#include <QBarSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace querent::charts {

BarPlot::BarPlot(ChartSpec given, const Theme& theme, QAbstractBarSeries* bars)
    : Plot(std::move(given), theme)
{
    for (std::size_t index = 0; index < spec().series.size(); ++index) {
        if (spec().series[index].hidden)
            continue;
        QList<double> heights(spec().x.categories.size());
        for (const QPointF& point : spec().series[index].points)
            heights[std::lround(point.x())] = point.y();
        auto* set = new QBarSet({});
        set->append(heights);
        set->setColor(theme.series(index));
        set->setPen(QPen(Qt::transparent, 0));
        if (spec().x.endsWithRest && spec().series.size() == 1) {
            set->setSelectedColor(theme.faint);
            set->selectBar(set->count() - 1);
        }
        bars->append(set);
    }
    bars->setBarWidth(groupWidth());
    add(bars);
    measureBars();
}

void BarPlot::measureBars()
{
    const double width = groupWidth() / barsAbreast();
    std::vector<Range> stacks(spec().x.categories.size());
    double offset = -groupWidth() / 2;
    for (std::size_t index = 0; index < spec().series.size(); ++index) {
        for (const QPointF& point : spec().series[index].points) {
            Range& stack = stacks[std::lround(point.x())];
            const double base = !spec().stacked ? 0 : point.y() < 0 ? stack.low : stack.high;
            stack = stack.with(base + point.y());
            m_bars.push_back({{point, index},
                              {point.x() + offset, point.x() + offset + width},
                              Range{base, base}.with(base + point.y())});
        }
        offset += spec().stacked || spec().series[index].hidden ? 0 : width;
    }
}

Range BarPlot::valueRange() const
{
    Range range;
    for (const Bar& bar : m_bars)
        range = range.with(bar.values.low).with(bar.values.high);
    return range;
}

std::vector<BarPlot::EndLabel> BarPlot::endLabels() const
{
    // The bars of a stack share their middle, and so their label.
    std::map<double, EndLabel> byMiddle;
    for (const Bar& bar : m_bars) {
        const double middle = std::midpoint(bar.positions.low, bar.positions.high);
        EndLabel& label = byMiddle[middle];
        label = {{middle, std::max(label.end.y(), bar.values.high)}, label.value + bar.pick.point.y()};
    }
    const auto labels = std::views::values(byMiddle);
    return {labels.begin(), labels.end()};
}

std::size_t BarPlot::barsAbreast() const
{
    return spec().stacked ? 1 : std::ranges::count(spec().series, false, &ChartSeries::hidden);
}

double BarPlot::groupWidth() const
{
    return spec().type == ChartType::Histogram
               ? 0.96
               : std::min(0.72, 0.18 + 0.08 * spec().x.categories.size() * barsAbreast());
}

void BarPlot::addSpots()
{
    const auto areaOf = [&](Range positions, Range values) {
        return pathOf(QRectF(pixelOf({positions.low, values.low}), pixelOf({positions.high, values.high}))
                          .normalized());
    };
    const QRectF shown = toValues(plotArea());
    const Range allValues = spec().type == ChartType::HorizontalBar ? Range{shown.left(), shown.right()}
                                                                    : Range{shown.top(), shown.bottom()};
    for (int category = 0; category < spec().x.categories.size(); ++category) {
        addSpot(areaOf({category - 0.5, category + 0.5}, allValues), {QPointF(category, 0)});
        for (const Bar& bar : m_bars) {
            if (spec().series.size() > 1 && bar.pick.point.x() == category)
                addSpot(areaOf(bar.positions, bar.values), bar.pick);
        }
    }
}

} // namespace querent::charts
