#pragma once

#include "engine/catalog/server_study.h"

namespace querent::catalog {

/// What the server says of a table. A query that the user named is like a view of which it says nothing.
const ServerTable& serverFacts(const TableSchema& table);

/// How SQL names the table, in quotes.
QString quotedOnServer(const TableSchema& table, sql::Dialect dialect);

/// Reads rows of one of a server's tables. No query sorts, groups or reads more than the rows it returns.
class Sampler {
public:
    Sampler(const Reader& reader, const TableSchema& table, std::chrono::milliseconds timeout)
        : m_reader(reader), m_table(table), m_timeout(timeout)
    {
    }

    /// The whole table if it has no more rows than this; otherwise its first rows, marked as not yet studied.
    Result<Sighting> firstRows(std::int64_t most) const;

    /// Rows from all over a large table where the server can give them, and from both ends of its key.
    Result<Sighting> spread() const;

private:
    /// `rest` follows the table's name.
    Result<ResultTable> rows(const QString& rest, std::int64_t most) const;
    QString item(const ColumnSchema& column) const;

    const Reader& m_reader;
    const TableSchema& m_table;
    std::chrono::milliseconds m_timeout;
};

} // namespace querent::catalog
