#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

QString objectionToLine(const ResultView& view, const Columns& columns)
{
    if (QString objection = objectionToAxis(view, columns); !objection.isEmpty())
        return objection;
    if (!view.hasOwnOrder(*columns.axis))
        return Tr::tr("its categories have no order of their own");
    if (view.rowCount() < 2 || (!columns.series && view.distinctCount(*columns.axis) < view.rowCount()))
        return Tr::tr("it needs one figure for each of several points in order");
    if (view.meaning().partial && view.form() == ResultView::Form::Ranking)
        return Tr::tr("it would join points whose neighbours were left out");
    return {};
}

} // namespace

Kind lineKind()
{
    return {.title = Tr::tr("line chart"),
            .columns = measuresAlongAxis,
            .objection = objectionToLine,
            .plot = plotLines,
            .drawing = Kind::Drawing::Lines,
            .severalMeasures = true,
            .series = Kind::Series::Optional};
}

Kind areaKind()
{
    Kind kind = lineKind();
    kind.title = Tr::tr("area chart");
    kind.drawing = Kind::Drawing::Areas;
    kind.stack = Kind::Stack::Layers;
    return kind;
}

} // namespace querent::chart
