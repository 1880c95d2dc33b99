#pragma once

#include "engine/catalog/value_index.h"

namespace querent {

struct ValueIndex::Data {
    struct Entry {
        ColumnId column;
        QString value;
        QString folded;
        /// A bit for each letter in `folded`; 0 where the value is never matched through a typo.
        std::uint32_t letters = 0;
    };

    /// By column, and within one the commonest first.
    std::vector<Entry> entries;
    /// Places in `entries`, in the order of their folded text.
    std::vector<std::uint32_t> sorted;

    /// Columns must be added in order.
    void add(ColumnId column, const QString& value, bool isKey);
    void sort();
};

} // namespace querent
