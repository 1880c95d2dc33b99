#pragma once

#include "engine/import/packed/packed.h"

#include <array>
#include <cstring>

namespace querent::files {

/// The first 16 bytes of a text that has Bytes::slack after its start, with zeros past its end.
inline std::array<std::uint64_t, 2> headOf(std::string_view text)
{
    static constexpr std::int64_t ones[] = {-1, -1, 0, 0};
    std::array<std::uint64_t, 2> head;
    std::array<std::uint64_t, 2> mask;
    std::memcpy(&head, text.data(), sizeof head);
    std::memcpy(&mask, reinterpret_cast<const char*>(ones) + sizeof head - std::min(text.size(), sizeof head),
                sizeof mask);
    return {head[0] & mask[0], head[1] & mask[1]};
}

/// Spreads the bits of two words over one.
inline std::uint64_t mixed(std::uint64_t first, std::uint64_t second)
{
    const auto product =
        static_cast<__uint128_t>(first ^ 0xa3b1'95c7'f08d'e2d9) * (second ^ 0xc6e9'8fb3'd1a7'f485);
    return (static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64))
           * 0x9e37'79b9'7f4a'7c15;
}

/// Its high bits are the best mixed. The text must have Bytes::slack after its start.
[[gnu::always_inline]] inline std::uint64_t hashOf(std::string_view text)
{
    const auto [first, second] = headOf(text);
    const std::size_t rest =
        text.size() > Bytes::slack ? std::hash<std::string_view>()(text.substr(Bytes::slack)) : 0;
    return mixed(first, second ^ rest);
}

/// Numbers different texts from 0, in the order that they come. It is asked for most cells of a file, which
/// is why it is no general hash table: a short text is hashed and compared as two words.
class Spellings {
public:
    /// Makes room for so many at once, rather than by steps.
    void reserve(std::size_t count);

    /// For a text that may have nothing after it.
    std::uint32_t codeOfUnpadded(std::string_view text)
    {
        if (text.size() >= Bytes::slack)
            return codeOf(text);
        std::array<char, Bytes::slack> padded{};
        return codeOf({padded.data(), text.copy(padded.data(), text.size())});
    }

    /// The text must have Bytes::slack after its start.
    [[gnu::always_inline]] std::uint32_t codeOf(std::string_view text)
    {
        const auto [first, second] = headOf(text);
        const std::uint64_t hash = hashOf(text);
        for (std::size_t slot = hash >> m_shift;; slot = (slot + 1) & (m_slots.size() - 1)) {
            const std::uint32_t code = m_slots[slot];
            if (code == vacant)
                return add(text, hash, slot);
            const Entry& entry = m_entries[code];
            if (entry.head[0] == first && entry.head[1] == second && entry.size == text.size()
                && (text.size() <= Bytes::slack || m_texts[code] == text))
                return code;
        }
    }

    /// So many texts no longer stay in the processor's cache. Fetching for a whole block, before any is
    /// looked up, waits for them all at once.
    bool isLarge() const { return m_entries.size() > blockRows; }
    void prefetch(std::string_view text) const
    {
        __builtin_prefetch(
            &m_entries[std::min<std::size_t>(m_slots[hashOf(text) >> m_shift], m_entries.size() - 1)]);
    }

    const TextsWriter& texts() const { return m_texts; }
    Texts take() &&
    {
        Texts texts = m_texts.take();
        texts.allDiffer = true;
        return texts;
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    static constexpr int firstSlotBits = 6;
    /// With most slots vacant, the first one tried is nearly always the right one.
    static constexpr std::size_t slotsPerText = 4;

    struct Entry {
        std::array<std::uint64_t, 2> head;
        std::uint32_t size;
        std::uint32_t highHash;
    };

    void growSlots(std::size_t count);
    std::uint32_t add(std::string_view text, std::uint64_t hash, std::size_t slot);

    std::vector<std::uint32_t> m_slots = std::vector(1U << firstSlotBits, vacant);
    int m_shift = 64 - firstSlotBits;
    std::vector<Entry> m_entries;
    TextsWriter m_texts;
};

} // namespace querent::files
