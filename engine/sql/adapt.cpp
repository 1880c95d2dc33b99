#include "engine/sql/adapt.h"

#include "engine/sql/build.h"

namespace querent::sql {
namespace {

/// MySQL and Trino round the statistics of exact numbers to a few places.
Expr asDouble(const Expr& number)
{
    return cast(number, "DOUBLE");
}

/// From variances, which the server works out stably: var(x + y) - var(x - y) is 4 cov(x, y).
Expr correlation(const Expr& first, const Expr& second)
{
    const Expr x = asDouble(first);
    const Expr y = asDouble(second);
    const auto spreadOfPairs = [](const Expr& own, const Expr& other) {
        return call("stddev_pop", {caseWhen({postfix("IS NOT NULL", other), own})});
    };
    return builtin(
        Builtin::Divide,
        {infix("-", {call("var_pop", {infix("+", {x, y})}), call("var_pop", {infix("-", {x, y})})}),
         infix("*", {integer(4), spreadOfPairs(x, second), spreadOfPairs(y, first)})});
}

bool isNullLiteral(const Expr& expr)
{
    return expr.kind == Expr::Kind::Literal && isNull(expr.value);
}

/// PostgreSQL takes two NULLs at the head of a union for text.
void typeLeadingNulls(Select& select)
{
    for (std::size_t at = 0; select.combined.size() > 1 && at < select.items.size(); ++at) {
        const bool isExtreme = std::ranges::any_of(select.combined, [&](const SetOperation& part) {
            return QStringList{"min", "max"}.contains(part.query->items.at(at).expr.name);
        });
        if (!isExtreme && isNullLiteral(select.items[at].expr)
            && isNullLiteral(select.combined.front().query->items.at(at).expr))
            select.items[at].expr = cast(select.items[at].expr, "INTEGER");
    }
}

class Adapter {
public:
    explicit Adapter(Dialect dialect) : m_dialect(dialect) {}

    void adapt(Select& select) const
    {
        const auto visit = [this](Expr& expr) { adapt(expr); };
        for (NamedQuery& named : select.with)
            adapt(named.query);
        for (SetOperation& operation : select.combined)
            adapt(operation.query);
        for (From& from : select.from) {
            adapt(from.query);
            if (from.on)
                adapt(*from.on);
        }
        if (select.where)
            adapt(*select.where);
        std::ranges::for_each(select.groupBy, visit);
        forEachOutput(select, visit);
        if (is(Dialect::PostgreSql))
            typeLeadingNulls(select);
        else
            computePercentilesByRank(select, m_dialect);
        putNullsLast(select.orderBy, select.limit.has_value(), select.items);
    }

private:
    bool is(Dialect dialect) const { return m_dialect == dialect; }

    void adapt(std::shared_ptr<const Select>& query) const
    {
        if (query)
            query = std::make_shared<const Select>(adapted(*query, m_dialect));
    }

    void adapt(Expr& expr) const
    {
        forEachPart(expr, [this](Expr& part) { adapt(part); });
        adapt(expr.query);
        if (expr.kind == Expr::Kind::Call)
            adaptCall(expr);
        else if (expr.kind == Expr::Kind::Infix)
            adaptInfix(expr);
        else if (expr.kind == Expr::Kind::Cast && expr.name == u"TEXT" && !is(Dialect::PostgreSql))
            expr.name = is(Dialect::MySql) ? "CHAR" : "VARCHAR";
        else if (expr.kind == Expr::Kind::Postfix && expr.name == u"IS NOT TRUE" && is(Dialect::Trino))
            expr.name = "IS DISTINCT FROM true";
        else if (expr.kind == Expr::Kind::Column && expr.name == u"rowid" && is(Dialect::PostgreSql))
            expr.name = "ctid";
    }

    void adaptCall(Expr& expr) const
    {
        if (expr.window) {
            Window window = *expr.window;
            putNullsLast(window.orderBy, expr.name.endsWith("rank"), {});
            expr = over(expr, std::move(window));
        }
        if (expr.name == u"median")
            expr = builtin(Builtin::Percentile, {expr.args[0], literal(0.5)});
        else if (expr.name == u"corr" && is(Dialect::MySql))
            expr = correlation(expr.args[0], expr.args[1]);
        else if (QStringList{"avg", "stddev_samp", "corr"}.contains(expr.name) && !is(Dialect::PostgreSql))
            std::ranges::transform(expr.args, expr.args.begin(), asDouble);
    }

    void adaptInfix(Expr& expr) const
    {
        Expr& last = expr.args.back();
        if (is(Dialect::MySql) && expr.name == u"||") {
            expr = call("concat", expr.args);
        } else if (is(Dialect::MySql) && expr.name.endsWith("IN") && last.query && last.query->limit) {
            last = subquery({.items = {{star()}}, .from = {{.query = last.query, .alias = "limited"}}});
        }
    }

    /// A missing value must not pass for the highest, as in PostgreSQL, or for the lowest, as in MySQL.
    void putNullsLast(std::vector<Ordering>& orderings, bool picksFirst, const std::vector<Item>& items) const
    {
        for (Ordering order : std::exchange(orderings, {})) {
            const auto item = std::ranges::find(items, order.expr.name, &Item::alias);
            const bool isAlias = item != items.end() && order.expr.kind == Expr::Kind::Column
                                 && order.expr.qualifier.isEmpty();
            const Expr& sorted = isAlias ? item->expr : order.expr;
            const bool mayBeNull = sorted.kind != Expr::Kind::Call || sorted.name != u"count";
            if (is(Dialect::MySql) && mayBeNull && !order.descending && (picksFirst || order.nullsLast))
                orderings.push_back({postfix("IS NULL", sorted)});
            order.nullsLast = is(Dialect::PostgreSql) && mayBeNull && order.descending;
            orderings.push_back(std::move(order));
        }
    }

    Dialect m_dialect;
};

} // namespace

Select adapted(Select select, Dialect dialect)
{
    if (isServer(dialect))
        Adapter(dialect).adapt(select);
    return select;
}

void forEachPart(Expr& expr, const std::function<void(Expr&)>& visit)
{
    std::ranges::for_each(expr.args, visit);
    if (!expr.window)
        return;
    Window window = *expr.window;
    std::ranges::for_each(window.partitionBy, visit);
    std::ranges::for_each(window.orderBy, visit, &Ordering::expr);
    expr.window = std::make_shared<const Window>(std::move(window));
}

void forEachOutput(Select& select, const std::function<void(Expr&)>& visit)
{
    std::ranges::for_each(select.items, visit, &Item::expr);
    if (select.having)
        visit(*select.having);
    std::ranges::for_each(select.orderBy, visit, &Ordering::expr);
}

} // namespace querent::sql
