#include "engine/catalog/joins.h"

#include "engine/catalog/join_hints.h"
#include "engine/catalog/lookup_joins.h"
#include "engine/catalog/stored_profile.h"
#include "engine/catalog/tally.h"
#include "engine/core/words.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <numeric>

namespace querent::catalog {
namespace {

class JoinFinder {
public:
    JoinFinder(const Reader& reader, const Catalog& catalog, const std::vector<Tallies>& tallies)
        : m_reader(reader), m_catalog(catalog), m_tallies(tallies), m_families(catalog.tables.size())
    {
        for (int table = 0; table < std::ssize(catalog.tables); ++table) {
            m_families[table].push_back(table);
            for (const int origin : catalog.tables[table].madeFrom)
                m_families[origin].push_back(table);
        }
    }

    std::vector<Join> find()
    {
        const std::vector<Table>& tables = m_catalog.tables;
        for (const DeclaredJoin& join : m_catalog.glossary.joins) {
            const auto child = locateAll(join.child);
            const auto parent = locateAll(join.parent);
            if (child && parent)
                declare({child->table, parent->table, child->columns, parent->columns});
        }
        for (int child = 0; child < std::ssize(tables); ++child) {
            for (const ForeignKey& key : m_reader.source.tables()[child].foreignKeys) {
                if (const int parent = indexOfName(tables, key.parentTable); parent >= 0)
                    declare({child, parent, columnIndexes(tables[child], key.columns),
                             columnIndexes(tables[parent], key.parentColumns)});
            }
        }
        for (const Table& table : tables)
            m_tableNames << singular(Name(table.name).joined());
        Parents parents(possibleParents());
        for (int table = 0; table < std::ssize(tables) && tables.size() > 1; ++table) {
            for (int column = 0; column < std::ssize(tables[table].columns); ++column)
                infer({table, column}, parents);
        }
        inferLookups();
        return m_joins;
    }

private:
    struct End {
        int table = -1;
        std::vector<int> columns;
    };

    /// One column, whose name may hold a comma, or several of one table with commas between.
    std::optional<End> locateAll(const QString& paths) const
    {
        End end;
        for (const QString& path : locate(paths) ? QStringList(paths) : paths.split(',')) {
            const auto id = locate(path.trimmed());
            if (!id || (end.table >= 0 && end.table != id->table))
                return std::nullopt;
            end.table = id->table;
            end.columns.push_back(id->column);
        }
        return end;
    }

    std::optional<ColumnId> locate(const QString& path) const
    {
        for (qsizetype dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
            const int table = indexOfName(m_catalog.tables, path.left(dot));
            const int column =
                table < 0 ? -1 : indexOfName(m_catalog.tables[table].columns, path.mid(dot + 1));
            if (column >= 0)
                return ColumnId{table, column};
        }
        return std::nullopt;
    }

    bool isJoined(ColumnId child, std::optional<ColumnId> parent = {}) const
    {
        const auto [first, last] = m_parentsOf.equal_range(child);
        return std::any_of(first, last, [&](const auto& link) { return !parent || link.second == parent; });
    }

    void declare(Join join)
    {
        if (join.childColumns.empty() || join.childColumns.size() != join.parentColumns.size())
            return;
        const ColumnId child{join.child, join.childColumns.front()};
        const ColumnId parent{join.parent, join.parentColumns.front()};
        if (child == parent || (join.childColumns.size() == 1 && isJoined(child, parent)))
            return;
        join.declared = true;
        if (const std::int64_t matched = matchedRows(join); matched >= 0)
            add(std::move(join), matched);
    }

    void add(Join join, std::int64_t matched)
    {
        const Table& child = m_catalog.tables[join.child];
        join.complete = matched == child.rowCount && (matched > 0 || child.studied == Table::Studied::Whole);
        join.parentUnique = isUnique(m_catalog.tables[join.parent], join.parentColumns);
        join.childUnique = isUnique(m_catalog.tables[join.child], join.childColumns);
        for (std::size_t at = 0; at < join.childColumns.size(); ++at)
            m_parentsOf.emplace(ColumnId{join.child, join.childColumns[at]},
                                ColumnId{join.parent, join.parentColumns[at]});
        m_joins.push_back(std::move(join));
    }

    bool isUnique(const Table& table, const std::vector<int>& columns) const
    {
        if (columns == table.key)
            return true;
        return columns.size() == 1 ? table.columns[columns.front()].profile.unique
                                   : m_reader.isUnique(table, columns);
    }

    /// The whole numbers and dates of a small imported table are tallied only once a join asks for them.
    const Tally& tally(ColumnId id)
    {
        const Tally& given = m_tallies[id.table][id.column];
        const Table& table = m_catalog.tables[id.table];
        const ValueType type = table.columns[id.column].type;
        const bool wanted = !given.complete && isSmall(table)
                            && (type == ValueType::Integer || type == ValueType::Time || isCalendar(type));
        const files::StoredTable* stored = wanted ? m_reader.storedTable(id.table) : nullptr;
        if (!stored)
            return given;
        const auto [late, isNew] = m_lateTallies.try_emplace(id);
        if (isNew)
            late->second = tallyOfNumbers(table, stored->columns[id.column]);
        return late->second;
    }

    /// The rows of the child's tally whose value is in the parent's.
    std::int64_t matchedInTallies(ColumnId child, ColumnId parent, std::size_t mostValues = SIZE_MAX)
    {
        const auto [known, isNew] = m_valuesOf.try_emplace(parent);
        for (std::size_t at = 0; isNew && at < tally(parent).size(); ++at)
            known->second << tally(parent).textAt(at);
        const Tally& children = tally(child);
        std::int64_t matched = 0;
        for (std::size_t at = 0; at < std::min(mostValues, children.size()); ++at)
            matched += known->second.contains(children.textAt(at)) ? children.rowsAt(at) : 0;
        return matched;
    }

    /// A server's tables are not scanned to count. A foreign key vouches for every row that must have a
    /// value; otherwise one row is held back, so that the join is not taken for complete.
    std::int64_t estimatedMatches(const Join& join, ColumnId child, ColumnId parent)
    {
        const std::int64_t rows = m_catalog.tables[join.child].rowCount;
        const TableSchema& schema = m_reader.source.tables()[join.child];
        const bool enforced = std::ranges::any_of(schema.foreignKeys, [&](const ForeignKey& key) {
            return key.parentTable == m_catalog.tables[join.parent].name
                   && columnIndexes(m_catalog.tables[join.child], key.columns) == join.childColumns;
        });
        if (enforced
            && std::ranges::all_of(join.childColumns, [&](int at) { return schema.columns[at].required; }))
            return rows;
        const std::int64_t present =
            std::max<std::int64_t>(0, rows - m_catalog.column(child).profile.missing - 1);
        std::int64_t sampled = 0;
        for (const ValueCount& count : tally(child).values)
            sampled += count.rows;
        return tally(parent).complete && sampled > 0 ? present * matchedInTallies(child, parent) / sampled
                                                     : present;
    }

    /// The child's rows that meet a parent row; -1 where the columns cannot be compared.
    std::int64_t matchedRows(const Join& join)
    {
        const ColumnId child{join.child, join.childColumns.front()};
        const ColumnId parent{join.parent, join.parentColumns.front()};
        if (join.childColumns.size() == 1 && tally(child).complete && tally(parent).complete)
            return matchedInTallies(child, parent);
        if (sql::isServer(m_catalog.dialect))
            return estimatedMatches(join, child, parent);
        const QStringList from = quotedColumns(m_catalog.tables[join.child], join.childColumns);
        const QStringList to = quotedColumns(m_catalog.tables[join.parent], join.parentColumns);
        QStringList conditions;
        for (qsizetype at = 0; at < from.size(); ++at)
            conditions << QString("c.%1 = p.%2").arg(from[at], to[at]);
        return m_reader.count(QString("SELECT count(*) FROM %1 c JOIN (SELECT DISTINCT %2 FROM %3) p ON %4")
                                  .arg(sql::quoteName(m_catalog.tables[join.child].name), to.join(", "),
                                       sql::quoteName(m_catalog.tables[join.parent].name),
                                       conditions.join(" AND ")));
    }

    std::vector<Parent> possibleParents() const
    {
        std::vector<Parent> parents;
        for (int index = 0; index < std::ssize(m_catalog.tables); ++index) {
            const Table& table = m_catalog.tables[index];
            for (int column = 0; column < std::ssize(table.columns); ++column) {
                const Name name(table.columns[column].name);
                const bool leads = table.key.empty() ? column == 0 : table.key == std::vector{column};
                const Profile& profile = table.columns[column].profile;
                const bool seemsUnique = !profile.exact && column == 0 && profile.distinct == table.rowCount;
                if ((profile.unique || seemsUnique) && !isJoined({index, column})
                    && (leads || name.endsWith("code") || Name(table.name).isCalled(name.stem())))
                    parents.push_back({{index, column}, Name(table.name), name, leads});
            }
        }
        return parents;
    }

    bool areKin(int a, int b) const
    {
        return std::ranges::find_first_of(m_families[a], m_families[b]) != m_families[a].end();
    }

    /// "Camp" may be short for campers, but not where there is a table of camps.
    bool namesAnother(const Name& child, const Parent& parent) const
    {
        const QString stem = singular(child.stem());
        return m_tableNames.contains(stem) && parent.table.isCalled(child.stem())
               && !parent.table.endings().contains(stem) && child.joined() != parent.column.joined();
    }

    /// The least share of the child's values that must be in the parent for a hint to be believed.
    std::optional<double> shareNeeded(ColumnId child, const Parent& parent, Hint hint)
    {
        const Column& column = m_catalog.column(child);
        // With only a sample of the parent's values, the name is all there is to go by.
        if (!m_catalog.column(parent.id).profile.exact && hint != Hint::NamesTable)
            return std::nullopt;
        if (hint == Hint::NamesTable || hint == Hint::Qualified)
            return hint == Hint::NamesTable ? 0.5 : 0.9;
        if (hint == Hint::SameName)
            return parent.leads ? std::optional(0.8) : std::nullopt;
        const bool telling = column.profile.distinct >= 5 && !column.profile.unique
                             && tally(parent.id).complete && matchedInTallies(child, parent.id, 3) > 0;
        return telling ? std::optional(0.98) : std::nullopt;
    }

    void infer(ColumnId child, Parents& parents)
    {
        const Column& column = m_catalog.column(child);
        const bool isText = column.type == ValueType::Text;
        const bool canRefer = isText || column.type == ValueType::Integer || column.type == ValueType::Binary
                              || isCalendar(column.type);
        if (!canRefer || isJoined(child) || column.profile.distinct == 0)
            return;
        const Name name(column.name);
        // Strongest hint first, then the table's own key, then the table with the most rows.
        std::multimap<std::tuple<Hint, bool, std::int64_t>, const Parent*, std::greater<>> ranked;
        for (const Parent* candidate : parents.candidatesFor(name)) {
            const Parent& parent = *candidate;
            const Hint hint =
                m_catalog.column(parent.id).type == column.type && !areKin(child.table, parent.id.table)
                    ? nameHint(name, parent, column.type != ValueType::Integer)
                    : Hint::None;
            if (hint != Hint::None && !isJoined(parent.id) && !namesAnother(name, parent))
                ranked.emplace(std::tuple(hint, parent.leads, m_catalog.tables[parent.id.table].rowCount),
                               &parent);
        }
        const bool isOwnKey =
            column.profile.unique && Name(m_catalog.tables[child.table].name).isCalled(name.stem());
        const auto present =
            static_cast<double>(m_catalog.tables[child.table].rowCount - column.profile.missing);
        for (const auto& [rank, parent] : ranked) {
            const auto needed = shareNeeded(child, *parent, std::get<Hint>(rank));
            if (!needed || (isOwnKey && std::get<Hint>(rank) < Hint::NamesTable))
                continue;
            Join join{child.table, parent->id.table, {child.column}, {parent->id.column}};
            if (const std::int64_t matched = matchedRows(join);
                static_cast<double>(matched) >= *needed * present)
                return add(std::move(join), matched);
        }
    }

    /// Only between tables that nothing else connects, so that no question gains a second path.
    void inferLookups()
    {
        constexpr int mostTables = 30;
        constexpr double shareToMatch = 0.9;
        const auto count = static_cast<int>(m_catalog.tables.size());
        // A server's matches are only estimated, from one column.
        if (count > mostTables || sql::isServer(m_catalog.dialect))
            return;
        std::vector<int> islands(count);
        std::iota(islands.begin(), islands.end(), 0);
        const auto bridge = [&](const Join& join) {
            std::ranges::replace(islands, int(islands[join.parent]), int(islands[join.child]));
        };
        std::ranges::for_each(m_joins, bridge);
        for (int child = 0; child < count; ++child) {
            const auto rows = static_cast<double>(m_catalog.tables[child].rowCount);
            for (int parent = 0; parent < count; ++parent) {
                if (islands[child] == islands[parent] || areKin(child, parent))
                    continue;
                const std::optional<Join> join = lookupJoin(m_reader, m_catalog, child, parent);
                if (const std::int64_t matched = join ? matchedRows(*join) : -1;
                    static_cast<double>(matched) >= shareToMatch * rows) {
                    bridge(*join);
                    add(*join, matched);
                }
            }
        }
    }

    const Reader& m_reader;
    const Catalog& m_catalog;
    const std::vector<Tallies>& m_tallies;
    /// For each table, itself and those that are made from it.
    std::vector<std::vector<int>> m_families;
    QSet<QString> m_tableNames;
    std::vector<Join> m_joins;
    std::multimap<ColumnId, ColumnId> m_parentsOf;
    std::map<ColumnId, QSet<QString>> m_valuesOf;
    std::map<ColumnId, Tally> m_lateTallies;
};

} // namespace

std::vector<Join> findJoins(const Reader& reader, const Catalog& catalog, const std::vector<Tallies>& tallies)
{
    return JoinFinder(reader, catalog, tallies).find();
}

std::vector<int> columnIndexes(const Table& table, const QStringList& names)
{
    std::vector<int> indexes;
    for (const QString& name : names)
        indexes.push_back(indexOfName(table.columns, name));
    return std::ranges::count(indexes, -1) == 0 ? indexes : std::vector<int>();
}

} // namespace querent::catalog
