#include "charts/chart_types.h"
#include "charts/ticks.h"
#include "engine/answer/chart/kind.h"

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
    using enum chart::Kind::Drawing;
    const chart::Kind::Drawing drawing = chart::kindOf(spec.type).drawing;
    if (drawing == Table)
        return makeTableCard(std::move(spec), theme);
    if (drawing == Figures)
        return spec.series.empty() ? nullptr : makeNumberCard(std::move(spec), theme);

    // Past this, the span between two values would overflow.
    constexpr double largest = 1e300;
    const auto isTooTall = [](const ChartGlyph& glyph) {
        return !std::ranges::all_of(glyph.marks, [](const ChartMark& mark) {
            return std::abs(mark.from.y()) <= largest && std::abs(mark.to.y()) <= largest;
        });
    };
    if (std::ranges::any_of(spec.glyphs, isTooTall))
        return nullptr;
    for (ChartSeries& series : spec.series) {
        series.points.removeIf([&](QPointF point) {
            return series.hidden || std::isnan(point.x() + point.y()) || point.manhattanLength() > largest;
        });
    }
    if (std::ranges::all_of(spec.series, &QList<QPointF>::isEmpty, &ChartSeries::points))
        return nullptr;

    switch (drawing) {
    case Bars: return makeBarChart(withCategories(std::move(spec)), theme);
    case HorizontalBars: return makeHorizontalBarChart(withCategories(std::move(spec)), theme);
    case Cells: return makeHeatMap(withCategories(std::move(spec)), theme);
    case Glyphs: return makeGlyphPlot(std::move(spec), theme);
    case Slices: return makePieChart(withCategories(std::move(spec)), theme);
    case Lines: return makeLineChart(std::move(spec), theme);
    case Areas: return makeAreaChart(std::move(spec), theme);
    case Dots: return makeScatterChart(std::move(spec), theme);
    case Figures:
    case Table: break;
    }
    return nullptr;
}

} // namespace querent::charts
