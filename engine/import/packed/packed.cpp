#include "engine/import/packed/packed.h"

#include <algorithm>
#include <array>

namespace querent::files {

Packed::Packed(std::size_t size, std::int64_t least, std::int64_t most, Bytes bytes)
    : m_bytes(std::move(bytes)), m_least(least), m_most(most), m_size(size)
{
    m_width = (std::bit_width(static_cast<std::uint64_t>(most) - least) + 7) / 8;
    m_mask = m_width == 0 ? 0 : UINT64_MAX >> (64 - 8 * m_width);
}

Packed::Packed(std::span<const std::int64_t> numbers)
{
    std::int64_t least = numbers.empty() ? 0 : numbers.front();
    std::int64_t most = least;
#pragma GCC unroll 4
    for (const std::int64_t number : numbers) {
        least = std::min(least, number);
        most = std::max(most, number);
    }
    *this = {numbers.size(), least, most};
    if (least == most)
        return;
    const std::size_t width = m_width;
    m_bytes = Bytes(numbers.size() * width);
    // Each is written as a whole word, whose spare bytes the next one overwrites.
    char* next = m_bytes.data();
#pragma GCC unroll 4
    for (const std::int64_t number : numbers)
        qToLittleEndian<quint64>(static_cast<std::uint64_t>(number) - least,
                                 std::exchange(next, next + width));
}

Packed Packed::only(std::span<const std::uint16_t> places) const
{
    if (m_least == m_most)
        return {places.size(), m_least, m_most};
    std::array<std::int64_t, blockRows> numbers;
    std::ranges::transform(places, numbers.begin(), [this](std::size_t at) { return (*this)[at]; });
    return Packed(std::span(numbers).first(places.size()));
}

Texts TextsWriter::take()
{
    Texts texts{Bytes(m_bytes.size()), Packed(m_bounds)};
    m_bytes.copy(texts.bytes.data(), m_bytes.size());
    m_bytes.clear();
    m_bounds.resize(1);
    return texts;
}

} // namespace querent::files
