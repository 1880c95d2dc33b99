#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/schema/schema.h"
#include "engine/writer/checks/checks.h"
#include "engine/writer/schema_text.h"

#include <numeric>

namespace querent::writer {
namespace {

bool isOwnKey(const Catalog& catalog, ColumnId id)
{
    return catalog.tables[id.table].key == std::vector{id.column};
}

/// Graphs miss joins, and rows may be matched on a shared date or city. But a key means something only
/// beside the columns that refer to it.
bool isStrangeJoin(const Evidence& evidence, ColumnId a, ColumnId b)
{
    const Catalog& catalog = evidence.catalog();
    const std::vector<ColumnId> joined = joinedColumns(catalog, a);
    if (planner::contains(joined, b))
        return false;
    const auto isIdentifier = [&](ColumnId id) { return catalog.column(id).role == Role::Key; };
    if (!isIdentifier(a) && !isIdentifier(b))
        return false;
    const auto hasOtherUse = [&](ColumnId id) { return joinedColumns(catalog, id).size() > 1; };
    const QString name = foldText(catalog.column(a).name);
    if (name == foldText(catalog.column(b).name) && name != u"id")
        return false;
    if ((isOwnKey(catalog, a) && isOwnKey(catalog, b)) || (hasOtherUse(a) && hasOtherUse(b)))
        return true;
    // A table may refer to itself, as an employee does to a manager.
    if (a.table == b.table)
        return false;
    if (std::ranges::any_of(catalog.joins, [&](const Join& join) {
            return std::minmax(join.child, join.parent) == std::minmax(a.table, b.table)
                   && !(planner::contains(evidence.columns, ColumnId{join.child, join.childColumns[0]})
                        && planner::contains(evidence.columns, ColumnId{join.parent, join.parentColumns[0]}));
        }))
        return true;
    // An unknown reference is believable if every value of it is found on the other side.
    const auto [child, parent] =
        catalog.column(b).profile.unique && !isOwnKey(catalog, a) ? std::pair(a, b) : std::pair(b, a);
    return catalog.column(child).role == Role::Measure
           || evidence
                  .finds(
                      QString(
                          "SELECT 1 FROM %1 WHERE %2 NOT IN (SELECT %4 FROM %3 WHERE %4 IS NOT NULL) LIMIT 1")
                          .arg(quotedTable(catalog, child.table), quotedColumn(catalog, child),
                               quotedTable(catalog, parent.table), quotedColumn(catalog, parent)))
                  .value_or(true);
}

/// The two stored columns of `a = b`, or of `a IN (SELECT b ...)`.
std::optional<std::pair<ColumnId, ColumnId>> matchedColumns(const BoundQuery& query, Scoped test)
{
    if (!isInfix(*test.expr, {u"=", u"IN", u"NOT IN"}))
        return std::nullopt;
    Scoped right = test.arg(1);
    if (const auto inner = std::ranges::find(query.scopes(), right.expr->query.get(), &Scope::select);
        inner != query.scopes().end() && inner->select->items.size() == 1)
        right = {&*inner, &inner->select->items[0].expr};
    else if (const auto a = query.field(test.arg(0)), b = query.field(right);
             !a || !b || &a->owner() == &b->owner())
        return std::nullopt;
    const auto a = query.column(test.arg(0));
    const auto b = query.column(right);
    return a && b ? std::optional(std::pair(*a, *b)) : std::nullopt;
}

/// Two tables whose every pair of rows is taken, since no condition ties them together.
std::optional<std::pair<int, int>> unjoinedTables(const Evidence& evidence, const Scope& scope)
{
    std::vector<int> group(scope.relations.size());
    std::iota(group.begin(), group.end(), 0);
    for (const Expr* condition : scope.conjuncts()) {
        if (isInfix(*condition, {u"="}) && condition->args[1].query)
            return std::nullopt;
        std::optional<int> first;
        anyPartOf(*condition, [&](const Expr& part) {
            if (const auto field = evidence.query.field({&scope, &part}); field && field->scope == &scope) {
                first = first.value_or(field->relation);
                std::ranges::replace(group, int(group[field->relation]), int(group[*first]));
            }
            return false;
        });
    }
    std::optional<int> first;
    for (int at = 0; at < std::ssize(group); ++at) {
        const int table = scope.relations[at].table;
        if (table < 0 || evidence.catalog().tables[table].rowCount == 1)
            continue;
        first = first.value_or(at);
        if (group[at] != group[*first] && table != scope.relations[*first].table)
            return std::pair(scope.relations[*first].table, table);
    }
    return std::nullopt;
}

} // namespace

Doubts checkJoins(const Evidence& evidence)
{
    const Catalog& catalog = evidence.catalog();
    Doubts doubts;
    for (const Scoped each : evidence.query.expressions()) {
        const auto columns = matchedColumns(evidence.query, each);
        if (columns && isStrangeJoin(evidence, columns->first, columns->second))
            doubts.push_back({Doubt::Kind::Join, Tr::tr("%1 is matched with %2, which is not a known join.")
                                                     .arg(qualifiedName(catalog, columns->first),
                                                          qualifiedName(catalog, columns->second))});
    }
    // The tree does not show the columns of a natural join.
    if (evidence.uses({u"natural"}))
        doubts.push_back({Doubt::Kind::Join, Tr::tr("A NATURAL JOIN hides its condition; it needs an ON.")});
    for (const Scope& scope : evidence.query.scopes()) {
        if (const auto tables = unjoinedTables(evidence, scope))
            doubts.push_back(
                {Doubt::Kind::Join,
                 Tr::tr("Nothing joins %1 to %2, so every row meets every other.")
                     .arg(quotedTable(catalog, tables->first), quotedTable(catalog, tables->second))});
    }
    return doubts;
}

} // namespace querent::writer
