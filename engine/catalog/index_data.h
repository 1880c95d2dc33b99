#pragma once

#include "engine/catalog/value_index.h"

namespace querent {

struct ValueIndex::Data {
    /// Its text lies in `text`, so that the whole index is stored and read as three blocks.
    struct Entry {
        ColumnId column;
        std::uint32_t start = 0;
        std::uint32_t valueSize = 0;
        std::uint32_t foldedSize = 0;
        /// A bit for each letter of the folded value; 0 where it is never matched through a typo.
        std::uint32_t letters = 0;
    };

    /// Each value, and then its folded form.
    std::u16string text;
    /// By column, and within one the commonest first.
    std::vector<Entry> entries;
    /// Places in `entries`, in the order of their folded text.
    std::vector<std::uint32_t> sorted;

    QStringView value(const Entry& entry) const { return {text.data() + entry.start, entry.valueSize}; }
    QStringView folded(const Entry& entry) const
    {
        return {text.data() + entry.start + entry.valueSize, entry.foldedSize};
    }

    /// Columns must be added in order.
    void add(ColumnId column, const QString& value, bool isKey);
    void sort();
};

} // namespace querent
