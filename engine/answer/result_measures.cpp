#include "engine/answer/result_view.h"
#include "engine/core/words.h"

#include <algorithm>

// How a result's measures stand to one another.
namespace querent {
namespace {

bool namesTarget(const ColumnMeaning& meaning)
{
    static const QStringList targets{"target", "budget", "goal", "quota"};
    return std::ranges::any_of(splitName(meaning.label),
                               [](const QString& word) { return targets.contains(singular(word)); });
}

} // namespace

std::size_t ResultView::findMainMeasure() const
{
    if (m_meaning.shape == ResultMeaning::Shape::Change || m_meaning.shape == ResultMeaning::Shape::Drivers)
        return m_measures.back();
    if (holdsQuartiles())
        return m_measures[2];
    for (const Derivation derivation : {Derivation::RunningTotal, Derivation::MovingAverage}) {
        if (const auto derived = derivedMeasure(derivation))
            return *derived;
    }
    const auto sorted = std::ranges::find_if(m_measures, [&](std::size_t m) { return isSortedBy(m); });
    return m_meaning.ordered && sorted != m_measures.end() ? *sorted : m_measures.front();
}

std::optional<std::size_t> ResultView::derivedMeasure(Derivation derivation) const
{
    const auto found = std::ranges::find_if(
        m_measures, [&](std::size_t derived) { return meaning(derived).derivation == derivation; });
    return found == m_measures.end() || figures(*found).empty() ? std::nullopt : std::optional(*found);
}

bool ResultView::holdsQuartiles() const
{
    if (m_measures.size() != 5 || (m_dimensions.empty() && rowCount() > 1)
        || (m_meaning.wantedChart != ChartType::Box
            && !splitName(meaning(m_measures[2]).label).contains("median")))
        return false;
    for (std::size_t row = 0; row < rowCount(); ++row) {
        const auto level = [&](std::size_t measure) { return number(measure, row); };
        if (!std::ranges::is_sorted(m_measures, {}, level)
            || level(m_measures.front()).has_value() != level(m_measures.back()).has_value())
            return false;
    }
    return true;
}

QString ResultView::spreadQuantity() const
{
    QStringList words = meaning(mainMeasure()).label.split(' ');
    if (words.size() > 1)
        words.removeOne("median");
    return words.join(' ');
}

std::optional<std::size_t> ResultView::target() const
{
    if (m_measures.size() != 2 || meaning(m_measures[0]).unit != meaning(m_measures[1]).unit
        || namesTarget(meaning(m_measures[0])) == namesTarget(meaning(m_measures[1])))
        return std::nullopt;
    return m_measures[namesTarget(meaning(m_measures[0])) ? 0 : 1];
}

} // namespace querent
