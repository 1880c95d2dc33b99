#include "charts/chart_types.h"
#include "charts/ticks.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace querent::charts {
namespace {

/// Bars and slices stand for categories, so each date or number becomes one.
ChartSpec withCategories(ChartSpec spec)
{
    if (spec.x.scale == ChartAxis::Scale::Categories)
        return spec;
    std::set<double> distinct;
    for (const ChartSeries& series : spec.series) {
        for (const QPointF& point : series.points)
            distinct.insert(point.x());
    }
    const std::vector<double> positions(distinct.begin(), distinct.end());
    for (ChartSeries& series : spec.series) {
        for (QPointF& point : series.points)
            point.setX(std::ranges::lower_bound(positions, point.x()) - positions.begin());
    }
    for (const double position : positions)
        spec.x.categories << positionText(position, spec.x);
    spec.x.scale = ChartAxis::Scale::Categories;
    spec.x.inSequence = true;
    return spec;
}

} // namespace

std::unique_ptr<Chart> makeChart(ChartSpec spec, const Theme& theme)
{
    if (spec.type == ChartType::Table)
        return makeTableCard(std::move(spec), theme);
    if (spec.type == ChartType::Number)
        return spec.series.empty() ? nullptr : makeNumberCard(std::move(spec), theme);

    // Past this, the span between two values would overflow.
    constexpr double largest = 1e300;
    const auto isTooTall = [](const ChartBox& box) {
        const auto tooLarge = [](double value) { return !(std::abs(value) <= largest); };
        return std::ranges::any_of(box.levels, tooLarge) || std::ranges::any_of(box.outliers, tooLarge);
    };
    if (std::ranges::any_of(spec.boxes, isTooTall))
        return nullptr;
    for (ChartSeries& series : spec.series) {
        series.points.removeIf([&](QPointF point) {
            return series.hidden || std::isnan(point.x() + point.y()) || point.manhattanLength() > largest;
        });
    }
    if (std::ranges::all_of(spec.series, &QList<QPointF>::isEmpty, &ChartSeries::points))
        return nullptr;

    switch (spec.type) {
    case ChartType::Bar:
    case ChartType::Histogram: return makeBarChart(withCategories(std::move(spec)), theme);
    case ChartType::HorizontalBar: return makeHorizontalBarChart(withCategories(std::move(spec)), theme);
    case ChartType::Heatmap: return makeHeatMap(withCategories(std::move(spec)), theme);
    case ChartType::Box: return makeBoxPlot(std::move(spec), theme);
    case ChartType::Pie: return makePieChart(withCategories(std::move(spec)), theme);
    case ChartType::Line: return makeLineChart(std::move(spec), theme);
    case ChartType::Area: return makeAreaChart(std::move(spec), theme);
    case ChartType::Scatter: return makeScatterChart(std::move(spec), theme);
    case ChartType::Number:
    case ChartType::Table: break;
    }
    return nullptr;
}

} // namespace querent::charts
