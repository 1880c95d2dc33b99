#include "engine/answer/chart_choice.h"

#include "engine/core/tr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace querent {
namespace {

constexpr std::size_t mostSlices = 5;
constexpr std::size_t mostUprightBars = 12;
constexpr std::size_t mostOrderedBars = 60;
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

/// Bars compare better, so a pie needs a question about shares, or a plain split of everything.
bool suitsPie(const ResultView& view)
{
    if (view.rowCount() > mostSlices || !objectionTo(ChartType::Pie, view).isEmpty()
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
    if (banded && view.meaning(view.mainMeasure()).additive
        && objectionTo(ChartType::Histogram, view).isEmpty())
        return ChartType::Histogram;
    return suitsPie(view) ? ChartType::Pie : barDirection(view);
}

ChartType gridType(const ResultView& view)
{
    const Dimension axis = view.dimensions()[0];
    if (view.isChronological(axis) && view.distinctCount(axis) > 3)
        return ChartType::Line;
    if (view.distinctCount(view.dimensions()[1]) > mostGridSeries)
        return ChartType::Table;
    const bool longCycle = view.meaning(axis.column).grain && view.distinctCount(axis) > 7;
    return longCycle ? ChartType::Line : barDirection(view);
}

ChartType naturalType(const ResultView& view)
{
    using Form = ResultView::Form;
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

QString objectionToPie(const ResultView& view)
{
    const std::vector<Figure> parts = view.figures(view.mainMeasure());
    if (std::ranges::any_of(parts, [](Figure part) { return part.value < 0; }))
        return Tr::tr("a slice cannot show a negative value");
    if (!view.isWhole())
        return Tr::tr("these rows are not the whole, so their slices would overstate their shares");
    if (view.form() == ResultView::Form::Grid)
        return Tr::tr("the result is split in two ways");
    if (!view.isPartOfWhole(view.mainMeasure()))
        return Tr::tr("these figures do not add up to a whole");
    return {};
}

QString objectionToAxis(ChartType type, const ResultView& view)
{
    if (view.dimensions().empty())
        return Tr::tr("the result has no category or time to draw along");
    if (type == ChartType::Pie)
        return objectionToPie(view);
    if (type == ChartType::Bar || type == ChartType::HorizontalBar)
        return {};
    const Dimension axis = view.dimensions().front();
    if (!view.hasOwnOrder(axis))
        return Tr::tr("its categories have no order of their own");
    const bool crossed = view.form() == ResultView::Form::Grid;
    if (type == ChartType::Histogram) {
        const bool oneBarABand = view.dimensions().size() == 1 && view.rowCount() <= mostOrderedBars;
        return oneBarABand ? QString() : Tr::tr("the result is not counted in bands");
    }
    if (view.rowCount() < 2 || (!crossed && view.distinctCount(axis) < view.rowCount()))
        return Tr::tr("it needs one figure for each of several points in order");
    if (view.meaning().partial && view.form() == ResultView::Form::Ranking)
        return Tr::tr("it would join points whose neighbours were left out");
    return {};
}

ChartChoice withColumns(ChartType type, const ResultView& view)
{
    ChartChoice choice{.type = type};
    if (type == ChartType::Table)
        return choice;
    const auto nameOf = [&](std::size_t column) { return view.table().columns[column].name; };
    if (type == ChartType::Scatter) {
        choice.x = nameOf(view.measures()[0]);
        choice.y = {nameOf(view.measures()[1])};
        return choice;
    }
    if (!view.dimensions().empty())
        choice.x = nameOf(view.dimensions()[0].column);
    if (view.form() == ResultView::Form::Grid)
        choice.series = nameOf(view.dimensions()[1].column);
    const bool single = type == ChartType::Pie || type == ChartType::Histogram;
    for (const std::size_t measure : type == ChartType::Number ? view.measures()
                                     : single                  ? std::vector{view.mainMeasure()}
                                                               : measuresOnOneAxis(view))
        choice.y << nameOf(measure);
    return choice;
}

} // namespace

QString objectionTo(ChartType type, const ResultView& view)
{
    if (type == ChartType::Table)
        return {};
    if (type == ChartType::Box || type == ChartType::Heatmap)
        return Tr::tr("Querent does not draw that kind yet");
    if (view.measures().empty() || view.figures(view.mainMeasure()).empty())
        return Tr::tr("the result has no figures to draw");
    if (type == ChartType::Number)
        return view.form() == ResultView::Form::Figures ? QString() : Tr::tr("the result has many figures");
    if (type == ChartType::Scatter)
        return view.measures().size() >= 2 ? QString() : Tr::tr("it needs two measures");
    const bool bars = type == ChartType::Bar || type == ChartType::HorizontalBar;
    return bars && view.form() == ResultView::Form::Figures ? QString() : objectionToAxis(type, view);
}

ChosenChart chooseChart(const ResultView& view)
{
    const std::optional<ChartType> wanted = view.meaning().wantedChart;
    if (!wanted)
        return {withColumns(naturalType(view), view), {}};
    const QString objection = objectionTo(*wanted, view);
    if (objection.isEmpty())
        return {withColumns(*wanted, view), {}};
    const ChartType instead = naturalType(view);
    return {withColumns(instead, view),
            Tr::tr("No %1 is drawn, because %2. This is a %3 instead.")
                .arg(chartTypeTitle(*wanted), objection, chartTypeTitle(instead))};
}

QString chartTypeKey(ChartType type)
{
    static constexpr std::array keys{"number", "table",   "bar",       "hbar", "line",   "area",
                                     "pie",    "scatter", "histogram", "box",  "heatmap"};
    return keys.at(static_cast<std::size_t>(type));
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
