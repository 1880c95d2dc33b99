#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/periods.h"
#include "engine/answer/summary/phrases.h"

#include <algorithm>
#include <cmath>

namespace querent::summary {

std::optional<Findings> aboutRunningTotal(const ResultView& view)
{
    if (view.form() != ResultView::Form::Timeline || !view.derivedMeasure(Derivation::RunningTotal))
        return std::nullopt;
    const Dimension time = view.dimensions()[0];
    const std::size_t step = view.measures().front();
    const std::vector<Figure> course = courseOf(view);
    const std::vector<Figure> steps = view.figures(step);
    if (course.empty() || steps.empty())
        return std::nullopt;

    const Figure end = course.back();
    const Figure largest = std::ranges::max(steps, {}, &Figure::value);
    Findings found{.facts = {partPeriodCaution(view, time, end.row)},
                   .focus = subject(view, time, largest.row)};
    for (const QString& label : scopedLabels(view, view.meaning(view.mainMeasure()).label)) {
        found.headlines << Tr::tr("%1 reached %2 %3")
                               .arg(label, view.text(view.mainMeasure(), end.row), when(view, time, end.row));
    }
    if (view.isWhole() && end.value > 0 && std::ranges::is_sorted(course, {}, &Figure::value)) {
        const Figure half = *std::ranges::lower_bound(course, end.value / 2, {}, &Figure::value);
        found.facts << Tr::tr("It reached the halfway mark %1.").arg(when(view, time, half.row));
    }
    found.facts << Tr::tr("The largest addition was %1, %2.")
                       .arg(view.text(step, largest.row), when(view, time, largest.row));
    return found;
}

} // namespace querent::summary
