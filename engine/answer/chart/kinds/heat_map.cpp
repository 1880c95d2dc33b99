#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

Columns crossedColumns(const ResultView& view)
{
    Columns columns = mainMeasureAlongAxis(view);
    if (view.dimensions().size() > 1)
        columns.series = view.dimensions()[1];
    return columns;
}

QString objectionToHeatMap(const ResultView& view, const Columns& columns)
{
    if (QString objection = objectionToAxis(view, columns); !objection.isEmpty())
        return objection;
    if (!columns.series)
        return Tr::tr("it needs a result that is split in two ways");
    return view.meaning().partial ? Tr::tr("the rows that were left out would look like empty cells")
                                  : QString();
}

} // namespace

Kind heatMapKind()
{
    return {.title = Tr::tr("heat map"),
            .columns = crossedColumns,
            .objection = objectionToHeatMap,
            .plot = plotCategories,
            .drawing = Kind::Drawing::Cells,
            .series = Kind::Series::Required,
            .sortable = true};
}

} // namespace querent::chart
