#include "engine/answer/sql_meaning.h"
#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

#include <algorithm>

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

/// Neither a second place nor the first by date is the highest of the measures shown.
ResultMeaning plannedMeaning(const Planned& planned)
{
    ResultMeaning meaning = planned.meaning;
    const QString order = planned.reading.empty() ? QString() : planned.reading.back().text;
    const auto isRankedBy = [&](const ColumnMeaning& column) {
        return column.kind == ColumnMeaning::Kind::Measure
               && order.contains(Tr::tr("by %1").arg(column.label));
    };
    if (order.startsWith(Tr::tr("number ")) || std::ranges::none_of(meaning.columns, isRankedBy))
        meaning.highestFirst.reset();
    return meaning;
}

} // namespace

Outcome<Charted> chooseChart(const Run& run, Span& span)
{
    const ResultTable& table = **run.rows;
    const auto& planned = run.draft->planned;
    const ResultView view(
        table, planned ? plannedMeaning(*planned)
                       : inferMeaning(run.checked->tree, table, run.catalog(), run.checked->verdict.tables));
    const ChosenChart chart = querent::chooseChart(view);
    span.input = {{Tr::tr("columns"), kindsText(view)}};
    span.output = {{Tr::tr("type"), chartTypeTitle(chart.choice.type)},
                   {Tr::tr("x"), chart.choice.x},
                   {Tr::tr("y"), chart.choice.y.join(", ")},
                   {Tr::tr("series"), chart.choice.series},
                   {Tr::tr("notice"), chart.notice}};
    return Charted{view, chart};
}

} // namespace querent::pipeline
