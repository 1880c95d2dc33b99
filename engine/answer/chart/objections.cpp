#include "engine/answer/chart/columns.h"
#include "engine/answer/chart_choice.h"
#include "engine/core/tr.h"

#include <QSet>

#include <algorithm>

namespace querent {
namespace {

using chart::Columns;

/// Fewer values than this have no shape worth drawing.
constexpr std::size_t leastSpread = 12;

bool hasNegatives(const ResultView& view, const Columns& columns)
{
    return std::ranges::any_of(columns.measures, [&](std::size_t measure) {
        return std::ranges::any_of(view.figures(measure), [](Figure part) { return part.value < 0; });
    });
}

bool hasOneRowACell(const ResultView& view, const Columns& columns)
{
    if (view.form() == ResultView::Form::Grid)
        return true;
    QSet<std::pair<QString, QString>> cells;
    for (std::size_t row = 0; row < view.rowCount(); ++row)
        cells.insert({view.name(*columns.axis, row), view.name(*columns.series, row)});
    return static_cast<std::size_t>(cells.size()) == view.rowCount();
}

QString objectionToPie(const ResultView& view, const Columns& columns)
{
    if (hasNegatives(view, columns))
        return Tr::tr("a slice cannot show a negative value");
    if (!view.isWhole())
        return Tr::tr("these rows are not the whole, so their slices would overstate their shares");
    if (columns.series || columns.measures.size() > 1)
        return Tr::tr("the result is split in two ways");
    if (!view.isPartOfWhole(columns.measures.front()))
        return Tr::tr("these figures do not add up to a whole");
    return {};
}

QString objectionToLine(const ResultView& view, const Columns& columns)
{
    if (!view.hasOwnOrder(*columns.axis))
        return Tr::tr("its categories have no order of their own");
    if (view.rowCount() < 2 || (!columns.series && view.distinctCount(*columns.axis) < view.rowCount()))
        return Tr::tr("it needs one figure for each of several points in order");
    if (view.meaning().partial && view.form() == ResultView::Form::Ranking)
        return Tr::tr("it would join points whose neighbours were left out");
    return {};
}

QString objectionToHeatMap(const ResultView& view, const Columns& columns)
{
    if (!columns.series)
        return Tr::tr("it needs a result that is split in two ways");
    return view.meaning().partial ? Tr::tr("the rows that were left out would look like empty cells")
                                  : QString();
}

QString objectionToStack(ChartType type, const ResultView& view, const Columns& columns)
{
    if (!chart::isStackable(type) || (!columns.series && columns.measures.size() < 2))
        return Tr::tr("there is nothing to stack");
    if (!chart::addsUp(view, columns) || view.target())
        return Tr::tr("these figures do not add up to a whole");
    if (type == ChartType::Area && hasNegatives(view, columns))
        return Tr::tr("a stacked area cannot show a negative value");
    return {};
}

QString objectionToAxis(ChartType type, const ResultView& view, const Columns& columns)
{
    if (!columns.axis)
        return Tr::tr("the result has no category or time to draw along");
    if (columns.series && columns.measures.size() > 1)
        return Tr::tr("series can split only one measure");
    if (columns.series && !hasOneRowACell(view, columns))
        return Tr::tr("several rows would fall in the same place");
    switch (type) {
    case ChartType::Pie: return objectionToPie(view, columns);
    case ChartType::Heatmap: return objectionToHeatMap(view, columns);
    case ChartType::Line:
    case ChartType::Area: return objectionToLine(view, columns);
    case ChartType::Histogram:
        return chart::isBanded(view) ? QString() : Tr::tr("the result is not counted in bands");
    default: return {};
    }
}

QString objectionToBoxes(const ResultView& view, const Columns& columns)
{
    if (view.holdsQuartiles())
        return {};
    if (columns.series || columns.measures.size() > 1)
        return Tr::tr("it shows one measure, split in one way");
    const bool enough =
        columns.axis ? chart::fillsBoxes(view, *columns.axis) : view.rowCount() >= leastSpread;
    return enough ? QString() : Tr::tr("each box needs several values");
}

QString objectionToType(ChartType type, const ResultView& view, const Columns& columns)
{
    if (type == ChartType::Number)
        return view.form() == ResultView::Form::Figures ? QString() : Tr::tr("the result has many figures");
    const auto unitOf = [&](std::size_t measure) { return view.meaning(measure).unit; };
    if (std::ranges::adjacent_find(columns.measures, std::not_equal_to(), unitOf) != columns.measures.end()
        && !view.holdsQuartiles())
        return Tr::tr("measures in different units cannot share an axis");
    if (type == ChartType::Scatter) {
        const bool pair =
            columns.across && columns.measures.size() == 1 && columns.measures[0] != columns.across;
        return pair ? QString() : Tr::tr("it needs two measures");
    }
    if (type == ChartType::Box)
        return objectionToBoxes(view, columns);
    const bool bars = type == ChartType::Bar || type == ChartType::HorizontalBar;
    return bars && !columns.axis && view.form() == ResultView::Form::Figures
               ? QString()
               : objectionToAxis(type, view, columns);
}

} // namespace

QString objectionTo(const ChartChoice& choice, const ResultView& view)
{
    if (choice.type == ChartType::Table)
        return {};
    const Columns columns = chart::columnsOf(choice, view);
    if (choice.type == ChartType::Histogram && columns.across) {
        return view.figures(*columns.across).size() >= leastSpread
                   ? QString()
                   : Tr::tr("there are too few values to count in bands");
    }
    if (std::ranges::all_of(columns.measures, [&](std::size_t m) { return view.figures(m).empty(); }))
        return Tr::tr("the result has no figures to draw");
    const QString objection = objectionToType(choice.type, view, columns);
    return objection.isEmpty() && choice.stacked ? objectionToStack(choice.type, view, columns) : objection;
}

} // namespace querent
