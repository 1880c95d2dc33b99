#include "engine/answer/chart_choice.h"

#include "engine/answer/chart/columns.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <cmath>

namespace querent {
namespace {

using chart::mostOrderedBars;

constexpr std::size_t mostBarsInAGroup = 4;
constexpr std::size_t mostSlices = 5;
constexpr std::size_t mostUprightBars = 12;
constexpr std::size_t mostGridSeries = 10;
constexpr qsizetype roomForUprightLabels = 90;
/// Beside a series this many times its size, a series is too flat to read.
constexpr double widestScaleGap = 25;

double largestSize(const ResultView& view, std::size_t measure)
{
    double largest = 0;
    for (const Figure figure : view.figures(measure))
        largest = std::max(largest, std::abs(figure.value));
    return largest;
}

/// The main measure, and those that can share its axis.
std::vector<std::size_t> measuresOnOneAxis(const ResultView& view)
{
    const std::size_t main = view.mainMeasure();
    if (view.form() == ResultView::Form::Grid || view.form() == ResultView::Form::Drivers
        || view.meaning().shape == ResultMeaning::Shape::Change)
        return {main};
    if (view.derivedMeasure(Derivation::RunningTotal))
        return {main};
    if (view.derivedMeasure(Derivation::MovingAverage))
        return {view.measures().front(), main};
    if (const auto share = view.derivedMeasure(Derivation::Share))
        return {*share};
    const double mainSize = largestSize(view, main);
    std::vector<std::size_t> shared = view.measures();
    if (view.target())
        return shared;
    std::erase_if(shared, [&](std::size_t measure) {
        const double size = largestSize(view, measure);
        return view.meaning(measure).unit != view.meaning(main).unit
               || view.meaning(measure).additive != view.meaning(main).additive
               || std::max(size, mainSize) > widestScaleGap * std::min(size, mainSize);
    });
    return shared;
}

ChartType barDirection(const ResultView& view)
{
    const Dimension axis = view.dimensions().front();
    const bool grid = view.form() == ResultView::Form::Grid;
    const std::size_t count = grid ? view.distinctCount(axis) : view.rowCount();
    if (view.hasOwnOrder(axis) && !view.meaning().partial && (grid || view.dimensions().size() == 1))
        return count <= mostOrderedBars ? ChartType::Bar : ChartType::HorizontalBar;
    if (count > mostUprightBars)
        return ChartType::HorizontalBar;
    qsizetype longest = 0;
    for (std::size_t row = 0; row < view.rowCount(); ++row)
        longest = std::max(longest, (grid ? view.name(axis, row) : view.rowName(row)).size());
    const bool crowded = longest > 20 || longest * static_cast<qsizetype>(count) > roomForUprightLabels;
    return crowded ? ChartType::HorizontalBar : ChartType::Bar;
}

bool suits(ChartType type, const ResultView& view)
{
    return objectionTo(choiceOfType(type, view), view).isEmpty();
}

/// Bars compare better, so a pie needs a question about shares, or a plain split of everything.
bool suitsPie(const ResultView& view)
{
    if (view.rowCount() > mostSlices || !suits(ChartType::Pie, view)
        || view.hasOwnOrder(view.dimensions().front()))
        return false;
    const bool asksForShares = std::ranges::any_of(view.measures(), [&](std::size_t measure) {
        return view.meaning(measure).unit.kind == Unit::Kind::Fraction
               && std::abs(totalOf(view.figures(measure)) - 1) < 1e-6;
    });
    const bool plainSplit = view.measures().size() == 1 && view.rowCount() == 3 && !view.meaning().ordered
                            && view.meaning().scope.isEmpty();
    return asksForShares || plainSplit;
}

ChartType rankingType(const ResultView& view)
{
    const bool banded = view.meaning(view.dimensions().front().column).bandWidth.has_value();
    if (banded && view.meaning(view.mainMeasure()).additive && chart::isBanded(view))
        return ChartType::Histogram;
    return suitsPie(view) ? ChartType::Pie : barDirection(view);
}

ChartType gridType(const ResultView& view)
{
    const Dimension axis = view.dimensions()[0];
    if (view.isChronological(axis) && view.distinctCount(axis) > 3)
        return ChartType::Line;
    if (const std::size_t series = view.distinctCount(view.dimensions()[1]); series > mostGridSeries) {
        const bool mostlyFilled = 2 * view.rowCount() > series * view.distinctCount(axis);
        return mostlyFilled && suits(ChartType::Heatmap, view) ? ChartType::Heatmap : ChartType::Table;
    }
    const bool longCycle = view.meaning(axis.column).grain && view.distinctCount(axis) > 7;
    return longCycle ? ChartType::Line : barDirection(view);
}

ChartType naturalType(const ResultView& view)
{
    using Form = ResultView::Form;
    if (view.holdsQuartiles() && suits(ChartType::Box, view))
        return ChartType::Box;
    switch (view.form()) {
    case Form::Figures: return ChartType::Number;
    case Form::Ranking: return rankingType(view);
    case Form::Grid: return gridType(view);
    case Form::Relation: return ChartType::Scatter;
    case Form::Drivers: return ChartType::HorizontalBar;
    case Form::Timeline: {
        const bool changes = view.meaning().shape == ResultMeaning::Shape::Change;
        return view.rowCount() <= (changes ? mostOrderedBars : 3) ? ChartType::Bar : ChartType::Line;
    }
    case Form::Empty:
    case Form::Listing: break;
    }
    return ChartType::Table;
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
    return chart::fillsBoxes(view, coarsest) ? std::optional(coarsest) : std::nullopt;
}

chart::Columns bestColumns(ChartType type, const ResultView& view)
{
    const std::vector<Dimension>& dimensions = view.dimensions();
    const std::vector<std::size_t>& measures = view.measures();
    if (type == ChartType::Scatter)
        return {.across = measures.front(), .measures = {measures[measures.size() > 1 ? 1 : 0]}};
    if (type == ChartType::Box)
        return {.axis = boxGroups(view),
                .measures = view.holdsQuartiles() ? measures : std::vector{view.mainMeasure()}};
    if (type == ChartType::Histogram && !chart::isBanded(view))
        return {.across = view.mainMeasure()};

    chart::Columns columns;
    if (!dimensions.empty())
        columns.axis = dimensions[0];
    if (view.form() == ResultView::Form::Grid || (type == ChartType::Heatmap && dimensions.size() > 1))
        columns.series = dimensions[1];
    const bool single = type == ChartType::Pie || type == ChartType::Histogram || type == ChartType::Heatmap;
    columns.measures = type == ChartType::Number ? measures
                       : single                  ? std::vector{view.mainMeasure()}
                                                 : measuresOnOneAxis(view);
    return columns;
}

/// Areas hide one another, and so many bars side by side are too thin to compare.
bool suitsStack(ChartType type, const chart::Columns& columns, const ResultView& view)
{
    return chart::isStackable(type) && columns.series && view.isPartOfWhole(view.mainMeasure())
           && (type == ChartType::Area || view.distinctCount(*columns.series) > mostBarsInAGroup);
}

ChosenChart stackedAsAsked(const ChartChoice& usual, const ResultView& view)
{
    ChartChoice asked = usual;
    asked.stacked = view.meaning().wantedStack.value_or(usual.stacked);
    const QString objection = asked == usual ? QString() : objectionTo(asked, view);
    return objection.isEmpty()
               ? ChosenChart{asked, {}}
               : ChosenChart{usual, Tr::tr("The chart is not stacked, because %1.").arg(objection)};
}

} // namespace

ChartChoice choiceOfType(ChartType type, const ResultView& view)
{
    ChartChoice choice{.type = type};
    if (type == ChartType::Table || view.measures().empty())
        return choice;
    const auto nameOf = [&](std::size_t column) { return view.table().columns[column].name; };
    const chart::Columns columns = bestColumns(type, view);
    if (columns.axis || columns.across)
        choice.x = nameOf(columns.axis ? columns.axis->column : *columns.across);
    if (columns.series)
        choice.series = nameOf(columns.series->column);
    for (const std::size_t measure : columns.measures)
        choice.y << nameOf(measure);
    choice.stacked = suitsStack(type, columns, view);
    return choice;
}

ChosenChart chooseChart(const ResultView& view)
{
    const std::optional<ChartType> wanted = view.meaning().wantedChart;
    if (!wanted)
        return {choiceOfType(naturalType(view), view), {}};
    const ChartChoice choice = choiceOfType(*wanted, view);
    const QString objection = objectionTo(choice, view);
    if (objection.isEmpty())
        return stackedAsAsked(choice, view);
    const ChartType instead = naturalType(view);
    return {choiceOfType(instead, view),
            Tr::tr("No %1 is drawn, because %2. This is a %3 instead.")
                .arg(chartTypeTitle(*wanted), objection, chartTypeTitle(instead))};
}

QString chartTypeKey(ChartType type)
{
    return keyOf(type);
}

QString chartTypeTitle(ChartType type)
{
    switch (type) {
    case ChartType::Number: return Tr::tr("single figure");
    case ChartType::Table: return Tr::tr("table");
    case ChartType::Bar: return Tr::tr("bar chart");
    case ChartType::HorizontalBar: return Tr::tr("horizontal bar chart");
    case ChartType::Line: return Tr::tr("line chart");
    case ChartType::Area: return Tr::tr("area chart");
    case ChartType::Pie: return Tr::tr("pie chart");
    case ChartType::Scatter: return Tr::tr("scatter plot");
    case ChartType::Histogram: return Tr::tr("histogram");
    case ChartType::Box: return Tr::tr("box plot");
    case ChartType::Heatmap: return Tr::tr("heat map");
    }
    return {};
}

} // namespace querent
