#pragma once

#include "engine/catalog/value_index.h"
#include "engine/import/packed/spellings.h"

#include <future>
#include <thread>

namespace querent {

namespace catalog {

/// Plain blocks, which are stored and read as they are.
struct IndexBlocks {
    /// A value, however many columns hold it.
    struct Spelling {
        /// In `text`.
        std::uint32_t start = 0;
        std::uint32_t valueSize = 0;
        std::uint32_t foldedSize = 0;
        /// A bit for each letter of the folded value; 0 where it is never matched through a typo.
        std::uint32_t letters = 0;
    };

    struct Entry {
        ColumnId column;
        std::uint32_t spelling : 31 = 0;
        /// Keys are never matched through a typo.
        std::uint32_t isKey : 1 = 0;
    };

    /// Each value, and then its folded form.
    std::u16string text;
    std::vector<Spelling> spellings;
    /// By column, and within one the commonest first.
    std::vector<Entry> entries;
    /// Places in `entries`, in the order of their folded text.
    std::vector<std::uint32_t> sorted;

    QStringView value(const Spelling& of) const { return {text.data() + of.start, of.valueSize}; }
    QStringView folded(const Spelling& of) const
    {
        return {text.data() + of.start + of.valueSize, of.foldedSize};
    }
    QStringView value(const Entry& entry) const { return value(spellings[entry.spelling]); }
    QStringView folded(const Entry& entry) const { return folded(spellings[entry.spelling]); }
};

/// A value that many columns hold is folded, stored and sorted once.
class IndexWriter {
public:
    explicit IndexWriter(std::size_t entries) { m_data.entries.reserve(entries); }

    /// Columns must be added in order. The text must have Bytes::slack after its start.
    void add(ColumnId column, std::string_view utf8, bool isKey);
    std::shared_ptr<IndexBlocks> finish() &&;

private:
    IndexBlocks m_data;
    files::Spellings m_places;
};

} // namespace catalog

struct ValueIndex::Data {
    /// Those of a new catalog are written while the planner studies its names.
    std::shared_future<std::shared_ptr<catalog::IndexBlocks>> blocks;
    /// Goes on to cache the catalog.
    std::jthread writer;
};

} // namespace querent
