#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/periods.h"
#include "engine/answer/summary/phrases.h"

#include <algorithm>
#include <cmath>

namespace querent::summary {
namespace {

/// The band in which this fraction of everything counted has been passed.
std::size_t bandAt(const std::vector<Figure>& bands, double fraction)
{
    double left = fraction * totalOf(bands);
    for (const Figure band : bands) {
        left -= band.value;
        if (left <= 0)
            return band.row;
    }
    return bands.back().row;
}

} // namespace

std::optional<Findings> aboutDistribution(const ResultView& view)
{
    const std::size_t count = view.mainMeasure();
    const QString things = thingsCounted(view.meaning(count).label);
    if (view.dimensions().size() != 1 || things.isEmpty() || !view.isPartOfWhole(count))
        return std::nullopt;
    const Dimension axis = view.dimensions()[0];
    const ColumnMeaning& banded = view.meaning(axis.column);
    const std::vector<Figure> bands = banded.bandWidth ? courseOf(view) : std::vector<Figure>();
    if (bands.size() < 2 || totalOf(bands) <= 0)
        return std::nullopt;

    const Figure fullest = std::ranges::max(bands, {}, &Figure::value);
    const QString band = view.name(axis, fullest.row);
    const QString share = percent(fullest.value / totalOf(view.figures(count)));
    Findings found;
    if (std::ranges::count(bands, fullest.value, &Figure::value) == 1) {
        for (const QString& label : scopedLabels(view, banded.label))
            found.headlines
                << Tr::tr("The most common %1 is %2, with %3 of %4").arg(label, band, share, things);
    }
    found.headlines << Tr::tr("%1 of %2 lie in %3").arg(share, things, band);
    const auto top = [&](std::size_t row) {
        return amount(view, axis.column, view.number(axis.column, row).value_or(0) + *banded.bandWidth);
    };
    found.facts << Tr::tr("The middle value lies in %1.").arg(view.name(axis, bandAt(bands, 0.5)));
    if (const std::size_t most = bandAt(bands, 0.9); most != bands.back().row) {
        found.facts << Tr::tr("At least 9 in 10 are under %1, and the tail reaches %2.")
                           .arg(top(most), view.name(axis, bands.back().row));
    }
    return found;
}

} // namespace querent::summary
