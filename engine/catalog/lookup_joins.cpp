#include "engine/catalog/lookup_joins.h"

#include "engine/catalog/name.h"

namespace querent::catalog {
namespace {

/// -1 if the table has no column of this name and type.
int namesakeIn(const Table& table, const Column& column)
{
    const QString name = Name(column.name).joined();
    const auto found = std::ranges::find_if(table.columns, [&](const Column& other) {
        return other.type == column.type && Name(other.name).joined() == name;
    });
    return found == table.columns.end() ? -1 : static_cast<int>(found - table.columns.begin());
}

bool canBePartOfKey(const Column& column)
{
    const bool isExact =
        column.type == ValueType::Text || column.type == ValueType::Integer || isCalendar(column.type);
    return isExact && !column.profile.unique && column.profile.missing == 0;
}

} // namespace

std::optional<Join> lookupJoin(const Reader& reader, const Catalog& catalog, int child, int parent)
{
    constexpr std::size_t mostColumns = 3;
    constexpr std::size_t widestLookup = 20;
    const Table& lookup = catalog.tables[parent];
    if (lookup.rowCount >= catalog.tables[child].rowCount || lookup.columns.size() > widestLookup)
        return std::nullopt;
    Join join{child, parent};
    for (int at = 0; at < std::ssize(lookup.columns); ++at) {
        const Column& column = lookup.columns[at];
        if (const int namesake = canBePartOfKey(column) ? namesakeIn(catalog.tables[child], column) : -1;
            namesake >= 0) {
            join.childColumns.push_back(namesake);
            join.parentColumns.push_back(at);
        } else if (isNumeric(column.type)) {
            // A region's target is no product's, as a join would suggest. The planner compares such figures
            // by the shared columns without one.
            return std::nullopt;
        }
    }
    const std::size_t shared = join.parentColumns.size();
    const bool fits = shared > 1 && shared <= mostColumns && shared < lookup.columns.size();
    return fits && reader.isUnique(lookup, join.parentColumns) ? std::optional(join) : std::nullopt;
}

} // namespace querent::catalog
