#pragma once

#include "engine/sources/duckdb/database.h"

namespace querent::duck {

/// A source over an instance in which each of `tables` is a table or view of the default schema.
/// The instance is locked for good: it can then open no other file and change no setting.
Result<std::shared_ptr<const Source>> lockedSource(const Database& database, std::vector<TableSchema> tables);

struct StoredTable {
    /// A DuckDB database file, which is only read.
    QString file;
    /// The table's name in that file.
    QString storedName;
    /// How the source shows it.
    TableSchema schema;
};

/// A locked source over tables of database files.
Result<std::shared_ptr<const Source>> openStoredTables(const std::vector<StoredTable>& tables);

} // namespace querent::duck
