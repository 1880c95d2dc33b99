#include "engine/import/packed/spellings.h"

namespace querent::files {

std::uint32_t Spellings::add(std::string_view text, std::uint64_t hash, std::size_t slot)
{
    m_slots[slot] = m_texts.add(text);
    m_entries.push_back(
        {headOf(text), static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(hash >> 32)});
    if (slotsPerText * m_entries.size() > m_slots.size())
        growSlots(2 * m_slots.size());
    return m_entries.size() - 1;
}

void Spellings::reserve(std::size_t count)
{
    m_entries.reserve(count);
    if (slotsPerText * count > m_slots.size())
        growSlots(std::bit_ceil(slotsPerText * count));
}

void Spellings::growSlots(std::size_t count)
{
    m_slots.assign(count, vacant);
    m_shift = 64 - std::countr_zero(count);
    for (std::uint32_t code = 0; const Entry& entry : m_entries) {
        std::size_t slot = entry.highHash >> (m_shift - 32);
        while (m_slots[slot] != vacant)
            slot = (slot + 1) & (count - 1);
        m_slots[slot] = code++;
    }
}

} // namespace querent::files
