#include "engine/planner/write/lower.h"

#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"
#include "engine/planner/write/row_scope.h"
#include "engine/planner/write/stage.h"
#include "engine/sql/build.h"

namespace querent::planner {
namespace {

using sql::Expr;

Terms orderTerms(const Plan& plan)
{
    Terms terms;
    for (const Order& order : plan.order)
        terms.push_back(order.term);
    return terms;
}

Stage listingStage(Lowering& lowering, const Plan& plan, const Terms& columns)
{
    Terms stored;
    for (const Term& term : columns + orderTerms(plan) + plan.limitPer) {
        if (!term.is(Kind::Window))
            addOnce(stored, term);
    }
    const int root = lowering.schema.home(combine(Kind::And, stored));
    if (root < 0) {
        lowering.failed = true;
        return Stage(lowering);
    }
    RowScope scope(lowering, root, stored + plan.filters, plan.via);
    scope.include(stored, false);
    scope.filter(plan.filters);
    Stage stage(lowering);
    for (const Term& term : stored)
        stage.bind(term, scope.write(term));
    stage.select = scope.select();
    return stage;
}

Terms windowsIn(const Terms& terms)
{
    Terms windows;
    for (const Term& term : terms)
        windows = windows + (term.is(Kind::Window) ? Terms{term} : windowsIn(term.args));
    return windows;
}

/// Ranks stand in for LIMIT within groups, and for first place, which several may share.
void keepRanks(Stage& stage, const Plan& plan)
{
    const Order& order = plan.order.front();
    Term rank{.kind = Kind::Window,
              .op = Op::Rank,
              .args = {order.term},
              .per = plan.limitPer,
              .negated = !order.descending};
    if (plan.skip > 0)
        rank.values = {true};
    stage.wrap("ranked", {rank});
    stage.keepWhere({compare(plan.skip > 0 ? Op::Equal : Op::AtMost, rank, number(plan.skip + *plan.limit))});
}

/// The change by each candidate column, keeping the column whose largest part most exceeds its usual weight.
sql::Select lowerSplits(Lowering& lowering, const Plan& plan)
{
    sql::Select parts;
    std::vector<sql::Item> shown;
    for (const Term& split : plan.splits) {
        Plan one = plan;
        one.groups = lowering.schema.names(split);
        one.groups.resize(1);
        Stage stage = summaryStage(lowering, one, aggregatesIn(plan.outputs));
        const QString name = describe(lowering.schema, split);
        const Expr value{.kind = Expr::Kind::Cast, .name = "TEXT", .args = stage.write(one.groups)};
        const Expr label = sql::infix("||", {sql::call("coalesce", {value, sql::literal(QString("-"))}),
                                             sql::literal(" (" + name + ')')});
        shown = std::vector<sql::Item>{{label, "part"}} + stage.items(plan.outputs);
        stage.select.items = shown + std::vector<sql::Item>{{sql::literal(name), "split_by"}};
        if (parts.items.empty())
            parts = stage.select;
        else
            parts.combined.push_back({"UNION ALL", std::make_shared<sql::Select>(stage.select)});
    }
    const Expr change = sql::column(nameOf(shown.back()));
    const Expr size = sql::call("abs", {change});
    const Expr largest =
        sql::builtin(sql::Builtin::Divide, {sql::call("max", {size}), sql::call("sum", {size})});
    const Expr even =
        sql::builtin(sql::Builtin::Divide, {sql::integer(1), sql::call("count", {sql::star()})});
    const sql::Select best{.items = {{sql::column("split_by")}},
                           .from = {{.table = "split_parts"}},
                           .groupBy = {sql::column("split_by")},
                           .orderBy = {{sql::infix("-", {largest, even}), true}, {sql::column("split_by")}},
                           .limit = 1};
    const Expr direction = sql::call("sign", {sql::over(sql::call("sum", {change}), {})});
    sql::Select select{.with = {{"split_parts", std::make_shared<sql::Select>(parts)}},
                       .from = {{.table = "split_parts"}},
                       .where = sql::infix("=", {sql::column("split_by"), sql::subquery(best)}),
                       .orderBy = {{sql::infix("*", {change, direction}), true}}};
    for (const sql::Item& item : shown)
        select.items.push_back({sql::column(nameOf(item))});
    return select;
}

} // namespace

sql::Select lower(Lowering& lowering, const Plan& plan, const Terms& wanted)
{
    if (!plan.splits.empty())
        return lowerSplits(lowering, plan);
    const Terms columns = wanted.empty() ? plan.columns() : wanted;
    const Terms computed = plan.outputs + plan.groupFilters + orderTerms(plan);
    Stage stage = plan.isSummary() ? summaryStage(lowering, plan, aggregatesIn(computed))
                                   : listingStage(lowering, plan, columns);
    const bool ranks =
        plan.limit && (!plan.limitPer.empty() || plan.skip > 0 || (plan.limit == 1 && plan.isSummary()));
    if (const Terms windows = windowsIn(computed); !windows.empty()) {
        if (plan.isSummary())
            stage.wrap("totals");
        if (ranks || !plan.groupFilters.empty())
            stage.wrap("compared", windows);
    }
    stage.keepWhere(plan.groupFilters);
    if (ranks)
        keepRanks(stage, plan);

    sql::Select& select = stage.select;
    select.items = stage.items(columns);
    select.distinct = plan.distinct && wanted.empty();
    select.limit = ranks ? std::nullopt : plan.limit;
    if (!wanted.empty() && !select.limit)
        return select;
    for (const Term& group : plan.limitPer)
        select.orderBy.push_back({stage.write(group)});
    for (const Order& order : plan.order) {
        sql::Ordering ordering = stage.ordering(order, plan.limit.has_value());
        const auto column = std::ranges::find(columns, order.term);
        if (column != columns.end() && !select.items[column - columns.begin()].alias.isEmpty())
            ordering.expr = sql::column(select.items[column - columns.begin()].alias);
        select.orderBy.push_back(ordering);
    }
    // Where a limit cuts through a tie, every database then keeps the same rows.
    if (select.limit > 1 && !plan.order.empty() && !select.distinct
        && !contains(plan.order, columns.front(), &Order::term))
        select.orderBy.push_back({stage.write(columns.front())});
    return select;
}

} // namespace querent::planner
