#include "engine/catalog/server_study.h"

#include "engine/catalog/name.h"
#include "engine/catalog/server_sample.h"
#include "engine/catalog/tally.h"

#include <QDeadlineTimer>

#include <atomic>
#include <numeric>
#include <thread>

namespace querent::catalog {
namespace {

using namespace std::chrono_literals;
using Studied = Table::Studied;

constexpr int sessionsUsed = 4;
/// A table of up to this many cells is read whole, so that all of its values can be found by their words.
constexpr std::int64_t mostCellsOfATable = 1'500'000;
constexpr std::int64_t mostCellsOfUnknownSize = 200'000;
constexpr std::int64_t mostCellsUnasked = 2'000'000;
constexpr std::int64_t mostFirstRows = 1000;
constexpr std::int64_t fewestFirstRows = 100;
constexpr std::size_t mostTablesAsked = 24;

QString stampOf(const TableSchema& table)
{
    QStringList parts{table.name, serverFacts(table).path.schema, serverFacts(table).stamp};
    for (const ColumnSchema& column : table.columns)
        parts << column.name + QString::number(static_cast<int>(column.type));
    return parts.join('\n');
}

/// The tables that a question names, the most exactly named first, and then those that they refer to.
std::vector<int> tablesAsked(const std::vector<TableSchema>& tables, const QString& question)
{
    std::vector<int> asked;
    for (int index = 0; index < std::ssize(tables) && !question.isEmpty(); ++index) {
        if (Name(tables[index].name).isIn(question))
            asked.push_back(index);
    }
    std::ranges::stable_sort(asked, std::greater(), [&](int index) { return tables[index].name.size(); });
    for (std::size_t at = 0; at < asked.size() && asked.size() < mostTablesAsked; ++at) {
        for (const ForeignKey& key : tables[asked[at]].foreignKeys) {
            if (const int parent = indexOfName(tables, key.parentTable);
                parent >= 0 && std::ranges::count(asked, parent) == 0)
                asked.push_back(parent);
        }
    }
    return asked;
}

/// Enough to finish a few tables over a slow link. Very many cannot be finished, so they wait to be named.
std::chrono::milliseconds allowanceFor(const Source& source)
{
    constexpr std::size_t manyTables = 100;
    if (source.tables().size() > manyTables)
        return 1000ms;
    return source.dialect() == sql::Dialect::Trino ? 8000ms : 4000ms;
}

class Visit {
public:
    Visit(const Reader& reader, std::vector<Sighting>& sightings)
        : m_reader(reader), m_tables(reader.source.tables()), m_sightings(sightings),
          m_allowance(allowanceFor(reader.source))
    {
    }

    void studyAsked(const std::vector<int>& tables)
    {
        forEach(tables, QDeadlineTimer::Forever, [this](int index) {
            // One that cannot be read in this time is not tried again for each question.
            if (!study(index, 10s))
                m_sightings[index].studied = Studied::Sample;
        });
    }

    /// A glance at each table finishes the small ones; the time left goes to the others, smallest first.
    void studyRest()
    {
        std::vector<int> order(m_tables.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int index) {
            return std::pair(serverFacts(m_tables[index]).isView, cellsOf(index));
        });
        std::int64_t columns = 1;
        for (const TableSchema& table : m_tables)
            columns += std::ssize(table.columns);
        const std::int64_t glance =
            std::clamp(mostCellsUnasked / 2 / columns, fewestFirstRows, mostFirstRows);
        const QDeadlineTimer deadline(m_allowance);
        forEach(order, deadline, [&](int index) {
            if (m_sightings[index].tallies.empty())
                keep(index, sampler(index, patienceFor(index)).firstRows(glance));
        });
        forEach(order, deadline, [&](int index) {
            if (m_sightings[index].tallies.empty())
                return;
            const std::int64_t cells = cellsOf(index) > mostCellsOfATable ? 0 : cellsOf(index);
            if (m_cells.fetch_add(cells) + cells <= mostCellsUnasked || cells == 0)
                study(index, patienceFor(index));
        });
    }

private:
    /// Visits those that are not yet studied, a few at once.
    void forEach(const std::vector<int>& tables, QDeadlineTimer deadline,
                 const std::function<void(int)>& visit)
    {
        std::vector<int> left = tables;
        std::erase_if(left, [&](int index) { return m_sightings[index].studied != Studied::NotYet; });
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t at = next++;
                 at < left.size() && !deadline.hasExpired() && !m_reader.stop.stop_requested(); at = next++)
                visit(left[at]);
        };
        std::vector<std::jthread> helpers;
        while (std::ssize(helpers) + 1 < std::min<std::int64_t>(sessionsUsed, std::ssize(left)))
            helpers.emplace_back(work);
        work();
    }

    std::int64_t cellsOf(int index) const
    {
        return std::max<std::int64_t>(0, serverFacts(m_tables[index]).estimatedRows)
               * std::ssize(m_tables[index].columns);
    }

    /// A view may have to read much before it gives its first row.
    std::chrono::milliseconds patienceFor(int index) const
    {
        if (m_reader.source.dialect() == sql::Dialect::Trino)
            return m_allowance;
        return serverFacts(m_tables[index]).isView ? 300ms : 2000ms;
    }

    Sampler sampler(int index, std::chrono::milliseconds timeout) const
    {
        return {m_reader, m_tables[index], timeout};
    }

    bool study(int index, std::chrono::milliseconds timeout)
    {
        const TableSchema& table = m_tables[index];
        if (cellsOf(index) > mostCellsOfATable)
            return keep(index, sampler(index, timeout).spread());
        // The estimate may be far too low.
        const std::int64_t cells = std::clamp(2 * cellsOf(index), mostCellsOfUnknownSize, mostCellsOfATable);
        if (!keep(index, sampler(index, timeout).firstRows(cells / std::ssize(table.columns))))
            return false;
        Sighting& sighting = m_sightings[index];
        if (sighting.studied == Studied::NotYet && !table.primaryKey.isEmpty())
            return keep(index, sampler(index, timeout).spread());
        if (sighting.studied == Studied::NotYet)
            sighting.studied = Studied::Sample;
        return true;
    }

    bool keep(int index, Result<Sighting> read)
    {
        if (read) {
            read->stamp = m_sightings[index].stamp;
            m_sightings[index] = std::move(*read);
        }
        return static_cast<bool>(read);
    }

    const Reader& m_reader;
    const std::vector<TableSchema>& m_tables;
    std::vector<Sighting>& m_sightings;
    std::chrono::milliseconds m_allowance;
    std::atomic<std::int64_t> m_cells = 0;
};

void scaleToTable(Profile& profile, std::int64_t sampled, std::int64_t rows)
{
    const double scale = static_cast<double>(rows) / static_cast<double>(std::max<std::int64_t>(sampled, 1));
    const auto scaled = [&](std::int64_t count) {
        return std::min(rows, static_cast<std::int64_t>(static_cast<double>(count) * scale));
    };
    profile.exact = false;
    profile.missing = scaled(profile.missing);
    if (profile.distinct * 2 > sampled)
        profile.distinct = scaled(profile.distinct);
}

} // namespace

std::vector<Sighting> sightTables(const Reader& reader, std::vector<Sighting> earlier, const Focus& focus)
{
    QHash<QString, Sighting*> known;
    for (Sighting& sighting : earlier)
        known[sighting.stamp] = &sighting;
    std::vector<Sighting> sightings;
    for (const TableSchema& table : reader.source.tables()) {
        Sighting* same = table.onServer ? known.take(stampOf(table)) : nullptr;
        sightings.push_back(same ? std::move(*same) : Sighting{stampOf(table)});
    }
    Visit visit(reader, sightings);
    visit.studyAsked(tablesAsked(reader.source.tables(), focus.question));
    if (!focus.only)
        visit.studyRest();
    return sightings;
}

void profileFromSighting(Table& table, const TableSchema& schema, Sighting& sighting)
{
    const bool whole = sighting.studied == Studied::Whole;
    table.studied = sighting.studied;
    table.rowCount = whole ? sighting.rows : std::max(sighting.rows, serverFacts(schema).estimatedRows);
    sighting.tallies.resize(table.columns.size());
    for (std::size_t at = 0; at < table.columns.size(); ++at) {
        Column& column = table.columns[at];
        // Like text, PostgreSQL's money must be cast before it is averaged or compared with a number.
        column.storedAsText = schema.onServer && column.unit.kind == Unit::Kind::Money;
        column.profile = profileOf(sighting.tallies[at], sighting.rows);
        if (!whole)
            scaleToTable(column.profile, sighting.rows, table.rowCount);
        column.profile.unique = (whole && column.profile.unique) || isDeclaredUnique(schema, {column.name});
        if (column.profile.unique)
            column.profile.distinct = table.rowCount - column.profile.missing;
    }
}

bool isDeclaredUnique(const TableSchema& schema, const QStringList& columns)
{
    const auto isCovered = [&](const QStringList& key) {
        return !key.isEmpty()
               && std::ranges::all_of(key, [&](const QString& name) { return columns.contains(name); });
    };
    return isCovered(schema.primaryKey) || std::ranges::any_of(serverFacts(schema).uniqueKeys, isCovered);
}

} // namespace querent::catalog
