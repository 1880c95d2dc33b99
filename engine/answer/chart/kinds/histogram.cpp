#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <cmath>

namespace querent::chart {
namespace {

/// Counts a measure's values in bands of a round width.
ChartSpec plotBands(const ResultView& view, std::size_t measure)
{
    constexpr double mostBands = 20;
    const std::vector<Figure> figures = view.figures(measure);
    const auto [least, greatest] = std::ranges::minmax(figures, {}, &Figure::value);
    const ChartAxis values = numberAxis(view, measure);
    const double span = greatest.value / mostBands - least.value / mostBands;
    // Bands narrower than a double can tell apart would all be one.
    const double width =
        roundStep(std::max({span, std::abs(least.value) * 1e-12, 1e-300}), values.wholeNumbers);
    const auto bandOf = [&](double value) { return std::floor(value / width + 1e-9); };

    ChartSpec spec{.type = ChartType::Histogram,
                   .title = Tr::tr("Distribution of %1").arg(view.meaning(measure).label),
                   .x = {.scale = ChartAxis::Scale::Categories, .title = values.title, .inSequence = true},
                   .y = {.title = Tr::tr("Rows"), .wholeNumbers = true},
                   .series = {{Tr::tr("Rows")}}};
    const bool singleValues = (values.wholeNumbers && width == 1) || span == 0;
    const double first = bandOf(least.value);
    QList<QPointF>& counts = spec.series.front().points;
    for (int band = 0; band <= bandOf(greatest.value) - first; ++band) {
        const double start = span == 0 ? least.value : (first + band) * width;
        spec.x.categories << (singleValues ? formatNumber(start, values.unit)
                                           : formatValue(start, {.unit = values.unit, .bandWidth = width}));
        counts << QPointF(band, 0);
    }
    for (const Figure figure : figures)
        counts[std::lround(bandOf(figure.value) - first)].ry() += 1;
    return spec;
}

Columns bandedColumns(const ResultView& view)
{
    return isBanded(view) ? mainMeasureAlongAxis(view) : Columns{.across = view.mainMeasure()};
}

QString objectionToHistogram(const ResultView& view, const Columns& columns)
{
    if (columns.across)
        return view.figures(*columns.across).size() >= leastSpread
                   ? QString()
                   : Tr::tr("there are too few values to count in bands");
    const QString objection = objectionToAxis(view, columns);
    return objection.isEmpty() && !isBanded(view) ? Tr::tr("the result is not counted in bands") : objection;
}

ChartSpec plotHistogram(const ResultView& view, const ChartChoice& choice, const Columns& columns)
{
    return columns.across ? plotBands(view, *columns.across) : plotCategories(view, choice, columns);
}

} // namespace

Kind histogramKind()
{
    return {.title = Tr::tr("histogram"),
            .columns = bandedColumns,
            .objection = objectionToHistogram,
            .plot = plotHistogram,
            .drawing = Kind::Drawing::Bars};
}

} // namespace querent::chart
