#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

ChartSpec plotMeasuresAsBars(const ResultView& view, ChartType type, const Columns& columns)
{
    ChartSpec spec{.type = type,
                   .title = measureLabels(view, columns),
                   .x = {.scale = ChartAxis::Scale::Categories},
                   .y = numberAxis(view, columns.measures.front())};
    spec.y.title.clear();
    ChartSeries& series = spec.series.emplace_back();
    for (const std::size_t measure : columns.measures) {
        if (const auto value = view.number(measure, 0))
            series.points << QPointF(static_cast<double>(spec.x.categories.size()), *value);
        spec.x.categories << capitalised(view.meaning(measure).label);
    }
    return spec;
}

QString objectionToBars(const ResultView& view, const Columns& columns)
{
    const bool aBarAMeasure = !columns.axis && view.form() == ResultView::Form::Figures;
    return aBarAMeasure ? objectionToSharedScale(view, columns) : objectionToAxis(view, columns);
}

ChartSpec plotBars(const ResultView& view, const ChartChoice& choice, const Columns& columns)
{
    return columns.axis ? plotCategories(view, choice, columns)
                        : plotMeasuresAsBars(view, choice.type, columns);
}

} // namespace

Kind barKind()
{
    return {.title = Tr::tr("bar chart"),
            .columns = measuresAlongAxis,
            .objection = objectionToBars,
            .plot = plotBars,
            .drawing = Kind::Drawing::Bars,
            .severalMeasures = true,
            .series = Kind::Series::Optional,
            .stack = Kind::Stack::Bars,
            .sortable = true};
}

Kind horizontalBarKind()
{
    Kind kind = barKind();
    kind.title = Tr::tr("horizontal bar chart");
    kind.drawing = Kind::Drawing::HorizontalBars;
    return kind;
}

} // namespace querent::chart
