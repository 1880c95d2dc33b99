#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/phrases.h"

#include <QSet>

#include <algorithm>

namespace querent::summary {
namespace {

constexpr qsizetype mostLeadersNamed = 3;

/// The first row of each group; empty unless the groups come one after another, each in order of rank.
std::vector<Figure> leadersBy(const ResultView& view, Dimension group, bool highest)
{
    std::vector<Figure> leaders;
    QSet<QString> seen;
    QString current;
    for (const Figure figure : view.figures(view.mainMeasure())) {
        const QString name = view.name(group, figure.row);
        if (name == current) {
            if (highest ? figure.value > leaders.back().value : figure.value < leaders.back().value)
                return {};
        } else if (seen.contains(name)) {
            return {};
        } else {
            seen.insert(name);
            current = name;
            leaders.push_back(figure);
        }
    }
    return leaders;
}

} // namespace

std::optional<Findings> aboutGroupLeaders(const ResultView& view)
{
    const std::optional<bool> highest = view.meaning().highestFirst;
    const std::size_t measure = view.mainMeasure();
    if (!highest || !view.meaning().partial || view.dimensions().size() != 2 || view.measures().size() != 1
        || view.isSortedBy(measure))
        return std::nullopt;
    Dimension group = view.dimensions()[0];
    Dimension member = view.dimensions()[1];
    if (std::pair(view.distinctCount(member), member.column)
            < std::pair(view.distinctCount(group), group.column)
        && leadersBy(view, member, *highest).size() > 1)
        std::swap(group, member);
    std::vector<Figure> leaders = leadersBy(view, group, *highest);
    if (leaders.size() < 2)
        return std::nullopt;
    std::ranges::stable_sort(
        leaders, [&](Figure a, Figure b) { return *highest ? a.value > b.value : a.value < b.value; });

    const auto placed = [&](Figure leader) {
        return Tr::tr("%1 in %2").arg(subject(view, member, leader.row), subject(view, group, leader.row));
    };
    Findings found{.focus = subject(view, member, leaders[0].row)};
    for (const QString& label : scopedLabels(view, view.meaning(measure).label)) {
        found.headlines << Tr::tr("%1 has %2, at %3")
                               .arg(placed(leaders[0]), superlative(label, *highest),
                                    view.text(measure, leaders[0].row));
    }
    QStringList others;
    for (std::size_t place = 1; place < leaders.size() && others.size() < mostLeadersNamed; ++place)
        others << placed(leaders[place]);
    found.facts << (*highest ? Tr::tr("Also top of their groups: %1.")
                             : Tr::tr("Also last in their groups: %1."))
                       .arg(listInWords(others))
                << Tr::tr("The figure in that place runs from %1 to %2 across the groups.")
                       .arg(view.text(measure, (*highest ? leaders.back() : leaders.front()).row),
                            view.text(measure, (*highest ? leaders.front() : leaders.back()).row));
    return found;
}

} // namespace querent::summary
