#include "engine/explore/join_layout.h"

#include "engine/core/tr.h"

#include <QSet>

#include <algorithm>

namespace querent {
namespace {

constexpr std::size_t leastDiagramColumns = 3;

/// For each table, the length of the longest chain of references that leads to it. A circle is cut where it
/// closes.
class Depths {
public:
    explicit Depths(const Catalog& catalog)
        : m_children(catalog.tables.size()), m_depths(catalog.tables.size(), -1)
    {
        for (const Join& join : catalog.joins) {
            if (join.child != join.parent)
                m_children[join.parent].push_back(join.child);
        }
    }

    const std::vector<int>& children(int table) const { return m_children[table]; }

    int of(int table)
    {
        if (m_depths[table] >= 0)
            return m_depths[table];
        m_depths[table] = 0;
        int depth = 0;
        for (const int child : m_children[table])
            depth = std::max(depth, of(child) + 1);
        return m_depths[table] = depth;
    }

private:
    std::vector<std::vector<int>> m_children;
    std::vector<int> m_depths;
};

QString joinEnd(const Table& table, const std::vector<int>& columns)
{
    QStringList names;
    for (const int column : columns)
        names << table.name + '.' + table.columns[column].name;
    return names.join(", ");
}

} // namespace

std::vector<std::vector<int>> joinColumns(const Catalog& catalog)
{
    Depths depths(catalog);
    std::vector<int> firstParent(catalog.tables.size(), -1);
    for (const Join& join : catalog.joins)
        firstParent[join.child] = std::max(firstParent[join.child], join.parent);
    std::vector<std::vector<int>> columns;
    std::vector<int> lone;
    for (int table = 0; table < std::ssize(catalog.tables); ++table) {
        if (firstParent[table] < 0 && depths.children(table).empty()) {
            lone.push_back(table);
        } else {
            columns.resize(std::max<std::size_t>(columns.size(), depths.of(table) + 1));
            columns[depths.of(table)].push_back(table);
        }
    }
    std::erase(columns, std::vector<int>());

    // Fewer lines cross when siblings are together, and a table is level with those that refer to it.
    std::vector<double> heights(catalog.tables.size());
    const auto wantedHeight = [&](int table) {
        const std::vector<int>& children = depths.children(table);
        double sum = 0;
        for (const int child : children)
            sum += heights[child];
        return children.empty() ? firstParent[table] : sum / static_cast<double>(children.size());
    };
    for (std::vector<int>& column : columns) {
        std::ranges::stable_sort(column, {}, wantedHeight);
        for (std::size_t place = 0; place < column.size(); ++place)
            heights[column[place]] = (place + 0.5) / static_cast<double>(column.size());
    }
    columns.resize(std::max(columns.size(), leastDiagramColumns));
    for (const int table : lone)
        std::ranges::min_element(columns, {}, &std::vector<int>::size)->push_back(table);
    return columns;
}

std::vector<std::vector<int>> joinColumnsAround(const Catalog& catalog, int table)
{
    std::vector<std::vector<int>> columns{{}, {table}, {}};
    QSet<int> placed{table};
    for (const Join& join : catalog.joins) {
        const int other = join.child == table ? join.parent : join.parent == table ? join.child : table;
        if (!placed.contains(other))
            columns[other == join.child ? 0 : 2].push_back(other);
        placed << other;
    }
    std::erase(columns, std::vector<int>());
    return columns;
}

QString describeJoin(const Catalog& catalog, const Join& join)
{
    return Tr::tr("%1 refers to %2")
        .arg(joinEnd(catalog.tables[join.child], join.childColumns),
             joinEnd(catalog.tables[join.parent], join.parentColumns));
}

} // namespace querent
