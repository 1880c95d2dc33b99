#include "engine/core/words.h"
#include "engine/writer/checks/checks.h"
#include "engine/writer/terms.h"

namespace querent::writer {

bool Evidence::uses(std::initializer_list<QStringView> keywords) const
{
    return std::ranges::any_of(words, [&](const SqlToken& word) {
        return word.kind != SqlToken::Kind::Text && std::ranges::count(keywords, word.raw.toLower()) > 0;
    });
}

bool Evidence::reads(int table) const
{
    const auto holds = [&](const Relation& relation) {
        if (relation.table < 0)
            return false;
        return relation.table == table || planner::contains(catalog().tables[relation.table].madeFrom, table)
               || planner::contains(catalog().tables[table].madeFrom, relation.table);
    };
    return std::ranges::any_of(
        query.scopes(), [&](const Scope& scope) { return std::ranges::any_of(scope.relations, holds); });
}

bool Evidence::reads(ColumnId column) const
{
    const bool starred = planner::contains(query.select().items, Expr::Kind::Star,
                                           [](const sql::Item& item) { return item.expr.kind; });
    return (starred && reads(column.table))
           || std::ranges::any_of(joinedColumns(catalog(), column),
                                  [&](ColumnId id) { return planner::contains(columns, id); });
}

bool Evidence::namesEcho(const QString& phrase) const
{
    const QSet<QString> stems = contentStems(phrase);
    return std::ranges::any_of(nameWords, [&](const QString& word) {
        return stems.contains(stemOf(word)) || (word.size() > 3 && phrase.startsWith(word));
    });
}

bool Evidence::isGiven(const Value& value) const
{
    const QString text = withoutWildcards(value);
    return holdsPhrase(mentions.question, text)
           || std::ranges::any_of(mentions.values, [&](const NamedValue& named) {
                  return foldText(toText(named.value)) == foldText(text);
              });
}

std::optional<bool> Evidence::finds(const QString& sql) const
{
    const auto rows = grounds.source.run(sql, {.maxRows = 1, .timeout = std::chrono::seconds(5)}, stop);
    return rows ? std::optional(rows->rowCount() > 0) : std::nullopt;
}

std::vector<QString> workingLiterals(const Evidence& evidence)
{
    std::vector<QString> literals;
    for (const SqlToken& word : evidence.words) {
        if (word.kind == SqlToken::Kind::Text || word.kind == SqlToken::Kind::Number)
            literals.push_back(word.content);
    }
    for (const sql::Item& item : evidence.query.select().items) {
        if (const auto shown = std::ranges::find(literals, toText(item.expr.value)); shown != literals.end())
            literals.erase(shown);
    }
    return literals;
}

std::vector<ColumnId> joinedColumns(const Catalog& catalog, ColumnId column)
{
    std::vector<ColumnId> joined{column};
    for (std::size_t next = 0; next < joined.size(); ++next) {
        for (const Join& join : catalog.joins) {
            for (std::size_t at = 0; at < join.childColumns.size(); ++at) {
                const ColumnId child{join.child, join.childColumns[at]};
                const ColumnId parent{join.parent, join.parentColumns[at]};
                if (joined[next] == child || joined[next] == parent)
                    planner::addOnce(joined, joined[next] == child ? parent : child);
            }
        }
    }
    return joined;
}

} // namespace querent::writer
