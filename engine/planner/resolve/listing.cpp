#include "engine/planner/resolve/resolution.h"

namespace querent::planner {
namespace {

/// A table's name stands for its label beside other columns, and for all its columns by itself.
Terms listedColumns(const Resolution& r, const Terms& asked)
{
    Terms columns;
    for (const Term& target : asked) {
        for (const Term& column : r.schema.names(target))
            addOnce(columns,
                    column.grain == TimeGrain::Day && column.is(Kind::TimePart) ? column.args[0] : column);
    }
    return columns;
}

void addRestOfRows(Resolution& r, const Terms& asked)
{
    for (const Term& target : asked) {
        const bool detailed = std::ranges::any_of(r.draft.targets, [&](const Term& other) {
            return !other.is(Kind::Rows) && tableOf(other) == tableOf(target);
        });
        if (!target.is(Kind::Rows) || (detailed && !r.schema.names(target).empty())
            || (asked.size() > 1 && !r.schema.names(target).empty() && !contains(r.draft.targets, target)))
            continue;
        for (const ColumnId id : r.schema.columnsOf(tableOf(target))) {
            if (!r.schema.partsOf(id))
                addOnce(r.plan.outputs, columnTerm(id));
        }
    }
}

/// The figures that were filtered on, and a name for rows that would otherwise be bare figures.
void addContext(Resolution& r)
{
    Terms& outputs = r.plan.outputs;
    const int home = r.schema.finest(tablesOf(combine(Kind::And, outputs)));
    if (std::ranges::all_of(outputs, [&](const Term& output) { return r.schema.isMeasure(output); })) {
        Terms names = r.schema.table(home).key.size() > 1 ? r.schema.identity(rowsOf(home))
                                                          : r.schema.names(rowsOf(home));
        std::erase_if(names, [&](const Term& name) { return contains(outputs, name); });
        outputs = names + outputs;
    }
    for (const Term& condition : r.plan.filters) {
        const bool shown =
            condition.is(Kind::Compare) || (condition.is(Kind::OneOf) && condition.values.size() > 1);
        if (shown && condition.args[0].is(Kind::Column)
            && r.schema.graph().leadsToOne(home, tableOf(condition.args[0])))
            addOnce(outputs, condition.args[0]);
    }
}

/// "The highest" keeps every row that ties for it.
void keepExtreme(Resolution& r, const Ranking& ranking)
{
    Plan extreme{.outputs = {aggregate(ranking.descending ? Op::Max : Op::Min, *ranking.key)},
                 .filters = r.plan.filters,
                 .via = r.plan.via};
    for (const int table : tablesOf(combine(Kind::And, r.plan.outputs)) + r.draft.context)
        addOnce(extreme.filters, rowsOf(table));
    const auto reaches = [&](Op end) {
        extreme.outputs[0].op = end;
        return compare(Op::Equal, *ranking.key,
                       {.kind = Kind::Lookup, .plan = std::make_shared<Plan>(extreme)});
    };
    if (!ranking.bothEnds)
        return r.plan.filters.push_back(reaches(extreme.outputs[0].op));
    r.plan.filters.push_back(combine(Kind::Or, {reaches(Op::Max), reaches(Op::Min)}));
    r.plan.order.front().descending = true;
}

void orderListing(Resolution& r)
{
    Plan& plan = r.plan;
    for (const Order& order : r.draft.order) {
        for (const Term& column : r.schema.names(order.term))
            plan.order.push_back({column, order.descending});
    }
    const Terms figures = r.figures();
    if (r.draft.ranking)
        plan.order.insert(plan.order.begin(), {*r.draft.ranking->key, r.draft.ranking->descending});
    else if (plan.order.empty() && (r.draft.descending || r.draft.analysis == Analysis::Rank))
        plan.order.push_back(
            {figures.empty() || r.draft.alphabetical ? plan.outputs.front() : figures.front(),
             r.draft.descending.value_or(true)});
    plan.ordered = !plan.order.empty();
    for (const Order& order : plan.order)
        addOnce(plan.outputs, order.term);
    for (const Term& output : plan.outputs) {
        if (plan.order.empty() && !figures.empty() && (output.is(Kind::TimePart) || r.schema.isDate(output)))
            plan.order.push_back({output});
    }
}

} // namespace

void shapeListing(Resolution& r)
{
    Plan& plan = r.plan;
    Draft& draft = r.draft;
    if (draft.ranking && r.things().empty())
        draft.targets.insert(draft.targets.begin(), *draft.ranking->subject);
    if (draft.targets.empty() && draft.groups.empty()) {
        if (draft.conditions.empty() && draft.order.empty() && draft.context.empty())
            return r.misread();
        draft.targets = {rowsOf(draft.context.empty() ? r.table : draft.context.front())};
        r.cost += 0.3;
    }
    const Terms asked = draft.groups + draft.targets;
    plan.outputs = listedColumns(r, asked);
    plan.filters = draft.conditions;
    if (plan.outputs.empty())
        addRestOfRows(r, asked);
    orderListing(r);
    const Term& first = plan.outputs.front();
    const bool repeats = asked.size() == 1 && !asked[0].is(Kind::Rows) && r.schema.isDimension(first)
                         && r.schema.tableOfThing(first) < 0;
    // "Titles and their authors", in a table of sales.
    const bool onlyCategories = !draft.ranking && draft.order.empty() && r.schema.sourceTables().size() == 1
                                && std::ranges::all_of(asked,
                                                       [&](const Term& column) {
                                                           return r.schema.hasRole(column, Role::Category)
                                                                  && r.schema.tableOfThing(column) < 0;
                                                       })
                                && plan.outputs == asked && draft.conditions.empty();
    plan.distinct = draft.distinct || onlyCategories || (repeats && plan.outputs.size() == 1);
    if (!plan.distinct)
        addContext(r);
    addRestOfRows(r, asked);
    // Without an order, a database returns distinct values differently from run to run.
    for (const Term& output : plan.distinct&& plan.order.empty() ? plan.outputs : Terms())
        plan.order.push_back({output});
    if (!draft.ranking) {
        plan.limit = draft.firstRows;
        return;
    }
    for (const Term& group : draft.groups)
        plan.limitPer =
            plan.limitPer + (group.is(Kind::Rows) ? r.schema.identity(group) : listedColumns(r, {group}));
    if (!draft.ranking->count && plan.limitPer.empty())
        keepExtreme(r, *draft.ranking);
}

} // namespace querent::planner
