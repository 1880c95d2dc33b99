#include "engine/planner/write/row_scope.h"

#include "engine/planner/schema/spellings.h"
#include "engine/sql/build.h"

#include <map>

namespace querent::planner {
namespace {

using sql::Expr;

constexpr double detourLooseness = 0.5;

Expr inUsualSpelling(const Expr& stored, const Column& column)
{
    std::vector<Expr> branches;
    for (const auto& [stray, usual] : straySpellings(column))
        branches =
            branches + std::vector{sql::infix("=", {stored, sql::literal(stray)}), sql::literal(usual)};
    return branches.empty() ? stored : sql::caseWhen(branches + std::vector{stored});
}

/// The column is read in its usual spellings, so a stray one alone would match nothing.
Term withUsualSpellings(Term list, const Column& column)
{
    for (const auto& [stray, usual] : straySpellings(column)) {
        if (contains(list.values, Value(stray)))
            addOnce(list.values, Value(usual));
    }
    return list;
}

JoinTree treeFor(Lowering& lowering, int root, const Terms& terms, const std::vector<int>& via)
{
    std::vector<int> tables{root};
    for (const int table : tablesOf(combine(Kind::And, terms)))
        addOnce(tables, table);
    std::optional<JoinTree> tree = lowering.schema.graph().connect(tables, via);
    if (!tree) {
        lowering.failed = true;
        lowering.unjoined = tables;
        return {};
    }
    lowering.looseness = std::max(lowering.looseness, detourLooseness * tree->detours);
    if (lowering.rivals.empty())
        lowering.rivals = tree->rivals;
    return *std::move(tree);
}

sql::From sourceFor(const Schema& schema, int table)
{
    return {.table = schema.table(schema.original(table)).name,
            .alias = schema.original(table) == table ? QString() : schema.table(table).name};
}

} // namespace

RowScope::RowScope(Lowering& lowering, int root, const Terms& terms, const std::vector<int>& via)
    : RowScope(lowering, root, treeFor(lowering, root, terms, via), via)
{
}

RowScope::RowScope(Lowering& lowering, int root, JoinTree tree, std::vector<int> via)
    : ExpressionWriter(lowering), m_root(root), m_via(std::move(via)), m_tree(std::move(tree)),
      m_joined{root}, m_from{sourceFor(m_schema, root)}
{
}

Expr RowScope::storedColumn(ColumnId id)
{
    addOnce(m_lowering.columnsUsed, ColumnId{m_schema.original(id.table), id.column});
    return sql::column(m_schema.column(id).name, m_schema.table(id.table).name);
}

Expr RowScope::composedDate(int table, const DateParts& parts)
{
    Expr month = storedColumn({table, parts.month});
    if (const Column& names = m_schema.column({table, parts.month}); names.type == ValueType::Text) {
        std::vector<Expr> branches;
        for (const ValueCount& name : names.profile.values) {
            branches.push_back(sql::infix("=", {month, sql::literal(name.value)}));
            branches.push_back(sql::integer(monthNumber(name.value)));
        }
        month = sql::caseWhen(branches);
    }
    return sql::builtin(sql::Builtin::MakeDate,
                        {storedColumn({table, parts.year}), month,
                         parts.day < 0 ? sql::integer(1) : storedColumn({table, parts.day})});
}

Expr RowScope::column(ColumnId id)
{
    join(id.table, !m_mustMatch);
    if (const std::optional<DateParts> parts = m_schema.partsOf(id))
        return composedDate(id.table, *parts);
    const Column& column = m_schema.column(id);
    if (column.storedAsText && isNumeric(column.type) && column.role != Role::Key
        && column.role != Role::Flag)
        return sql::builtin(sql::Builtin::AsNumber, {storedColumn(id)});
    if (column.storedAsText && column.profile.missing > 0)
        return sql::call("nullif", {storedColumn(id), sql::literal(QString(""))});
    return storedColumn(id);
}

std::vector<Expr> RowScope::joinColumns(const Step& step, bool farSide)
{
    const Join& join = m_schema.catalog().joins[step.join];
    const bool parent = step.toParent == farSide;
    addOnce(m_lowering.joinsUsed, step.join);
    std::vector<Expr> columns;
    for (const int column : parent ? join.parentColumns : join.childColumns)
        columns.push_back(storedColumn({parent ? join.parent : join.child, column}));
    return columns;
}

void RowScope::join(int table, bool keepUnmatched)
{
    bool afterOuter = false;
    for (const Step& step : m_tree.route(m_root, table)) {
        if (contains(m_joined, step.to)) {
            afterOuter = contains(m_optional, step.to);
            continue;
        }
        const std::vector<Expr> near = joinColumns(step, false);
        const std::vector<Expr> far = joinColumns(step, true);
        std::vector<Expr> pairs;
        for (std::size_t i = 0; i < near.size(); ++i)
            pairs.push_back(sql::infix("=", {far[i], near[i]}));
        afterOuter = keepUnmatched && step.toParent && (afterOuter || !step.total);
        sql::From& from = m_from.emplace_back(sourceFor(m_schema, step.to));
        from.join = afterOuter ? sql::From::Join::Left : sql::From::Join::Inner;
        from.on = sql::allOf(pairs);
        if (afterOuter)
            m_optional.push_back(step.to);
        m_joined.push_back(step.to);
        m_repeatsRoot = m_repeatsRoot || !step.toOne;
    }
}

void RowScope::include(const Terms& terms, bool keepUnmatched)
{
    for (const int table : tablesOf(combine(Kind::And, terms)))
        join(table, keepUnmatched);
}

std::optional<Step> RowScope::stepToMany(const Term& term) const
{
    for (const int table : tablesOf(term)) {
        for (const Step& step : m_tree.route(m_root, table)) {
            if (!(step.toOne && step.toParent) && !contains(m_joined, step.to))
                return step;
        }
    }
    return std::nullopt;
}

Expr RowScope::related(const Step& step, const JoinTree& tree, const Terms& conditions)
{
    join(step.from, !m_mustMatch);
    RowScope inner(m_lowering, step.to, tree, m_via);
    // Repeats are harmless inside IN, and one join keeps the conditions on the same row.
    inner.include(conditions, false);
    inner.filter(conditions);
    const std::vector<Expr> keys = inner.joinColumns(step, true);
    sql::Select select = inner.select();
    for (const Expr& key : keys)
        select.items.push_back({key});
    return isIn(joinColumns(step, false), std::move(select));
}

Expr RowScope::exists(const Term& term)
{
    const int anchor = term.column.table;
    join(anchor, !m_mustMatch);
    const JoinTree tree = treeFor(m_lowering, anchor, term.args, m_via);
    std::map<int, std::pair<Step, Terms>> branches;
    std::vector<Expr> parts;
    for (const Term& part : term.args) {
        const Route route = tree.route(anchor, m_schema.home(part));
        if (!route.empty())
            branches.try_emplace(route.front().join, route.front(), Terms())
                .first->second.second.push_back(part);
        else if (!part.is(Kind::Rows))
            parts.push_back(write(part));
    }
    for (const auto& [join, branch] : branches)
        parts.push_back(related(branch.first, tree, branch.second));
    m_lowering.failed = m_lowering.failed || parts.empty();
    return sql::allOf(parts).value_or(Expr());
}

/// A figure for each group, joined to the rows of that group.
Expr RowScope::peers(const Term& lookup)
{
    const QString alias = QString("peers%1").arg(m_from.size());
    const std::vector<Expr> own = write(lookup.plan->groups);
    sql::Select figures = lower(m_lowering, *lookup.plan);
    std::vector<Expr> pairs;
    for (std::size_t i = 0; i < figures.items.size(); ++i) {
        figures.items[i].alias = i < own.size() ? QString("peer_key%1").arg(i + 1) : "peer_figure";
        if (i < own.size())
            pairs.push_back(sql::infix("=", {sql::column(figures.items[i].alias, alias), own[i]}));
    }
    m_from.push_back(
        {.query = std::make_shared<sql::Select>(figures), .alias = alias, .on = sql::allOf(pairs)});
    return sql::column("peer_figure", alias);
}

std::optional<Expr> RowScope::known(const Term& term)
{
    if (term.is(Kind::Column))
        return inUsualSpelling(column(term.column), m_schema.column(term.column));
    if (term.is(Kind::OneOf) && term.args[0].is(Kind::Column)) {
        if (const Term wider = withUsualSpellings(term, m_schema.column(term.args[0].column));
            wider.values != term.values)
            return write(wider);
    }
    // Ids held as text keep their leading zeros, and become numbers only to be compared by size.
    if (const Column* key =
            term.is(Kind::Compare) && numberIn(term.args[1]) ? m_schema.columnIn(term.args[0]) : nullptr;
        key && key->storedAsText && key->role == Role::Key && !stepToMany(term)) {
        Term bySize = term;
        bySize.args[0] = arithmetic(Op::Add, term.args[0], number(0));
        return write(bySize);
    }
    if (term.is(Kind::Exists) && !term.negated)
        return exists(term);
    if (term.is(Kind::Lookup) && term.plan && !term.plan->groups.empty())
        return peers(term);
    if (term.is(Kind::Rows))
        return exists({.kind = Kind::Exists, .column = {m_root, -1}, .args = {term}});
    if (term.isCondition() && !term.is(Kind::Or) && !term.is(Kind::Not) && !term.is(Kind::Exists)) {
        if (const std::optional<Step> step = stepToMany(term);
            step && (!term.is(Kind::And) || tablesOf(term).size() == 1))
            return related(*step, m_tree, {term});
    }
    return std::nullopt;
}

void RowScope::filter(const Terms& conditions)
{
    std::map<int, std::pair<Step, Terms>> branches;
    for (const Term& condition : conditions) {
        const bool whole = !condition.is(Kind::Or) || tablesOf(condition).size() == 1;
        const std::optional<Step> step =
            whole && !condition.is(Kind::Not) ? stepToMany(condition) : std::nullopt;
        m_mustMatch = !condition.negated && !condition.is(Kind::Or) && !condition.is(Kind::Not)
                      && !condition.is(Kind::Missing);
        if (step)
            branches.try_emplace(step->join, *step, Terms()).first->second.second.push_back(condition);
        else if (!condition.is(Kind::Rows))
            m_where.push_back(write(condition));
        else if (!std::ranges::all_of(m_tree.route(m_root, tableOf(condition)), &Step::total))
            join(tableOf(condition), false);
    }
    m_mustMatch = true;
    for (const auto& [join, branch] : branches)
        m_where.push_back(related(branch.first, m_tree, branch.second));
    m_mustMatch = false;
}

std::vector<Expr> RowScope::rootKey()
{
    std::vector<Expr> key;
    for (const int column : m_schema.table(m_root).key)
        key.push_back(storedColumn({m_root, column}));
    return key.empty() ? std::vector{sql::rowNumber(m_schema.table(m_root).name)} : key;
}

sql::Select RowScope::select() const
{
    std::vector<Expr> conditions;
    for (const Expr& condition : m_where) {
        const bool several = condition.kind == Expr::Kind::Infix && condition.name == u"AND";
        conditions = conditions + (several ? condition.args : std::vector{condition});
    }
    return {.from = m_from, .where = sql::allOf(conditions)};
}

} // namespace querent::planner
