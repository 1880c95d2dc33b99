#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/answer/chart_limits.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <cmath>

namespace querent::chart {
namespace {

/// Of those on each side of a box, the furthest are kept.
constexpr qsizetype mostOutliers = 40;

struct Quartiles {
    /// The ends of the whiskers, with the three quartiles between them.
    std::array<double, 5> levels{};
    QList<double> outliers;
};

ChartGlyph glyphOf(const Quartiles& box)
{
    using enum ChartMark::Shape;
    const auto [low, lower, median, upper, high] = box.levels;
    ChartGlyph glyph{.marks = {{Line, {0, low}, {0, high}},
                               {Line, {-0.5, low}, {0.5, low}},
                               {Line, {-0.5, high}, {0.5, high}},
                               {Box, {-1, upper}, {1, lower}},
                               {HeavyLine, {-1, median}, {1, median}}},
                     .readings = {{Tr::tr("Upper whisker"), high},
                                  {Tr::tr("Upper quartile"), upper},
                                  {Tr::tr("Median"), median},
                                  {Tr::tr("Lower quartile"), lower},
                                  {Tr::tr("Lower whisker"), low}}};
    for (const double outlier : box.outliers)
        glyph.marks.push_back({Dot, {0, outlier}});
    return glyph;
}

double quantile(const QList<double>& sorted, double fraction)
{
    const double place = fraction * static_cast<double>(sorted.size() - 1);
    return std::lerp(sorted[std::floor(place)], sorted[std::ceil(place)], place - std::floor(place));
}

/// Tukey's: the whiskers reach the last values within one and a half box lengths of the box.
Quartiles boxOf(QList<double> values)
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

void addBox(ChartSpec& spec, const QString& name, std::optional<std::size_t> row, const Quartiles& box)
{
    spec.series.front().points << QPointF(static_cast<double>(spec.glyphs.size()), box.levels[2]);
    spec.x.categories << name;
    spec.x.rows << row;
    spec.glyphs.push_back(glyphOf(box));
}

void addGivenBoxes(ChartSpec& spec, const ResultView& view)
{
    const auto rows =
        view.dimensions().empty() ? std::vector<std::size_t>{0} : view.rowsAlong(view.dimensions()[0]);
    for (const std::size_t row : rows) {
        if (!view.number(view.mainMeasure(), row))
            continue;
        Quartiles box;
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

/// Each of the dimension's values has enough rows to make a box of.
bool fillsBoxes(const ResultView& view, Dimension dimension)
{
    constexpr std::size_t leastRowsABox = 4;
    return view.distinctCount(dimension) * leastRowsABox <= view.rowCount();
}

/// The dimension that leaves the most rows in each box, if any leaves enough.
std::optional<Dimension> boxGroups(const ResultView& view)
{
    if (view.dimensions().empty())
        return std::nullopt;
    if (view.holdsQuartiles())
        return view.dimensions().front();
    const Dimension coarsest =
        std::ranges::min(view.dimensions(), {}, [&](Dimension d) { return view.distinctCount(d); });
    return fillsBoxes(view, coarsest) ? std::optional(coarsest) : std::nullopt;
}

Columns boxedColumns(const ResultView& view)
{
    return {.axis = boxGroups(view),
            .measures = view.holdsQuartiles() ? view.measures() : std::vector{view.mainMeasure()}};
}

QString objectionToBoxes(const ResultView& view, const Columns& columns)
{
    if (view.holdsQuartiles())
        return {};
    if (columns.series || columns.measures.size() > 1)
        return Tr::tr("it shows one measure, split in one way");
    const bool enough = columns.axis ? fillsBoxes(view, *columns.axis) : view.rowCount() >= leastSpread;
    return enough ? QString() : Tr::tr("each box needs several values");
}

} // namespace

Kind boxKind()
{
    return {.title = Tr::tr("box plot"),
            .columns = boxedColumns,
            .objection = objectionToBoxes,
            .plot = plotBoxes,
            .drawing = Kind::Drawing::Glyphs,
            .axisIsOptional = true,
            .sortable = true};
}

} // namespace querent::chart
