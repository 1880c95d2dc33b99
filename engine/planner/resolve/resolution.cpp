#include "engine/planner/resolve/resolution.h"

namespace querent::planner {

void Resolution::forEachTerm(const std::function<void(Term&)>& visit)
{
    for (Terms* terms : {&draft.targets, &draft.groups, &draft.conditions})
        std::ranges::for_each(*terms, visit);
    for (Order& order : draft.order)
        visit(order.term);
    if (draft.ranking && draft.ranking->subject)
        visit(*draft.ranking->subject);
    if (draft.ranking && draft.ranking->key)
        visit(*draft.ranking->key);
}

Terms Resolution::things() const
{
    Terms targets = draft.targets;
    return extract(targets, [&](const Term& target) { return schema.isDimension(target); });
}

Terms Resolution::figures() const
{
    Terms targets = draft.targets;
    return extract(targets, [&](const Term& target) { return schema.isQuantity(target); });
}

std::optional<Term> Resolution::subject() const
{
    if (draft.ranking && draft.ranking->subject)
        return draft.ranking->subject;
    const Terms asked = things();
    for (const Term& thing : asked) {
        if (thing.is(Kind::Rows))
            return thing;
    }
    // "The city of customers who..." is about customers.
    if (!asked.empty() && !draft.context.empty()
        && schema.graph().leadsToOne(draft.context.front(), tableOf(asked.front()))
        && schema.tableOfThing(asked.front()) == draft.context.front())
        return rowsOf(draft.context.front());
    if (!asked.empty())
        return asked.front();
    if (draft.groups.size() == 1 && draft.groups[0].is(Kind::Rows)
        && std::ranges::any_of(draft.conditions,
                               [](const Term& condition) { return condition.is(Kind::Not); }))
        return draft.groups[0];
    for (const Term& figure : figures()) {
        if (figure.is(Kind::Aggregate, Op::Count))
            return figure.args[0];
    }
    return draft.context.empty() ? std::nullopt : std::optional(rowsOf(draft.context.front()));
}

bool Resolution::mentions(int wanted) const
{
    return contains(draft.context, wanted) || contains(draft.targets, rowsOf(wanted));
}

bool Resolution::countsRepeats(const Term& column) const
{
    const auto isOwnCount = [&](const Term& figure) {
        return figure == aggregate(Op::Count, rowsOf(tableOf(column)))
               || figure == aggregate(Op::Count, rowsOf(-1));
    };
    const auto bounds = [&](const Term& condition) {
        return condition.is(Kind::Compare) && isOwnCount(condition.args[0]);
    };
    return column.is(Kind::Column)
           && ((draft.ranking && draft.ranking->key && isOwnCount(*draft.ranking->key))
               || std::ranges::any_of(draft.conditions, bounds));
}

Resolution resolve(const Lexicon& lexicon, const Draft& draft)
{
    Resolution resolution(lexicon, draft);
    for (const auto step : {settleTables, settleDates, settleConditions, settleRanking, settleAnalysis,
                            shapePlan, addWindows, settleValues, checkPlan}) {
        if (!resolution.obstacle)
            step(resolution);
    }
    resolution.notes.removeDuplicates();
    return resolution;
}

} // namespace querent::planner
