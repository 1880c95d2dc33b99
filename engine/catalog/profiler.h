#pragma once

#include "engine/catalog/catalog.h"

namespace querent::files {
struct Manifest;
struct StoredTable;
} // namespace querent::files

namespace querent::catalog {

struct TextCount {
    /// It lies in the imported table, so it has Bytes::slack after its start.
    std::string_view text;
    std::int64_t rows = 0;
};

/// A column's logical values, commonest first, without the missing ones.
struct Tally {
    std::vector<ValueCount> values;
    /// Otherwise it covers only the table's first rows.
    bool complete = false;
    /// In the place of `values`, for an imported column with too many texts to list. They lie in its blocks.
    std::vector<TextCount> texts;

    /// These serve for both.
    std::size_t size() const { return values.size() + texts.size(); }
    QString textAt(std::size_t at) const;
    std::int64_t rowsAt(std::size_t at) const { return texts.empty() ? values[at].rows : texts[at].rows; }
    bool isProse() const;
};

/// The tallies of one table's columns.
using Tallies = std::vector<Tally>;

/// Runs the catalog's own queries.
struct Reader {
    const Source& source;
    std::stop_token stop;
    /// Where the source is a SQLite database.
    QString sqliteFile;
    /// Where it was imported from files.
    const files::Manifest* imported = nullptr;

    /// Null for a table whose values only a query can give.
    const files::StoredTable* storedTable(std::size_t table) const;
    Result<ResultTable> rows(const QString& sql) const;
    /// The first cell as a whole number; -1 where the query fails.
    std::int64_t count(const QString& sql) const;
    /// No two rows have the same values in these columns, rows with a missing one apart. Of a server's
    /// large table, only its declared keys are known to.
    bool isUnique(const Table& table, const std::vector<int>& columns) const;
    /// Proving that a column of a large table is unique is slow, and is only done for the sake of a join.
    bool needsUniqueness(const Table& table, int column) const;
};

QStringList quotedColumns(const Table& table, const std::vector<int>& columns,
                          sql::Dialect dialect = sql::Dialect::DuckDb);

/// Fills in the table's row count, and its columns' types and profiles.
Result<Tallies> profileTable(const Reader& reader, Table& table);

} // namespace querent::catalog
