#include "engine/answer/chart_data.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {

Outcome<ChartSpec> formatChartData(const Run& run, Span& span)
{
    span.input = {{Tr::tr("type"), chartTypeTitle(run.charted->chart.choice.type)},
                  {Tr::tr("rows"), formatCount(run.charted->view.rowCount())}};
    ChartSpec spec = buildChartSpec(run.charted->view, run.charted->chart.choice);
    std::size_t points = 0;
    for (const ChartSeries& series : spec.series)
        points += series.points.size();
    span.output = {{Tr::tr("title"), spec.title},
                   {Tr::tr("series"), formatCount(spec.series.size())},
                   {Tr::tr("points"), formatCount(points)},
                   {Tr::tr("caption"), spec.caption}};
    return spec;
}

} // namespace querent::pipeline
