#include "engine/answer/chart/builders.h"
#include "engine/answer/chart_limits.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <cmath>

namespace querent::chart {
namespace {

/// Of those on each side of a box, the furthest are kept.
constexpr qsizetype mostOutliers = 40;

double quantile(const QList<double>& sorted, double fraction)
{
    const double place = fraction * static_cast<double>(sorted.size() - 1);
    return std::lerp(sorted[std::floor(place)], sorted[std::ceil(place)], place - std::floor(place));
}

/// Tukey's: the whiskers reach the last values within one and a half box lengths of the box.
ChartBox boxOf(QList<double> values)
{
    std::ranges::sort(values);
    const double lower = quantile(values, 0.25);
    const double upper = quantile(values, 0.75);
    const double reach = 1.5 * (upper - lower);
    const qsizetype below = std::ranges::lower_bound(values, lower - reach) - values.begin();
    const qsizetype above = values.end() - std::ranges::upper_bound(values, upper + reach);
    return {{std::min(values[below], lower), lower, quantile(values, 0.5), upper,
             std::max(values[values.size() - above - 1], upper)},
            values.first(std::min(below, mostOutliers)) + values.last(std::min(above, mostOutliers))};
}

void addBox(ChartSpec& spec, const QString& name, std::optional<std::size_t> row, const ChartBox& box)
{
    spec.series.front().points << QPointF(static_cast<double>(spec.boxes.size()), box.levels[2]);
    spec.x.categories << name;
    spec.x.rows << row;
    spec.boxes.push_back(box);
}

void addGivenBoxes(ChartSpec& spec, const ResultView& view)
{
    const auto rows =
        view.dimensions().empty() ? std::vector<std::size_t>{0} : view.rowsAlong(view.dimensions()[0]);
    for (const std::size_t row : rows) {
        if (!view.number(view.mainMeasure(), row))
            continue;
        ChartBox box;
        std::ranges::transform(view.measures(), box.levels.begin(),
                               [&](std::size_t measure) { return *view.number(measure, row); });
        addBox(spec, view.rowName(row), row, box);
    }
    spec.caption = Tr::tr(
        "A box holds the middle half, split at the median. Whiskers reach the least and the greatest.");
}

void addMeasuredBoxes(ChartSpec& spec, const ResultView& view, const Columns& columns)
{
    ChartSpec groups;
    std::vector<std::size_t> groupOfRow(view.rowCount());
    if (columns.axis)
        groupOfRow = addSeriesOf(groups, view, *columns.axis);
    else
        groups.series.emplace_back();
    std::vector<QList<double>> values(groups.series.size());
    for (const Figure figure : view.figures(columns.measures.front()))
        values[groupOfRow[figure.row]] << figure.value;
    for (std::size_t group = 0; group < values.size(); ++group) {
        if (!values[group].isEmpty())
            addBox(spec, groups.series[group].name, groups.series[group].row, boxOf(values[group]));
    }
    spec.caption =
        Tr::tr("A box holds the middle half, split at the median. Dots are the furthest outliers.");
}

} // namespace

ChartSpec plotBoxes(const ResultView& view, const ChartChoice& choice, const Columns& columns)
{
    const bool given = view.holdsQuartiles();
    const std::size_t measure = given ? view.mainMeasure() : columns.measures.front();
    const QString quantity = given ? view.spreadQuantity() : view.meaning(measure).label;
    ChartSpec spec{.type = ChartType::Box,
                   .title = Tr::tr("Spread of %1").arg(quantity),
                   .x = {.scale = ChartAxis::Scale::Categories},
                   .y = numberAxis(view, measure),
                   .series = {{Tr::tr("Median")}}};
    spec.y.title = capitalised(quantity);
    if (given)
        addGivenBoxes(spec, view);
    else
        addMeasuredBoxes(spec, view, columns);
    if (columns.axis) {
        const QString& split = view.meaning(columns.axis->column).label;
        spec.title = Tr::tr("%1 by %2").arg(spec.title, split);
        spec.x.title = capitalised(split);
    }
    using Order = ChartChoice::Order;
    const bool byValue = choice.order == Order::Largest || choice.order == Order::Smallest;
    spec.x.inSequence = columns.axis && view.hasOwnOrder(*columns.axis) && !byValue;
    if (!spec.x.inSequence)
        sortCategories(spec, choice.order == Order::AsAsked ? Order::Largest : choice.order);
    spec.caption += ' ' + limitCategories(spec, false);
    return spec;
}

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

} // namespace querent::chart
