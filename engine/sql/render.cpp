#include "engine/sql/render.h"

#include "engine/sql/adapt.h"
#include "engine/sql/dialect_rules.h"
#include "engine/sql/spelling.h"

namespace querent::sql {
namespace {

enum Binding { Loosest, Disjunction, Conjunction, Negation, Comparison, Additive, Multiplicative, Tightest };

Binding bindingOf(const Expr& expr)
{
    if (expr.kind == Expr::Kind::Prefix)
        return Negation;
    if (expr.kind == Expr::Kind::Postfix)
        return Comparison;
    if (expr.kind != Expr::Kind::Infix)
        return Tightest;
    if (expr.name == u"OR")
        return Disjunction;
    if (expr.name == u"AND")
        return Conjunction;
    if (expr.name == u"+" || expr.name == u"-")
        return Additive;
    return expr.name == u"*" || expr.name == u"/" ? Multiplicative : Comparison;
}

QString joinWord(From::Join join)
{
    switch (join) {
    case From::Join::Inner: return "JOIN ";
    case From::Join::Left: return "LEFT JOIN ";
    case From::Join::Right: return "RIGHT JOIN ";
    case From::Join::Full: return "FULL JOIN ";
    case From::Join::Cross: return "CROSS JOIN ";
    }
    return {};
}

class Writer {
public:
    Writer(Dialect dialect, const TablePaths& paths, const Select& select, int depth = 0,
           const Writer* outer = nullptr)
        : m_dialect(dialect), m_paths(paths), m_from(select.from), m_depth(depth), m_outer(outer)
    {
    }

    QString statement(const Select& select) const
    {
        QStringList lines;
        const auto clause = [&](const char* keyword, const QString& text) {
            if (!text.isEmpty())
                lines << keyword + text;
        };
        clause("WITH ", joined(select.with, ", ", [&](const NamedQuery& named) -> QString {
                   return name(named.name) + " AS " + nested(*named.query);
               }));
        clause(select.distinct ? "SELECT DISTINCT " : "SELECT ", items(select.items));
        for (const From& from : select.from)
            lines << (&from == &select.from.front() ? "FROM " : joinWord(from.join)) + source(from);
        clause("WHERE ", conditions(select.where));
        clause("GROUP BY ", expressions(select.groupBy));
        clause("HAVING ", conditions(select.having));
        for (const SetOperation& operation : select.combined)
            lines
                << operation.name
                << Writer(m_dialect, m_paths, *operation.query, m_depth, m_outer).statement(*operation.query);
        clause("ORDER BY ", orderings(select.orderBy));
        clause("LIMIT ", select.limit ? QString::number(*select.limit) : QString());
        clause("OFFSET ", select.offset > 0 ? QString::number(select.offset) : QString());
        if (rulesOf(m_dialect).putsOffsetFirst && select.limit && select.offset > 0)
            lines.swapItemsAt(lines.size() - 2, lines.size() - 1);
        return lines.join(newLine());
    }

    QString expression(const Expr& expr) const
    {
        switch (expr.kind) {
        case Expr::Kind::Column: return columnText(expr);
        case Expr::Kind::Star: return prefixFor(expr.qualifier) + '*';
        case Expr::Kind::Literal: return literalText(expr.value, m_dialect);
        case Expr::Kind::Call:
            return expr.name + (expr.distinct ? "(DISTINCT " : "(") + expressions(expr.args) + ')'
                   + (expr.window ? window(*expr.window) : QString());
        case Expr::Kind::Builtin: return builtinText(expr);
        case Expr::Kind::Infix: return infixText(expr);
        case Expr::Kind::Prefix: return expr.name + ' ' + operand(expr.args[0], Tightest);
        case Expr::Kind::Postfix: return operand(expr.args[0], Additive) + ' ' + expr.name;
        case Expr::Kind::List: return '(' + expressions(expr.args) + ')';
        case Expr::Kind::Case: return caseText(expr.args);
        case Expr::Kind::Cast: return "CAST(" + expression(expr.args[0]) + " AS " + expr.name + ')';
        case Expr::Kind::Subquery: return nested(*expr.query);
        case Expr::Kind::Other: break;
        }
        return {};
    }

private:
    template <typename Range, typename Write>
    static QString joined(const Range& range, const QString& separator, const Write& write)
    {
        QStringList parts;
        for (const auto& element : range)
            parts << write(element);
        return parts.join(separator);
    }

    QString newLine(int deeper = 0) const { return '\n' + QString(2 * (m_depth + deeper), ' '); }

    QString nested(const Select& select) const
    {
        return '(' + newLine(1) + Writer(m_dialect, m_paths, select, m_depth + 1, this).statement(select)
               + newLine() + ')';
    }

    QString name(const QString& text) const { return readableName(text, m_dialect); }

    QString table(const QString& text) const
    {
        const auto path = m_paths.find(text);
        return path == m_paths.end() || path->schema.isEmpty() ? name(text)
                                                               : name(path->schema) + '.' + name(path->table);
    }

    /// The entry of FROM, here or further out, that a qualifier names.
    const From* entry(const QString& qualifier) const
    {
        if (const auto own = std::ranges::find(m_from, qualifier, &From::name); own != m_from.end())
            return &*own;
        return m_outer ? m_outer->entry(qualifier) : nullptr;
    }

    QString prefixFor(const QString& qualifier) const
    {
        if (qualifier.isEmpty() || (m_from.size() == 1 && m_from[0].table == qualifier))
            return {};
        const From* from = entry(qualifier);
        return (from && !from->alias.isEmpty() ? name(qualifier) : table(qualifier)) + '.';
    }

    QString columnText(const Expr& column) const
    {
        QString text = prefixFor(column.qualifier) + name(column.name);
        const From* from = m_paths.isEmpty() ? nullptr : entry(column.qualifier);
        return from ? m_paths.value(from->table).readings.value(column.name, "%1").arg(text) : text;
    }

    QString aliased(const QString& text, const QString& alias) const
    {
        return alias.isEmpty() ? text : text + " AS " + name(alias);
    }

    QString items(const std::vector<Item>& items) const
    {
        const auto write = [&](const Item& item) { return aliased(expression(item.expr), item.alias); };
        const QString oneLine = joined(items, ", ", write);
        return oneLine.size() < 80 ? oneLine : joined(items, ',' + newLine(1), write);
    }

    QString source(const From& from) const
    {
        const QString text = aliased(from.query ? nested(*from.query) : table(from.table), from.alias);
        return from.on ? text + " ON " + expression(*from.on) : text;
    }

    QString conditions(const std::optional<Expr>& condition) const
    {
        if (!condition)
            return {};
        if (bindingOf(*condition) != Conjunction)
            return expression(*condition);
        return joined(condition->args, newLine(1) + "AND ",
                      [&](const Expr& part) { return operand(part, Conjunction); });
    }

    QString expressions(const std::vector<Expr>& list) const
    {
        return joined(list, ", ", [&](const Expr& expr) { return expression(expr); });
    }

    QString orderings(const std::vector<Ordering>& list) const
    {
        return joined(list, ", ", [&](const Ordering& order) -> QString {
            return expression(order.expr) + (order.descending ? " DESC" : "")
                   + (order.nullsLast ? " NULLS LAST" : "");
        });
    }

    QString window(const Window& window) const
    {
        QStringList parts;
        if (!window.partitionBy.empty())
            parts << "PARTITION BY " + expressions(window.partitionBy);
        if (!window.orderBy.empty())
            parts << "ORDER BY " + orderings(window.orderBy);
        if (window.preceding)
            parts << QString("RANGE %1 PRECEDING").arg(*window.preceding);
        return " OVER (" + parts.join(' ') + ')';
    }

    QString operand(const Expr& expr, int least) const
    {
        return bindingOf(expr) < least ? '(' + expression(expr) + ')' : expression(expr);
    }

    QString infixText(const Expr& expr) const
    {
        const Binding binding = bindingOf(expr);
        return joined(expr.args, ' ' + expr.name + ' ', [&](const Expr& arg) {
            const bool associates =
                binding <= Conjunction || (binding > Comparison && &arg == &expr.args.front());
            return operand(arg, associates ? binding : binding + 1);
        });
    }

    QString builtinText(const Expr& expr) const
    {
        const QString pattern = rulesOf(m_dialect).spellings.at(expr.builtin);
        const QString first = operand(expr.args[0], Tightest);
        if (expr.args.size() == 1)
            return pattern.arg(first);
        const QString second = operand(expr.args[1], Tightest);
        return expr.args.size() == 2 ? pattern.arg(first, second)
                                     : pattern.arg(first, second, operand(expr.args[2], Tightest));
    }

    QString caseText(const std::vector<Expr>& args) const
    {
        QString text = "CASE";
        for (std::size_t i = 0; i + 1 < args.size(); i += 2)
            text += " WHEN " + expression(args[i]) + " THEN " + expression(args[i + 1]);
        if (args.size() % 2 == 1)
            text += " ELSE " + expression(args.back());
        return text + " END";
    }

    Dialect m_dialect;
    const TablePaths& m_paths;
    const std::vector<From>& m_from;
    int m_depth;
    const Writer* m_outer;
};

} // namespace

QString render(const Select& select, Dialect dialect, const TablePaths& paths)
{
    const Select native = adapted(select, dialect);
    return Writer(dialect, paths, native).statement(native);
}

QString render(const Expr& expr, Dialect dialect)
{
    return Writer(dialect, {}, {}).expression(expr);
}

} // namespace querent::sql
