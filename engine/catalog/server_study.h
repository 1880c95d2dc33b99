#pragma once

#include "engine/catalog/profiler.h"

/// A server is studied as a guest should: by reading a bounded number of rows, for a bounded time.
namespace querent::catalog {

/// What was read of one table.
struct Sighting {
    /// Of the table's name, columns and rows when it was read.
    QString stamp;
    Table::Studied studied = Table::Studied::NotYet;
    std::int64_t rows = 0;
    /// Empty where nothing was read.
    Tallies tallies;
};

/// What to study of a server.
struct Focus {
    /// The tables that it names, and those they refer to, are studied however long that takes.
    QString question;
    /// Otherwise the rest are studied too, for a bounded time.
    bool only = false;
};

/// Brings earlier sightings up to date, giving one for each of the source's tables.
std::vector<Sighting> sightTables(const Reader& reader, std::vector<Sighting> earlier, const Focus& focus);

/// Fills in the table's row count and profiles. What a sample cannot prove is left unclaimed.
void profileFromSighting(Table& table, const TableSchema& schema, Sighting& sighting);

/// Whether the server keeps these columns' values unique together.
bool isDeclaredUnique(const TableSchema& schema, const QStringList& columns);

} // namespace querent::catalog
