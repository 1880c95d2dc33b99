#include "engine/planner/term.h"

#include <cmath>

namespace querent::planner {
namespace {

void collectTables(const Term& term, std::vector<int>& tables)
{
    if (term.column.table >= 0)
        addOnce(tables, term.column.table);
    if (term.is(Kind::Exists))
        return;
    for (const Terms* parts : {&term.args, &term.where, &term.per}) {
        for (const Term& part : *parts)
            collectTables(part, tables);
    }
}

} // namespace

bool Term::operator==(const Term& other) const
{
    return kind == other.kind && op == other.op && column == other.column && values == other.values
           && grain == other.grain && negated == other.negated && plan == other.plan && args == other.args
           && where == other.where && per == other.per;
}

Term columnTerm(ColumnId column)
{
    return {.kind = Kind::Column, .column = column};
}

Term rowsOf(int table)
{
    return {.kind = Kind::Rows, .column = {table, -1}};
}

Term when()
{
    return {.kind = Kind::When};
}

Term constant(Value value)
{
    return {.kind = Kind::Constant, .values = {std::move(value)}};
}

Term number(double value)
{
    const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
    return constant(whole ? Value(static_cast<std::int64_t>(value)) : Value(value));
}

Term combine(Kind kind, Terms args)
{
    return {.kind = kind, .args = std::move(args)};
}

Term arithmetic(Op op, Term left, Term right)
{
    return {.kind = Kind::Arithmetic, .op = op, .args = {std::move(left), std::move(right)}};
}

Term timePart(TimeGrain grain, Term date)
{
    return {.kind = Kind::TimePart, .grain = grain, .args = {std::move(date)}};
}

Term aggregate(Op op, Term arg, Terms where)
{
    return {.kind = Kind::Aggregate, .op = op, .args = {std::move(arg)}, .where = std::move(where)};
}

Term averagePer(Term thing, Term measure)
{
    Term average = aggregate(Op::Average, aggregate(Op::Sum, std::move(measure)));
    average.per = {std::move(thing)};
    return average;
}

Term windowed(Op op, Term aggregate)
{
    return {.kind = Kind::Window, .op = op, .args = {std::move(aggregate)}};
}

Term compare(Op op, Term left, Term right)
{
    return {.kind = Kind::Compare, .op = op, .args = {std::move(left), std::move(right)}};
}

Term oneOf(Term subject, std::vector<Value> values)
{
    return {.kind = Kind::OneOf, .values = std::move(values), .args = {std::move(subject)}};
}

Term within(QDate first, QDate last, std::optional<TimeGrain> grain)
{
    const auto end = [](QDate date) { return date.isValid() ? Value(date) : Value(); };
    return {.kind = Kind::Within, .values = {end(first), end(last)}, .grain = grain, .args = {when()}};
}

Term negate(Term condition)
{
    condition.negated = !condition.negated;
    condition.label.clear();
    return condition;
}

Term labelled(Term term, const QString& label, std::optional<Unit> unit)
{
    term.label = label;
    if (unit)
        term.unit = std::move(unit);
    return term;
}

Term usedAs(Term::Use use, Term measure)
{
    measure.use = use;
    return measure;
}

Term dated(Term term, const Term& column)
{
    rewrite(term, [&](Term& part) {
        if (part.is(Kind::When))
            part = column;
    });
    return term;
}

Term conjunction(Terms conditions)
{
    return conditions.size() == 1 ? std::move(conditions.front()) : combine(Kind::And, std::move(conditions));
}

bool anyPart(const Term& term, const std::function<bool(const Term&)>& test)
{
    const auto inside = [&](const Terms& parts) {
        return std::ranges::any_of(parts, [&](const Term& part) { return anyPart(part, test); });
    };
    return test(term) || inside(term.args) || inside(term.where) || inside(term.per);
}

bool hasPart(const Term& term, Kind kind)
{
    return anyPart(term, [kind](const Term& part) { return part.is(kind); });
}

void rewrite(Term& term, const std::function<void(Term&)>& change)
{
    for (Terms* parts : {&term.args, &term.where, &term.per}) {
        for (Term& part : *parts)
            rewrite(part, change);
    }
    change(term);
}

std::vector<int> tablesOf(const Term& term)
{
    std::vector<int> tables;
    collectTables(term, tables);
    return tables;
}

int tableOf(const Term& term)
{
    const std::vector<int> tables = tablesOf(term);
    return tables.empty() ? -1 : tables.front();
}

bool isAggregated(const Term& term)
{
    return hasPart(term, Kind::Aggregate);
}

bool isPeriod(const Term& term)
{
    if (term.is(Kind::And) || term.is(Kind::Or))
        return std::ranges::all_of(term.args, isPeriod);
    return term.is(Kind::Within)
           || (term.isCondition() && !term.args.empty() && term.args[0].is(Kind::TimePart));
}

bool mayLack(const Column& column)
{
    return column.profile.missing > 0 || !column.profile.exact;
}

bool isPercentage(const Term& amount)
{
    return amount.unit && amount.unit->kind == Unit::Kind::Percent;
}

std::optional<double> numberIn(const Term& term)
{
    return term.is(Kind::Constant) ? toNumber(term.values[0]) : std::nullopt;
}

} // namespace querent::planner
