#pragma once

#include "engine/import/receipt.h"
#include "engine/import/store/stored_table.h"
#include "engine/sources/schema.h"

#include <map>

namespace querent::files {

/// All that was read from a set of files.
struct Manifest {
    /// Those that are stored, and then those that are derived.
    std::vector<TableSchema> tables;
    std::vector<Receipt> receipts;
    std::vector<StoredTable> stored;
    /// The query of each derived table, and how it is stacked.
    QStringList derived;
    std::vector<Stacking> stackings;
    /// By place, the rows of those that are only other tables' blocks end to end. They are not cached.
    std::map<std::size_t, StoredTable> stacked;

    /// Null for a table whose values only its query can give.
    const StoredTable* rowsOf(std::size_t table) const
    {
        const auto stack = stacked.find(table);
        return table < stored.size() ? &stored[table] : stack != stacked.end() ? &stack->second : nullptr;
    }
};

} // namespace querent::files
