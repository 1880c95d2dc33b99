#include "engine/answer/chart/along_axis.h"
#include "engine/answer/chart/kind.h"
#include "engine/core/tr.h"

namespace querent::chart {
namespace {

QString objectionToPie(const ResultView& view, const Columns& columns)
{
    if (QString objection = objectionToAxis(view, columns); !objection.isEmpty())
        return objection;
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

} // namespace

Kind pieKind()
{
    return {.title = Tr::tr("pie chart"),
            .columns = mainMeasureAlongAxis,
            .objection = objectionToPie,
            .plot = plotCategories,
            .drawing = Kind::Drawing::Slices};
}

} // namespace querent::chart
