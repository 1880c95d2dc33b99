#include "engine/planner/write/stage.h"

#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/row_scope.h"
#include "engine/sql/build.h"

#include <map>

namespace querent::planner {
namespace {

using sql::Expr;

bool ignoresRepeats(const Term& figure)
{
    return figure.op == Op::Min || figure.op == Op::Max
           || (figure.op == Op::Count && !figure.args[0].is(Kind::Rows));
}

int homeOf(const Schema& schema, const Term& figure)
{
    return schema.home(combine(Kind::And, figure.args));
}

/// No sales is sales of 0, but no target is no target.
bool isZeroWithoutRows(const Schema& schema, const Term& figure)
{
    return figure.op == Op::Count
           || (schema.additivity(figure) == Additivity::Flow && !schema.isPlanned(figure.args[0]));
}

Expr aggregateCall(const Term& figure, std::vector<Expr> args, bool distinct)
{
    static const std::map<Op, const char*> names{
        {Op::Count, "count"}, {Op::Sum, "sum"}, {Op::Average, "avg"},        {Op::Median, "median"},
        {Op::Min, "min"},     {Op::Max, "max"}, {Op::StdDev, "stddev_samp"}, {Op::Correlation, "corr"}};
    if (figure.op == Op::Percentile)
        return sql::builtin(sql::Builtin::Percentile, {args[0], sql::literal(figure.values[0])});
    Expr call = sql::call(names.at(figure.op), std::move(args));
    call.distinct = distinct || (figure.op == Op::Count && !figure.args[0].is(Kind::Rows));
    return call;
}

/// What the aggregate takes from each row: nothing where the row is not among its own.
std::vector<Expr> argumentsOf(RowScope& scope, const Schema& schema, const Term& figure, const Expr& row)
{
    std::vector<Expr> args = figure.args[0].is(Kind::Rows) ? std::vector{row} : scope.write(figure.args);
    // DuckDB cuts the median of decimals to their own number of places.
    const auto isDecimal = [&](const Term& part) {
        return part.is(Kind::Column) && schema.columnIn(part)->type == ValueType::Decimal;
    };
    if (figure.op == Op::Median && schema.catalog().dialect == sql::Dialect::DuckDb
        && anyPart(figure.args[0], isDecimal))
        args[0] = sql::builtin(sql::Builtin::AsNumber, {args[0]});
    if (figure.where.empty())
        return args;
    std::vector<Expr> branches{*sql::allOf(scope.write(figure.where)),
                               args[0].kind == Expr::Kind::Star ? sql::integer(1) : args[0]};
    if (figure.op == Op::Sum && schema.additivity(figure) == Additivity::Flow)
        branches.push_back(sql::integer(0));
    args[0] = sql::caseWhen(branches);
    return args;
}

/// Where the groups repeat the rows, each row is first taken once for each group.
void aggregateDistinctRows(Stage& stage, RowScope& scope, const Schema& schema, const Terms& groups,
                           const Terms& figures)
{
    std::vector<sql::Item> items;
    const auto add = [&](const Expr& expr) {
        items.push_back({expr, QString("column%1").arg(items.size() + 1)});
        return sql::column(items.back().alias);
    };
    std::ranges::for_each(scope.rootKey(), add);
    for (const Term& group : groups)
        stage.bind(group, add(scope.write(group)));
    for (const Term& figure : figures) {
        std::vector<Expr> args = argumentsOf(scope, schema, figure, sql::integer(1));
        std::ranges::transform(args, args.begin(), add);
        stage.bind(figure, aggregateCall(figure, args, false));
    }
    sql::Select rows = scope.select();
    rows.distinct = true;
    rows.items = items;
    stage.select.from = {{.query = std::make_shared<sql::Select>(rows), .alias = "once"}};
}

/// The aggregates of one table's rows. `groups` stand for the plan's, which may be in another table.
Stage homeStage(Lowering& lowering, const Plan& plan, int home, const Terms& groups, const Terms& figures)
{
    const Schema& schema = lowering.schema;
    RowScope scope(lowering, home, figures + groups + plan.filters, plan.via);
    // Rows with nothing to group by make a group of their own, but not one that could win a ranking.
    scope.include(groups, !plan.limit && plan.groupFilters.empty());
    scope.filter(plan.filters);
    Stage stage(lowering);
    const bool byKey = schema.table(home).key.size() < 2;
    const bool repeats = scope.repeatsRoot() && !std::ranges::all_of(figures, [&](const Term& figure) {
                             return ignoresRepeats(figure) || (figure.op == Op::Count && byKey);
                         });
    if (scope.repeatsRoot())
        addOnce(lowering.shared, home);
    if (repeats) {
        aggregateDistinctRows(stage, scope, schema, groups, figures);
    } else {
        for (const Term& group : groups)
            stage.bind(group, scope.write(group));
        for (const Term& figure : figures) {
            const bool once = scope.repeatsRoot() && figure.op == Op::Count;
            stage.bind(figure, aggregateCall(figure,
                                             argumentsOf(scope, schema, figure,
                                                         once ? scope.rootKey().front() : sql::star()),
                                             once));
        }
        stage.select = scope.select();
    }
    stage.select.groupBy = stage.write(groups);
    return stage;
}

/// Beside a table of targets, "region" and "month" are that table's own columns of those names.
Terms counterparts(const Schema& schema, Terms terms, int home)
{
    const std::vector<int> own = schema.graph().ancestors(home);
    const auto counterpart = [&](Term& term) {
        if (!term.is(Kind::Column) || contains(own, tableOf(term)))
            return;
        if (const std::optional<ColumnId> date = schema.dateFor(home); date && schema.isDate(term)) {
            term.column = *date;
            return;
        }
        for (const int table : own) {
            for (const ColumnId id : schema.columnsOf(table)) {
                if (schema.words(id) == schema.words(term.column) && schema.column(id).role == Role::Category
                    && !contains(own, tableOf(term)))
                    term.column = id;
            }
        }
    };
    for (Term& term : terms)
        rewrite(term, counterpart);
    return terms;
}

/// Each table is aggregated by itself and the results are put together, so that none multiplies another.
Stage combinedStage(Lowering& lowering, const Plan& plan, const Terms& groups, const Terms& figures,
                    const std::vector<int>& homes)
{
    const Schema& schema = lowering.schema;
    Stage named(lowering);
    for (const Term& term : groups + figures)
        named.bind(term, sql::integer(0));
    const std::vector<sql::Item> names = named.items(groups + figures);
    std::vector<sql::Select> parts;
    for (const int home : homes) {
        Terms own = figures;
        std::erase_if(own, [&](const Term& figure) { return homeOf(schema, figure) != home; });
        Plan part = plan;
        if (own.empty())
            std::erase_if(part.filters, [&](const Term& filter) {
                return !schema.graph().leadsToOne(home, schema.home(filter));
            });
        part.filters = counterparts(schema, part.filters, home);
        const Terms ownGroups = counterparts(schema, groups, home);
        Stage stage = homeStage(lowering, part, home, ownGroups, own);
        const Terms columns = ownGroups + figures;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const bool computed = i < groups.size() || contains(own, columns[i]);
            stage.select.items.push_back(
                {computed ? stage.write(columns[i]) : sql::literal(Null()), names[i].alias});
        }
        parts.push_back(stage.select);
    }
    for (std::size_t i = 1; i < parts.size(); ++i)
        parts.front().combined.push_back({"UNION ALL", std::make_shared<sql::Select>(parts[i])});
    Stage stage(lowering,
                {.from = {{.query = std::make_shared<sql::Select>(parts.front()), .alias = "parts"}}});
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Expr column = sql::column(names[i].alias);
        if (i < groups.size())
            stage.bind(groups[i], column);
        else if (const Term& figure = figures[i - groups.size()]; isZeroWithoutRows(schema, figure))
            stage.bind(figure, sql::call("coalesce", {sql::call("max", {column}), sql::integer(0)}));
        else
            stage.bind(figure, sql::call("max", {column}));
    }
    stage.select.groupBy = stage.write(groups);
    return stage;
}

/// "Average daily sales": each day's total first, and then their average.
Stage nestedStage(Lowering& lowering, const Plan& plan, const Terms& groups, const Terms& figures)
{
    Plan inner = plan;
    Terms totals;
    for (const Term& figure : figures) {
        lowering.failed = lowering.failed || figure.per != figures.front().per;
        addOnce(totals, figure.args[0]);
    }
    if (lowering.failed || lowering.schema.identity(figures.front().per[0]).empty()) {
        lowering.failed = true;
        return Stage(lowering);
    }
    for (const Term& unit : lowering.schema.identity(figures.front().per[0])) {
        if (!contains(groups, unit))
            inner.hiddenGroups.push_back(unit);
    }
    Stage each = summaryStage(lowering, inner, aggregatesIn(totals));
    each.wrap("each_one");
    Stage stage(lowering, each.select);
    for (const Term& group : groups)
        stage.bind(group, each.write(group));
    for (const Term& figure : figures)
        stage.bind(figure, aggregateCall(figure, each.write(figure.args), false));
    stage.select.groupBy = stage.write(groups);
    return stage;
}

} // namespace

Stage summaryStage(Lowering& lowering, const Plan& plan, const Terms& figures)
{
    const Terms groups = plan.hiddenGroups + plan.groups;
    if (std::ranges::any_of(figures, [](const Term& figure) { return !figure.per.empty(); }))
        return nestedStage(lowering, plan, groups, figures);
    std::vector<int> homes;
    for (const Term& figure : figures)
        addOnce(homes, homeOf(lowering.schema, figure));
    if (plan.keepAllOf >= 0)
        addOnce(homes, plan.keepAllOf);
    if (homes.empty() || contains(homes, -1)) {
        lowering.failed = true;
        return Stage(lowering);
    }
    if (homes.size() > 1)
        return combinedStage(lowering, plan, groups, figures, homes);
    return homeStage(lowering, plan, homes.front(), groups, figures);
}

} // namespace querent::planner
