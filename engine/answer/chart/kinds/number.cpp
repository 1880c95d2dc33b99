#include "engine/answer/chart/kind.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

ChartSpec plotFigures(const ResultView& view, const ChartChoice&, const Columns& columns)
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

Columns everyMeasure(const ResultView& view)
{
    return {.measures = view.measures()};
}

QString objectionToFigures(const ResultView& view, const Columns&)
{
    return view.form() == ResultView::Form::Figures ? QString() : Tr::tr("the result has many figures");
}

} // namespace

Kind numberKind()
{
    return {.title = Tr::tr("single figure"),
            .columns = everyMeasure,
            .objection = objectionToFigures,
            .plot = plotFigures,
            .drawing = Kind::Drawing::Figures,
            .hasAxis = false,
            .severalMeasures = true};
}

} // namespace querent::chart
