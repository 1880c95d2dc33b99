#pragma once

#include "engine/catalog/profiler.h"
#include "engine/import/store/stored_table.h"

namespace querent::catalog {

/// What profileTable() does through SQL, straight from the columns of a table that was imported.
Result<Tallies> profileStored(const Reader& reader, Table& table, const files::StoredTable& stored);

/// All the values of a column that profileStored() has read and that does not hold text.
Tally tallyOfNumbers(const Table& table, const files::StoredColumn& column);

/// No two rows have the same values in these columns, rows with a missing one apart.
bool rowsDiffer(const files::StoredTable& stored, const std::vector<int>& columns);

/// The different values of a column of text that are one of the phrases in some letter case.
QStringList spellingsIn(const files::StoredColumn& column, const QStringList& phrases);

} // namespace querent::catalog
