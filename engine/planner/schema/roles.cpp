#include "engine/planner/schema/roles.h"

#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

#include <algorithm>
#include <numeric>

namespace querent::planner {
namespace {

bool playsRole(const std::vector<Join>& joins, const Join& join)
{
    const auto samePair = [&](const Join& other) {
        return other.child == join.child && other.parent == join.parent;
    };
    return join.childColumns.size() == 1
           && (join.child == join.parent || std::ranges::count_if(joins, samePair) > 1);
}

/// Empty where the column is just named after the table, or some table already has the name.
QString roleName(const Catalog& catalog, const Join& join)
{
    QStringList words = splitName(catalog.column({join.child, join.childColumns[0]}).name);
    if (words.size() > 1 && Vocabulary::instance().isA("identifying", words.last()))
        words.removeLast();
    const bool taken = std::ranges::any_of(catalog.tables, [&](const Table& table) {
        return singular(foldText(table.name)) == singular(words.join(QString()));
    });
    return taken ? QString() : words.join('_');
}

} // namespace

std::vector<int> addRoleTables(Catalog& catalog)
{
    std::vector<int> originals(catalog.tables.size());
    std::iota(originals.begin(), originals.end(), 0);
    const std::vector<Join> declared = catalog.joins;
    for (Join join : declared) {
        const QString name = playsRole(declared, join) ? roleName(catalog, join) : QString();
        if (name.isEmpty())
            continue;
        Table role = catalog.tables[join.parent];
        role.name = name;
        originals.push_back(std::exchange(join.parent, int(catalog.tables.size())));
        catalog.tables.push_back(std::move(role));
        catalog.joins.push_back(join);
    }
    return originals;
}

} // namespace querent::planner
