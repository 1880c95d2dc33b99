#include "engine/planner/write/stage.h"

#include "engine/core/words.h"
#include "engine/planner/write/english.h"
#include "engine/sql/build.h"

namespace querent::planner {
namespace {

constexpr int mostWordsInAlias = 7;

QString aliasFor(const Schema& schema, const Term& term)
{
    QStringList words = splitName(describe(schema, term));
    words = words.mid(0, mostWordsInAlias);
    return words.isEmpty() ? "value" : words.join('_');
}

} // namespace

QString nameOf(const sql::Item& item)
{
    return item.alias.isEmpty() ? item.expr.name : item.alias;
}

std::optional<sql::Expr> Stage::known(const Term& term)
{
    const auto found = std::ranges::find(m_bound, term, &std::pair<Term, sql::Expr>::first);
    return found == m_bound.end() ? std::nullopt : std::optional(found->second);
}

std::vector<sql::Item> Stage::items(const Terms& terms)
{
    std::vector<sql::Item> items;
    QSet<QString> taken;
    for (const Term& term : terms) {
        sql::Item item{write(term)};
        const Column* column = m_schema.columnIn(term);
        const bool plain = item.expr.kind == sql::Expr::Kind::Column;
        QString name = plain ? item.expr.name : column ? column->name : aliasFor(m_schema, term);
        // A bare "Name" says little among another table's columns.
        const bool vague = column && plain && select.from.size() > 1
                           && name.compare("name", Qt::CaseInsensitive) == 0 && terms.size() < 6;
        if (column && plain && m_schema.original(tableOf(term)) != tableOf(term)
            && !item.expr.qualifier.isEmpty())
            name = aliasFor(m_schema, term);
        else if (column && (vague || taken.contains(name.toLower())))
            name =
                vague ? m_schema.table(tableOf(term)).name : m_schema.table(tableOf(term)).name + '_' + name;
        const QString stem = name;
        for (int copy = 2; taken.contains(name.toLower()); ++copy)
            name = QString("%1_%2").arg(stem).arg(copy);
        taken << name.toLower();
        item.alias = plain && name == item.expr.name ? QString() : name;
        items.push_back(std::move(item));
    }
    return items;
}

void Stage::wrap(const QString& name, const Terms& more)
{
    Terms terms;
    for (const auto& [term, expr] : m_bound)
        terms.push_back(term);
    for (const Term& term : more)
        addOnce(terms, term);
    select.items = items(terms);
    m_bound.clear();
    for (std::size_t i = 0; i < terms.size(); ++i)
        bind(terms[i], sql::column(nameOf(select.items[i])));
    QString unique = name;
    while (std::ranges::any_of(
               m_schema.catalog().tables,
               [&](const Table& table) { return table.name.compare(unique, Qt::CaseInsensitive) == 0; })
           || contains(select.with, unique, &sql::NamedQuery::name))
        unique += '_';
    std::vector<sql::NamedQuery> with = std::exchange(select.with, {});
    with.push_back({unique, std::make_shared<sql::Select>(std::move(select))});
    select = {.with = std::move(with), .from = {{.table = unique}}};
}

void Stage::keepWhere(const Terms& conditions)
{
    if (!conditions.empty())
        (select.groupBy.empty() ? select.where : select.having) = sql::allOf(write(conditions));
}

} // namespace querent::planner
