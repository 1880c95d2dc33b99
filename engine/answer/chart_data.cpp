#include "engine/answer/chart_data.h"

#include "engine/answer/chart/builders.h"
#include "engine/answer/chart_limits.h"
#include "engine/answer/column_text.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <span>

namespace querent {
namespace {

ChartSpec plotFigures(const ResultView& view, const chart::Columns& columns)
{
    ChartSpec spec{.type = ChartType::Number, .title = view.rowName(0)};
    for (const std::size_t measure : columns.measures) {
        const auto value = view.number(measure, 0);
        spec.series.push_back(
            {capitalised(view.meaning(measure).label), value ? QList{QPointF(0, *value)} : QList<QPointF>()});
        spec.figures << (value ? view.text(measure, 0) : Tr::tr("No value"));
    }
    return spec;
}

ChartSpec plotMeasuresAsBars(const ResultView& view, ChartType type, const chart::Columns& columns)
{
    ChartSpec spec{.type = type,
                   .title = chart::measureLabels(view, columns),
                   .x = {.scale = ChartAxis::Scale::Categories},
                   .y = chart::numberAxis(view, columns.measures.front())};
    spec.y.title.clear();
    ChartSeries& series = spec.series.emplace_back();
    for (const std::size_t measure : columns.measures) {
        if (const auto value = view.number(measure, 0))
            series.points << QPointF(static_cast<double>(spec.x.categories.size()), *value);
        spec.x.categories << capitalised(view.meaning(measure).label);
    }
    return spec;
}

ChartSpec plotScatter(const ResultView& view, const chart::Columns& columns)
{
    ChartSpec spec{.type = ChartType::Scatter,
                   .title =
                       Tr::tr("%1 against %2")
                           .arg(chart::measureLabels(view, columns), view.meaning(*columns.across).label),
                   .x = chart::numberAxis(view, *columns.across),
                   .y = chart::numberAxis(view, columns.measures.front())};
    std::vector<std::size_t> seriesOfRow(view.rowCount());
    if (columns.series)
        seriesOfRow = chart::addSeriesOf(spec, view, *columns.series);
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

ChartSpec plotChoice(const ResultView& view, const ChartChoice& choice)
{
    const chart::Columns columns = chart::columnsOf(choice, view);
    switch (choice.type) {
    case ChartType::Number: return plotFigures(view, columns);
    case ChartType::Scatter: return plotScatter(view, columns);
    case ChartType::Box: return chart::plotBoxes(view, choice, columns);
    default: break;
    }
    if (choice.type == ChartType::Histogram && columns.across)
        return chart::plotBands(view, *columns.across);
    return columns.axis ? chart::plotAlongAxis(view, choice, columns)
                        : plotMeasuresAsBars(view, choice.type, columns);
}

} // namespace

ChartSpec buildChartSpec(const ResultView& view, const ChartChoice& choice)
{
    if (choice.type == ChartType::Table)
        return {};
    ChartSpec spec = plotChoice(view, choice);
    spec.title = choice.title.isEmpty() ? capitalised((spec.title + ' ' + view.meaning().scope).trimmed())
                                        : choice.title;
    if (view.table().truncated)
        spec.caption +=
            ' '
            + Tr::tr("Drawn from the first %1 rows of a longer result.").arg(formatCount(view.rowCount()));
    spec.caption = spec.caption.simplified();
    return spec;
}

ChartSpec buildTableSpec(const ResultView& view, const QString& title, std::size_t mostRows,
                         std::size_t mostColumns)
{
    const std::size_t rows = std::min(view.rowCount(), mostRows);
    const std::vector<ColumnText> texts = columnTexts(view.table(), view.meaning().columns);
    ChartSpec spec{.title = title};
    for (const ColumnText& text : std::span(texts).first(std::min(texts.size(), mostColumns))) {
        ChartColumn column{text.heading(), {}, text.isQuantity()};
        for (std::size_t row = 0; row < rows; ++row)
            column.cells << text.cell(row);
        spec.columns.push_back(column);
    }
    if (rows < view.rowCount() || view.table().truncated)
        spec.caption = Tr::tr("The first %1 rows of a longer result.").arg(formatCount(rows));
    else if (rows == 0)
        spec.caption = Tr::tr("No rows.");
    if (texts.size() > mostColumns)
        spec.caption +=
            ' '
            + Tr::tr("%1 of %2 columns are shown.").arg(formatCount(mostColumns), formatCount(texts.size()));
    spec.caption = spec.caption.trimmed();
    return spec;
}

} // namespace querent
