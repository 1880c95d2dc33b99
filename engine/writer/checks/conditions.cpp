#include "engine/writer/checks/conditions.h"

#include <set>
#include <span>

namespace querent::writer {
namespace {

using Op = Condition::Op;

struct Operator {
    Op op = Op::Equal;
    bool negated = false;
    /// The same test with its sides changed over.
    Op mirrored = op;
};

std::optional<Operator> operatorOf(const Expr& test)
{
    static const QHash<QString, Operator> operators{
        {"=", {}},
        {"IN", {}},
        {"IS NOT DISTINCT FROM", {}},
        {"<>", {Op::Equal, true}},
        {"NOT IN", {Op::Equal, true}},
        {"IS DISTINCT FROM", {Op::Equal, true}},
        {"LIKE", {Op::Like}},
        {"ILIKE", {Op::Like}},
        {"NOT LIKE", {Op::Like, true}},
        {"NOT ILIKE", {Op::Like, true}},
        {">", {Op::Greater, false, Op::Less}},
        {">=", {Op::AtLeast, false, Op::AtMost}},
        {"<", {Op::Less, false, Op::Greater}},
        {"<=", {Op::AtMost, false, Op::AtLeast}},
    };
    const auto found = operators.find(test.name);
    const bool binary = test.kind == Expr::Kind::Infix && test.args.size() == 2;
    return binary && found != operators.end() ? std::optional(*found) : std::nullopt;
}

bool changesOnlyForm(const Expr& expr)
{
    return isCall(expr, {u"lower", u"upper", u"trim"}) && expr.args.size() == 1;
}

std::vector<Value> literalsIn(const Expr& side)
{
    std::vector<Value> values;
    for (const Expr& operand : side.kind == Expr::Kind::List ? std::span(side.args) : std::span(&side, 1)) {
        if (const auto value = literalIn(operand))
            values.push_back(*value);
    }
    return values;
}

std::optional<Condition> conditionOf(const BoundQuery& query, Scoped test)
{
    const auto tested = operatorOf(*test.expr);
    if (!tested)
        return std::nullopt;
    const bool mirrored = literalIn(test.expr->args[0]).has_value();
    Scoped subject = test.arg(mirrored ? 1 : 0);
    Condition condition{.test = test,
                        .columns = query.columnsIn(subject),
                        .op = mirrored ? tested->mirrored : tested->op,
                        .values = literalsIn(test.expr->args[mirrored ? 0 : 1]),
                        .negated = tested->negated};
    for (; changesOnlyForm(*subject.expr); subject = subject.arg(0))
        condition.through = condition.through.isEmpty() ? subject.expr->name : condition.through;
    condition.column = query.column(subject);
    return condition.values.empty() || literalIn(*subject.expr) ? std::nullopt : std::optional(condition);
}

} // namespace

std::optional<Value> literalIn(const Expr& expr)
{
    if (expr.kind == Expr::Kind::Literal)
        return expr.value;
    const bool wraps = expr.kind == Expr::Kind::Cast || changesOnlyForm(expr)
                       || (isCall(expr, {u"date", u"datetime"}) && expr.args.size() == 1);
    if (wraps)
        return literalIn(expr.args[0]);
    const bool negative = expr.kind == Expr::Kind::Prefix && expr.name == u"-";
    const auto number = negative ? toNumber(literalIn(expr.args[0]).value_or(Null())) : std::nullopt;
    return number ? std::optional<Value>(-*number) : std::nullopt;
}

QString withoutWildcards(const Value& value)
{
    return toText(value).remove('%');
}

std::vector<Condition> conditionsOf(const BoundQuery& query)
{
    std::set<const Expr*> filters;
    for (const Scope& scope : query.scopes()) {
        std::ranges::copy(scope.conjuncts(), std::inserter(filters, filters.end()));
        if (scope.select->having)
            filters.insert(&*scope.select->having);
    }
    std::set<const Expr*> denied;
    std::vector<Condition> conditions;
    for (const Scoped each : query.expressions()) {
        const bool denies = each.expr->kind == Expr::Kind::Prefix && each.expr->name == u"NOT";
        const bool connects = denies || isInfix(*each.expr, {u"AND", u"OR"});
        for (const Expr& part : connects ? std::span(each.expr->args) : std::span<const Expr>()) {
            if (filters.contains(each.expr))
                filters.insert(&part);
            if (denies != denied.contains(each.expr))
                denied.insert(&part);
        }
        if (auto condition = conditionOf(query, each)) {
            condition->negated ^= denied.contains(each.expr);
            condition->filters = filters.contains(each.expr);
            conditions.push_back(std::move(*condition));
        }
    }
    return conditions;
}

} // namespace querent::writer
