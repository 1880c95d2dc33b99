#include "engine/planner/compose/follow_up.h"

namespace querent::planner {

bool isBareCount(const Term& term)
{
    return term == aggregate(Op::Count, rowsOf(-1));
}

bool followsUp(const Sentence& sentence, const Plan& previous)
{
    const Draft& said = sentence.draft;
    const BackReference& back = sentence.back;
    if (back.pointsBack || back.instead
        || (back.asWell && said.conditions.size() + said.groups.size() + said.targets.size() < 3))
        return true;
    // "Which region has the most?" ranks the last answer's groups by its figure.
    if (said.ranking && said.ranking->subject && (!said.ranking->key || isBareCount(*said.ranking->key))
        && said.context.empty() && said.conditions.empty()
        && contains(previous.draft.groups, *said.ranking->subject))
        return true;
    // "Who is the youngest?" goes on from a list of people.
    const bool listsPeople = said.ranking && said.ranking->key && !previous.isSummary()
                             && !previous.outputs.empty()
                             && tableOf(*said.ranking->key) == tableOf(previous.outputs.front());
    const bool namesTarget =
        std::ranges::any_of(said.targets,
                            [](const Term& target) { return !isBareCount(target) && target != rowsOf(-1); })
        || (said.ranking && said.ranking->key && !back.continues
            && (said.ranking->subject || (sentence.asksWho && !listsPeople)));
    if (!namesTarget)
        return said.context.empty() || back.continues || back.edits;
    const bool whole = !said.groups.empty() || (said.ranking && said.ranking->key)
                       || (!said.conditions.empty() && !back.continues);
    return (back.continues || (back.edits && said.chart)) && !whole;
}

bool needsEarlierQuestion(const Sentence& sentence)
{
    const Draft& said = sentence.draft;
    const BackReference& back = sentence.back;
    if (back.pointsBack || back.instead || back.count || back.aggregate != Op::None)
        return true;
    const bool onlyDates =
        said.context.empty() && said.groups.empty() && std::ranges::all_of(said.conditions, isPeriod);
    return said.targets.empty() && !said.ranking
           && (back.continues || back.regroups || back.edits || onlyDates);
}

} // namespace querent::planner
