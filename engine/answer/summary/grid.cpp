#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/phrases.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <cmath>

namespace querent::summary {
namespace {

using Group = std::vector<Figure>;

/// The main measure's figures for each value of a dimension, each group in the order of the axis.
std::vector<Group> groupsBy(const ResultView& view, Dimension dimension)
{
    std::vector<Group> groups;
    QHash<QString, std::size_t> places;
    for (const std::size_t row : view.rowsAlong(view.dimensions()[0])) {
        const auto value = view.number(view.mainMeasure(), row);
        if (!value)
            continue;
        const QString name = view.name(dimension, row);
        if (!places.contains(name)) {
            places.insert(name, groups.size());
            groups.emplace_back();
        }
        groups[places.value(name)].push_back({row, *value});
    }
    return groups;
}

/// The one figure above all others, if there is no tie.
std::optional<Figure> clearTop(const Group& group)
{
    const Figure top = std::ranges::max(group, {}, &Figure::value);
    return std::ranges::count(group, top.value, &Figure::value) == 1 ? std::optional(top) : std::nullopt;
}

QString usualLeader(const ResultView& view)
{
    const Dimension axis = view.dimensions()[0];
    const std::vector<Group> groups = groupsBy(view, axis);
    QMap<QString, std::size_t> wins;
    for (const Group& group : groups) {
        if (const auto top = clearTop(group))
            ++wins[subject(view, view.dimensions()[1], top->row)];
    }
    if (wins.isEmpty() || !view.isWhole())
        return {};
    const auto most = std::max_element(wins.cbegin(), wins.cend());
    const QString& noun = view.meaning(axis.column).label;
    if (*most == groups.size())
        return Tr::tr("%1 is highest in every %2.").arg(most.key(), noun);
    return Tr::tr("The lead changes hands: %1 is highest in %2 of %3.")
        .arg(most.key(), formatCount(*most), countOf(groups.size(), noun));
}

QString largestMover(const ResultView& view, std::vector<Group> series)
{
    const Dimension time = view.dimensions()[0];
    if (!view.isChronological(time))
        return {};
    for (Group& group : series) {
        std::erase_if(group, [&](Figure f) {
            return isPartPeriod(view, time, f.row) || isNull(view.table().at(f.row, time.column));
        });
    }
    const auto move = [](const Group& group) {
        return group.empty() ? 0 : group.back().value - group.front().value;
    };
    const Group& mover =
        *std::ranges::max_element(series, {}, [&](const Group& g) { return std::abs(move(g)); });
    if (move(mover) == 0)
        return {};
    const std::size_t measure = view.mainMeasure();
    return Tr::tr("%1 moved most, from %2 %3 to %4 %5.")
        .arg(subject(view, view.dimensions()[1], mover.front().row), view.text(measure, mover.front().row),
             when(view, time, mover.front().row), view.text(measure, mover.back().row),
             when(view, time, mover.back().row));
}

QString lastPartPeriod(const ResultView& view)
{
    const Dimension time = view.dimensions()[0];
    return view.meaning(view.mainMeasure()).additive
               ? partPeriodCaution(view, time, view.rowsAlong(time).back())
               : QString();
}

} // namespace

Findings aboutGrid(const ResultView& view)
{
    const std::size_t measure = view.mainMeasure();
    const Dimension split = view.dimensions()[1];
    const std::vector<Group> series = groupsBy(view, split);
    Findings cells = aboutRanking(view);
    Findings found{.facts = {lastPartPeriod(view), largestMover(view, series), usualLeader(view)}};
    Group totals;
    for (const Group& group : series)
        totals.push_back({group.front().row, totalOf(group)});
    if (const auto top = clearTop(totals); top && view.isPartOfWhole(measure)) {
        found.focus = subject(view, split, top->row);
        found.facts << Tr::tr("Taken singly, %1.").arg(cells.headlines.value(1));
        for (const QString& label : scopedLabels(view, view.meaning(measure).label)) {
            found.headlines << Tr::tr("%1 leads overall, with %2 of the %3")
                                   .arg(found.focus, percent(top->value / totalOf(totals)), label);
        }
    }
    found.headlines << cells.headlines;
    found.facts << cells.facts;
    return found;
}

} // namespace querent::summary
