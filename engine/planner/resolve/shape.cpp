#include "engine/planner/resolve/resolution.h"

namespace querent::planner {
namespace {

constexpr std::int64_t fewRows = 50;

bool pinsRow(const Resolution& r, int table)
{
    return std::ranges::any_of(r.draft.conditions, [&](const Term& condition) {
        return condition.is(Kind::OneOf) && !condition.negated
               && r.schema.hasOneRow(condition.args[0], table);
    });
}

/// Whether a measure, named with no word such as "total", is meant over many rows together.
bool isMeantTogether(const Resolution& r, const Term& measure)
{
    const int home = r.schema.home(measure);
    const Terms things = r.things();
    const auto hasOneRow = [&](const Term& thing) { return r.schema.hasOneRow(thing, home); };
    if (std::ranges::any_of(things + r.draft.groups, hasOneRow)
        && (r.draft.groups.empty() || !r.draft.asksHowMuch || r.draft.groups[0].is(Kind::Column)))
        return !r.draft.groups.empty() && things == Terms{rowsOf(home)}
               && std::ranges::none_of(r.draft.groups, hasOneRow);
    if (!r.draft.groups.empty()
        || (things.empty() && contains(r.draft.conditions, Op::Contrasted, &Term::op) && !pinsRow(r, home)))
        return true;
    const bool adds = r.schema.additivity(measure) <= Additivity::Snapshot;
    if (r.plan.shape == ResultMeaning::Shape::Relation)
        return adds
               && std::ranges::any_of(things, [&](const Term& thing) { return !r.schema.isNumber(thing); });
    if (pinsRow(r, home) || r.draft.distinct || !r.draft.order.empty() || r.draft.descending)
        return !things.empty() && adds && !r.mentions(home);
    if (things.empty() && measure.is(Kind::Column) && r.schema.words(measure.column) == QStringList{"total"})
        return true;
    if (things.empty() && measure.is(Kind::Column) && r.schema.words(measure.column).contains("average")
        && r.figures().size() == 1)
        return true;
    const bool dated = std::ranges::any_of(r.draft.conditions, isPeriod);
    // "The balance on active cards" is one figure, and "their balances" a list.
    const bool pooled = adds && things.empty()
                        && (dated
                            || (!r.draft.wantsValues && !r.draft.conditions.empty() && r.figures().size() == 1
                                && r.schema.table(home).rowCount > 2 * fewRows));
    if (r.mentions(home) && !r.draft.asksHowMuch && !pooled)
        return false;
    return adds ? things.size() < 3
                : things.empty() && !r.draft.wantsValues
                      && (r.figures().size() == 1 || r.draft.conditions.empty())
                      && (r.schema.table(home).rowCount > fewRows || r.draft.asksHowMuch);
}

/// "Regions by sales" needs each region's total.
bool sortsByTotal(const Resolution& r)
{
    const Terms things = r.things();
    return things.size() == 1 && std::ranges::any_of(r.draft.order, [&](const Order& order) {
               const int home = r.schema.home(order.term);
               return r.schema.isMeasure(order.term)
                      && (r.schema.additivity(order.term) == Additivity::Flow
                          || r.draft.analysis == Analysis::Rank)
                      && !r.mentions(home) && !r.schema.hasOneRow(things[0], home);
           });
}

/// "Orders by status" counts them, where "each customer's city" lists them.
bool countsThings(const Resolution& r)
{
    const Terms things = r.things();
    const Terms& groups = r.draft.groups;
    if (things.size() > 1)
        return false;
    const Term thing = things.empty() ? rowsOf(r.table) : things[0];
    const bool severalToGroup = !std::ranges::all_of(
        groups, [&](const Term& group) { return r.schema.hasOneRow(group, tableOf(thing)); });
    if (thing.is(Kind::Rows) || thing.is(Kind::TimePart) || r.schema.hasRole(thing, Role::Key))
        return severalToGroup || r.draft.chart || r.draft.asksHowMany
               || contains(r.draft.conditions, Op::Contrasted, &Term::op);
    if (r.draft.chart == ChartType::Pie)
        return true;
    return severalToGroup && r.schema.hasRole(thing, Role::Category) && !r.mentions(tableOf(thing))
           && r.schema.tableOfThing(groups[0]) < 0;
}

bool isSummary(Resolution& r)
{
    bool aggregated = false;
    r.forEachTerm([&](Term& term) { aggregated = aggregated || isAggregated(term); });
    const Analysis analysis = r.draft.analysis;
    if (aggregated
        || (analysis != Analysis::None && analysis != Analysis::Rank && analysis != Analysis::Relation))
        return true;
    if (r.draft.ranking)
        return false;
    const Terms measures = r.figures();
    if (!measures.empty())
        return std::ranges::any_of(measures,
                                   [&](const Term& measure) { return isMeantTogether(r, measure); });
    return sortsByTotal(r) || countsThings(r);
}

void keepBothEnds(Resolution& r, int count)
{
    Plan& plan = r.plan;
    if (!plan.isSummary() || !plan.limitPer.empty() || !plan.groupFilters.empty()
        || r.draft.analysis != Analysis::None)
        return r.misread();
    const auto leads = [&](bool lowest) {
        const Term rank{
            .kind = Kind::Window, .op = Op::Rank, .args = {plan.order.front().term}, .negated = lowest};
        return compare(Op::AtMost, rank, number(count));
    };
    plan.order.front().descending = true;
    plan.groupFilters = {combine(Kind::Or, {leads(false), leads(true)})};
}

} // namespace

void shapePlan(Resolution& r)
{
    r.plan.via = r.draft.via;
    r.plan.subject = r.subject();
    if (isSummary(r))
        shapeSummary(r);
    else
        shapeListing(r);
    if (r.obstacle)
        return;
    for (const int table : r.draft.context)
        addOnce(r.plan.filters, rowsOf(table));
    if (const std::optional<Ranking>& ranking = r.draft.ranking) {
        if (r.draft.descending && *r.draft.descending != ranking->descending)
            r.misread();
        if (ranking->bothEnds && (ranking->count || r.plan.isSummary() || !r.plan.limitPer.empty()))
            return keepBothEnds(r, ranking->count.value_or(1));
        if (ranking->count || r.plan.isSummary() || !r.plan.limitPer.empty())
            r.plan.limit = ranking->count.value_or(1);
        r.plan.skip = ranking->skip;
    }
}

} // namespace querent::planner
