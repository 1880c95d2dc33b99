#include "engine/answer/sql_meaning.h"
#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

QString kindsText(const ResultView& view)
{
    const QStringList kinds{Tr::tr("category"), Tr::tr("time"), Tr::tr("measure"), Tr::tr("detail")};
    QStringList lines;
    for (const ColumnMeaning& column : view.meaning().columns)
        lines << Tr::tr("%1: %2").arg(column.label, kinds[static_cast<int>(column.kind)]);
    return lines.join('\n');
}

/// A type that the user names comes first. The model decides only where the rules found no chart.
ChosenChart chartForModel(const ModelDraft& byModel, ResultView& view)
{
    ResultMeaning meaning = view.meaning();
    meaning.wantedChart = byModel.writer->grounding().mentions.wantedChart();
    view = ResultView(view.table(), meaning);
    const ChosenChart ruled = querent::chooseChart(view);
    if (meaning.wantedChart || ruled.choice.type != ChartType::Table || !byModel.reply.chart)
        return ruled;
    const ChartChoice suggested = choiceOfType(*byModel.reply.chart, view);
    return objectionTo(suggested, view).isEmpty() ? ChosenChart{suggested} : ruled;
}

} // namespace

Outcome<Charted> chooseChart(const Run& run, Span& span)
{
    const ResultTable& table = **run.rows;
    const auto& planned = run.draft->planned;
    ResultView view(
        table, planned ? planned->meaning
                       : inferMeaning(run.checked->tree, table, run.catalog(), run.checked->verdict.tables));
    const ChosenChart chart =
        run.draft->byModel ? chartForModel(*run.draft->byModel, view) : querent::chooseChart(view);
    span.input = {{Tr::tr("columns"), kindsText(view)}};
    span.output = {{Tr::tr("type"), chartTypeTitle(chart.choice.type), Holds::Names},
                   {Tr::tr("x"), chart.choice.x},
                   {Tr::tr("y"), chart.choice.y.join(", ")},
                   {Tr::tr("series"), chart.choice.series},
                   {Tr::tr("notice"), chart.notice}};
    return Charted{view, chart};
}

} // namespace querent::pipeline
