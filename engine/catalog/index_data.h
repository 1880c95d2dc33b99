#pragma once

#include "engine/catalog/value_index.h"

#include <QHash>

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
};

namespace catalog {

/// A value that many columns hold is folded, stored and sorted once.
class IndexWriter {
public:
    /// Columns must be added in order.
    void add(ColumnId column, const QString& value, bool isKey);
    std::size_t size() const { return m_data.entries.size(); }
    std::shared_ptr<ValueIndex::Data> finish() &&;

private:
    ValueIndex::Data m_data;
    /// An entry for each different value, and the place among those of each value and of each entry's.
    std::vector<ValueIndex::Data::Entry> m_different;
    QHash<QString, std::uint32_t> m_places;
    std::vector<std::uint32_t> m_placeOfEntry;
};

} // namespace catalog
} // namespace querent
