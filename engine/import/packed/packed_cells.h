#pragma once

#include "engine/import/cells/plain_number.h"
#include "engine/import/packed/spellings.h"
#include "engine/import/row.h"

#include <optional>

namespace querent::files {

/// The texts that repeat in many blocks of a column. They are all of one kind.
struct Dictionary : Texts {
    Cell::Kind kind = Cell::Kind::Typed;

    Cell cell(std::size_t code) const { return {(*this)[code], kind}; }
};

/// How a cell is held. Below these lie the plain numbers, each under its count of decimals.
enum Form : std::uint8_t {
    Empty = 18,
    Listed, ///< as its place in the dictionary
    Loose,  ///< as its place among the block's own texts
    Day,    ///< as days since 1970, having been spelled like 2024-01-31
};

/// One column of a block of rows. Nothing is lost, so it is packed before its type or its table is known.
struct PackedCells {
    /// Room to spell a number or a day in.
    using Digits = std::array<char, 24>;

    /// Each is a form, and below that a kind.
    Packed tags{0, Empty << Cell::kindBits, Empty << Cell::kindBits};
    /// A number's digits, a day, or a text's place.
    Packed values;
    std::shared_ptr<const Dictionary> listed;
    std::shared_ptr<const Texts> loose;

    int form(std::size_t at) const { return static_cast<int>(tags[at] >> Cell::kindBits); }
    Cell::Kind kind(std::size_t at) const
    {
        return static_cast<Cell::Kind>(tags[at] % (1 << Cell::kindBits));
    }
    PlainNumber number(std::size_t at) const { return {values[at], form(at)}; }
    bool areAll(int form) const
    {
        return tags.least() >> Cell::kindBits == form && tags.most() >> Cell::kindBits == form;
    }

    /// The cell as it was written.
    Cell cell(std::size_t at, Digits& room) const;
    PackedCells only(std::span<const std::uint16_t> places) const;
};

/// As it was written.
std::string_view spellNumber(PlainNumber number, PackedCells::Digits& room);

/// Works something out once for each text of a dictionary, when it is first needed.
template <typename T>
class PerSpelling {
public:
    /// Forgets what it knew of any other dictionary.
    void use(const std::shared_ptr<const Dictionary>& dictionary)
    {
        if (dictionary && std::exchange(m_dictionary, dictionary.get()) != dictionary.get())
            m_results.assign(dictionary->size(), std::nullopt);
    }

    const T& get(std::size_t code, const auto& workOut)
    {
        std::optional<T>& result = m_results[code];
        if (!result) [[unlikely]]
            result.emplace(workOut(m_dictionary->cell(code)));
        return *result;
    }

private:
    const Dictionary* m_dictionary = nullptr;
    std::vector<std::optional<T>> m_results;
};

/// Packs one column, a block at a time.
class ColumnPacker {
public:
    /// There must be at least one row.
    PackedCells pack(const RowBuffer& rows, std::size_t column);
    /// Until then, the dictionary that its blocks share is empty.
    void finish();

private:
    std::shared_ptr<Dictionary> m_dictionary = std::make_shared<Dictionary>();
    Spellings m_spellings;
    /// Kept from block to block for the sake of its room.
    TextsWriter m_loose;
    std::size_t m_listedCells = 0;
    /// It stops where texts seldom repeat, or once there are very many.
    bool m_listing = true;
};

} // namespace querent::files
