#include "engine/catalog/profiler.h"

#include "engine/catalog/name.h"
#include "engine/catalog/sqlite_tally.h"
#include "engine/catalog/sqlite_types.h"
#include "engine/catalog/tally.h"

#include <future>

namespace querent::catalog {
namespace {

constexpr std::int64_t mostRowsSampled = 5000;
constexpr std::size_t columnsPerPass = 200;

Result<Tallies> tallyByGrouping(const Reader& reader, const QString& table, const QStringList& columns)
{
    Tallies tallies;
    for (const QString& column : columns) {
        const auto rows = reader.rows(
            QString("SELECT %1, count(*) FROM %2 WHERE %1 IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT %3")
                .arg(column, table, QString::number(mostValuesTallied + 1)));
        if (!rows)
            return rows.error();
        Tally& tally = tallies.emplace_back(Tally{.complete = rows->rowCount() <= mostValuesTallied});
        for (std::size_t row = 0; row < rows->rowCount(); ++row)
            tally.values.push_back({rows->at(row, 0), std::get<std::int64_t>(rows->at(row, 1))});
    }
    return tallies;
}

/// Reads a small table whole. Of a large one it reads the first rows, and by them chooses the columns to
/// tally; the rest are only summed up.
class TableProfiler {
public:
    TableProfiler(const Reader& reader, Table& table)
        : m_reader(reader), m_table(table), m_name(sql::quoteName(table.name)),
          m_sqlite(reader.source.dialect() == sql::Dialect::Sqlite), m_evidence(table.columns.size()),
          m_tallies(table.columns.size())
    {
    }

    Result<Tallies> profile()
    {
        Status status = readFirstRows();
        if (status && !isSmall(m_table))
            status = readAllRows();
        if (!status)
            return status.error();
        return std::move(m_tallies);
    }

private:
    bool isSqliteTable() const
    {
        const std::vector<TableSchema>& all = m_reader.source.tables();
        return m_sqlite && !all[indexOfName(all, m_table.name)].definition;
    }

    Status readFirstRows()
    {
        // To count all the rows would be to read them all once more.
        const std::int64_t enough = std::max(mostRowsOfSmall(m_table), mostValuesTallied) + 1;
        const auto counted = m_reader.rows(
            QString("SELECT count(*) FROM (SELECT 1 FROM %1 LIMIT %2)").arg(m_name, QString::number(enough)));
        if (!counted)
            return counted.error();
        m_table.rowCount = std::get<std::int64_t>(counted->at(0, 0));
        m_sampled = isSmall(m_table) ? m_table.rowCount : std::min(mostRowsSampled, mostRowsOfSmall(m_table));
        QStringList items;
        for (const Column& column : m_table.columns)
            items << sql::quoteName(column.name);
        auto rows = m_reader.rows(
            QString("SELECT %1 FROM %2 LIMIT %3").arg(items.join(", "), m_name, QString::number(m_sampled)));
        if (!rows)
            return rows.error();
        for (int index = 0; ResultColumn & cells : rows->columns) {
            Tally tally{countValues(std::move(cells.values)), isSmall(m_table)};
            if (!tally.complete)
                m_samples.push_back(tally);
            adopt(index++, std::move(tally), m_sampled);
        }
        return Done();
    }

    /// Numbers and texts that are stored as such, going by the first rows.
    bool isStoredPlainly(int index) const
    {
        const Column& column = m_table.columns[index];
        return m_evidence[index].type && !column.storedAsText && column.type != ValueType::Binary;
    }

    Result<SqlitePass> readColumns(const Table& table, const std::vector<int>& tallied,
                                   const std::vector<int>& plain) const
    {
        if (isSqliteTable() && !(tallied.empty() && plain.empty()))
            return readInOnePass(m_reader, table, tallied, plain);
        Result<Tallies> tallies = tallyByGrouping(m_reader, m_name, quotedColumns(table, tallied));
        if (!tallies)
            return tallies.error();
        return SqlitePass{.tallies = std::move(*tallies)};
    }

    Status readAllRows()
    {
        std::vector<int> tallied;
        std::vector<int> plain;
        std::vector<int> others;
        const bool inOnePass = isSqliteTable();
        for (int index = 0; index < std::ssize(m_tallies); ++index)
            (deservesTally(index)                  ? tallied
             : inOnePass && isStoredPlainly(index) ? plain
                                                   : others)
                .push_back(index);
        std::future<Result<SqlitePass>> reading = std::async(
            std::launch::async, [&, asSampled = m_table] { return readColumns(asSampled, tallied, plain); });
        const bool needsQuery = !inOnePass || !others.empty();
        const Status summarised = needsQuery ? summarise(std::exchange(others, {})) : Done();
        Result<SqlitePass> pass = reading.get();
        if (!summarised || !pass)
            return summarised ? pass.error() : summarised.error();
        if (!needsQuery)
            m_table.rowCount = pass->rows;
        for (std::size_t at = 0; at < tallied.size(); ++at) {
            if (Tally& tally = pass->tallies[at]; tally.complete)
                adopt(tallied[at], std::move(tally), m_table.rowCount);
            else
                others.push_back(tallied[at]);
        }
        for (std::size_t at = 0; at < plain.size(); ++at) {
            if (const std::optional<ColumnSummary>& summary = pass->summaries[at])
                takeSummary(plain[at], *summary, {});
            else
                others.push_back(plain[at]);
        }
        return others.empty() ? Done() : summarise(others);
    }

    /// Takes a column's type and profile from a tally of its stored values.
    void adopt(int index, Tally tally, std::int64_t rows)
    {
        Column& column = m_table.columns[index];
        if (m_sqlite) {
            for (const ValueCount& count : tally.values)
                m_evidence[index].admit(count.value);
            m_evidence[index].applyTo(column);
            for (ValueCount& count : tally.values)
                count.value = logicalValue(column, count.value);
            std::erase_if(tally.values, [](const ValueCount& count) { return isNull(count.value); });
            column.caution = cautionOnText(column, tally);
        }
        column.profile = profileOf(tally, rows);
        m_tallies[index] = std::move(tally);
    }

    /// Judged from the sample's profile: columns of few values, text that the value index wants, and ids
    /// whose joins can then be measured without a query.
    bool deservesTally(int index) const
    {
        const Column& column = m_table.columns[index];
        if (std::cmp_less_equal(column.profile.distinct, mostValuesListed))
            return column.type != ValueType::Binary;
        // n rows drawn from d equally common values hold about n * n / 2d repeats.
        const std::int64_t repeats = m_sampled - column.profile.missing - column.profile.distinct;
        const bool fits =
            m_table.rowCount <= mostValuesTallied || repeats * 2 * mostValuesTallied > m_sampled * m_sampled;
        // Types are judged from a tally far sooner than by SQL from each text.
        if (column.storedAsText)
            return fits;
        if (column.type == ValueType::Integer)
            return fits && m_sqlite && m_reader.source.tables().size() > 1 && Name(column.name).identifies();
        return fits && column.type == ValueType::Text && !m_tallies[index].isProse();
    }

    /// A value that is not of the column's type; present values, least, greatest and distinct.
    QString summaryItems(int index) const
    {
        const Column& column = m_table.columns[index];
        QString value = sql::quoteName(column.name);
        if (column.storedAsText)
            value = QString(isNumeric(column.type) ? "CAST(nullif(%1, '') AS NUMERIC)" : "nullif(%1, '')")
                        .arg(value);
        // SQLite has no quick estimate of the last, and for amounts the sample's is good enough.
        const bool estimated =
            !m_sqlite && column.type != ValueType::Decimal && column.type != ValueType::Real;
        return (m_sqlite ? m_evidence[index].exceptionIn(column) : "NULL")
               + QString(", count(%1), min(%1), max(%1), %2")
                     .arg(value, estimated ? "approx_count_distinct(" + value + ')' : "NULL");
    }

    /// Counts the rows, and replaces the sample's figures for these columns with the whole table's. One whose
    /// type was not as the sample showed is read again.
    Status summarise(std::vector<int> columns)
    {
        constexpr std::size_t itemsPerColumn = 5;
        std::size_t done = 0;
        do {
            const std::size_t first = std::exchange(done, std::min(done + columnsPerPass, columns.size()));
            QStringList items{"count(*)"};
            for (std::size_t at = first; at < done; ++at)
                items << summaryItems(columns[at]);
            const auto summary = m_reader.rows("SELECT " + items.join(", ") + " FROM " + m_name);
            if (!summary)
                return summary.error();
            m_table.rowCount = std::get<std::int64_t>(summary->at(0, 0));
            for (std::size_t at = first, cell = 1; at < done; ++at, cell += itemsPerColumn) {
                const int index = columns[at];
                if (const Value& exception = summary->at(0, cell); isNull(exception)) {
                    takeSummary(index,
                                {std::get<std::int64_t>(summary->at(0, cell + 1)), summary->at(0, cell + 2),
                                 summary->at(0, cell + 3)},
                                toNumber(summary->at(0, cell + 4)));
                } else {
                    m_evidence[index].admitException(exception);
                    adopt(index, m_samples[index], m_sampled);
                    columns.push_back(index);
                }
            }
        } while (done < columns.size());
        return Done();
    }

    void takeSummary(int index, const ColumnSummary& summary, std::optional<double> distinct)
    {
        Column& column = m_table.columns[index];
        Profile& profile = column.profile;
        const std::int64_t present = summary.present;
        profile.missing = m_table.rowCount - present;
        profile.min = logicalValue(column, summary.min);
        profile.max = logicalValue(column, summary.max);
        const std::int64_t scaled =
            profile.distinct * 2 > m_sampled ? profile.distinct * present / m_sampled : profile.distinct;
        profile.distinct = std::min(present, static_cast<std::int64_t>(distinct.value_or(scaled)));
        profile.unique = m_table.key == std::vector{index}
                         || (profile.unique && m_reader.needsUniqueness(m_table, index)
                             && m_reader.isUnique(m_table, {index}));
        if (profile.unique)
            profile.distinct = present;
    }

    const Reader& m_reader;
    Table& m_table;
    QString m_name;
    bool m_sqlite;
    std::int64_t m_sampled = 0;
    std::vector<TypeEvidence> m_evidence;
    /// Of a large table's first rows, as they are stored.
    Tallies m_samples;
    Tallies m_tallies;
};

} // namespace

Result<Tallies> profileTable(const Reader& reader, Table& table)
{
    return TableProfiler(reader, table).profile();
}

} // namespace querent::catalog
