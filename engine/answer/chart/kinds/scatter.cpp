#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/answer/chart_limits.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

Columns firstTwoMeasures(const ResultView& view)
{
    const std::vector<std::size_t>& measures = view.measures();
    return {.across = measures.front(), .measures = {measures[measures.size() > 1 ? 1 : 0]}};
}

QString objectionToScatter(const ResultView&, const Columns& columns)
{
    const bool pair = columns.across && columns.measures.size() == 1 && columns.measures[0] != columns.across;
    return pair ? QString() : Tr::tr("it needs two measures");
}

ChartSpec plotScatter(const ResultView& view, const ChartChoice&, const Columns& columns)
{
    ChartSpec spec{
        .type = ChartType::Scatter,
        .title =
            Tr::tr("%1 against %2").arg(measureLabels(view, columns), view.meaning(*columns.across).label),
        .x = numberAxis(view, *columns.across),
        .y = numberAxis(view, columns.measures.front())};
    std::vector<std::size_t> seriesOfRow(view.rowCount());
    if (columns.series)
        seriesOfRow = addSeriesOf(spec, view, *columns.series);
    else
        spec.series.push_back({spec.y.title});
    for (const Figure y : view.figures(columns.measures.front())) {
        if (const auto x = view.number(*columns.across, y.row))
            spec.series[seriesOfRow[y.row]].points << QPointF(*x, y.value);
    }
    spec.caption = limitSeries(spec, true);
    spec.caption += ' ' + limitPoints(spec);
    return spec;
}

} // namespace

Kind scatterKind()
{
    return {.title = Tr::tr("scatter plot"),
            .columns = firstTwoMeasures,
            .objection = objectionToScatter,
            .plot = plotScatter,
            .drawing = Kind::Drawing::Dots,
            .series = Kind::Series::Optional};
}

} // namespace querent::chart
