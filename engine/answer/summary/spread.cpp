#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/phrases.h"

#include <algorithm>

namespace querent::summary {
namespace {

enum Level { Least, Lower, Median, Upper, Greatest };

} // namespace

std::optional<Findings> aboutSpread(const ResultView& view)
{
    const std::vector<Figure> medians =
        view.holdsQuartiles() ? view.figures(view.mainMeasure()) : std::vector<Figure>();
    if (medians.empty())
        return std::nullopt;
    const auto text = [&](Level level, std::size_t row) { return view.text(view.measures()[level], row); };
    const auto middleHalf = [&](Figure box) {
        return *view.number(view.measures()[Upper], box.row) - *view.number(view.measures()[Lower], box.row);
    };
    const QString median = Tr::tr("median %1").arg(view.spreadQuantity());
    const auto [lowest, highest] = std::ranges::minmax(medians, {}, &Figure::value);
    const std::size_t widest = std::ranges::max(medians, {}, middleHalf).row;
    const std::size_t extreme =
        std::ranges::max(view.figures(view.measures()[Greatest]), {}, &Figure::value).row;

    Findings found;
    for (const QString& label : scopedLabels(view, median)) {
        found.headlines << (lowest.value == highest.value
                                ? Tr::tr("%1 is %2").arg(label, text(Median, lowest.row))
                                : Tr::tr("%1 runs from %2 for %3 to %4 for %5")
                                      .arg(label, text(Median, lowest.row), subject(view, lowest.row),
                                           text(Median, highest.row), subject(view, highest.row)));
    }
    if (lowest.value != highest.value)
        found.headlines << Tr::tr("%1 runs from %2 to %3")
                               .arg(median, text(Median, lowest.row), text(Median, highest.row));
    if (medians.size() == 1) {
        found.facts = {
            Tr::tr("The middle half lies between %1 and %2.").arg(text(Lower, widest), text(Upper, widest)),
            Tr::tr("The least is %1 and the greatest is %2.")
                .arg(text(Least, widest), text(Greatest, widest))};
        return found;
    }
    found.focus = subject(view, widest);
    found.facts = {Tr::tr("None is more spread out than %1, whose middle half lies between %2 and %3.")
                       .arg(found.focus, text(Lower, widest), text(Upper, widest)),
                   Tr::tr("The greatest single value is %1, for %2.")
                       .arg(text(Greatest, extreme), subject(view, extreme))};
    return found;
}

} // namespace querent::summary
