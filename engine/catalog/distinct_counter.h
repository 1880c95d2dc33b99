#pragma once

#include "engine/import/packed/spellings.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace querent::catalog {

/// Counts how many different keys it is shown, with a bit for each. That is exact for keys that lie close
/// together. Others are hashed, and the share of bits left clear gives their number to within a percent.
class DistinctCounter {
public:
    DistinctCounter(std::int64_t rows, std::uint64_t range)
        : m_bitCount(std::bit_ceil<std::uint64_t>(4 * rows + 65'536)), m_exact(range < m_bitCount),
          m_bits((m_exact ? range : m_bitCount) / 64 + 1)
    {
    }

    void add(std::uint64_t key)
    {
        const std::uint64_t bit = m_exact ? key : files::mixed(key, 0) >> (64 - std::countr_zero(m_bitCount));
        m_bits[bit / 64] |= std::uint64_t{1} << bit % 64;
    }

    /// The other must be for the same rows and range.
    void merge(const DistinctCounter& other)
    {
        std::ranges::transform(m_bits, other.m_bits, m_bits.begin(), std::bit_or());
    }

    bool isExact() const { return m_exact; }
    std::int64_t count() const
    {
        std::int64_t set = 0;
        for (const std::uint64_t word : m_bits)
            set += word == 0 ? 0 : std::popcount(word);
        const auto bits = static_cast<double>(m_bitCount);
        return m_exact ? set : std::llround(-bits * std::log1p(static_cast<double>(-set) / bits));
    }

private:
    std::uint64_t m_bitCount;
    bool m_exact;
    std::vector<std::uint64_t> m_bits;
};

/// Counts different keys exactly, in room for all of them.
class ExactCounter {
public:
    explicit ExactCounter(std::int64_t most) : m_slots(std::bit_ceil<std::uint64_t>(most + most / 2 + 2)) {}

    void add(std::uint64_t key)
    {
        // 0 marks a vacant slot.
        m_hasZero |= key == 0;
        std::size_t slot = files::mixed(key, 0) >> (64 - std::countr_zero(m_slots.size()));
        while (m_slots[slot] != 0 && m_slots[slot] != key)
            slot = (slot + 1) & (m_slots.size() - 1);
        m_count += std::exchange(m_slots[slot], key) != key;
    }

    std::int64_t count() const { return m_count + m_hasZero; }

private:
    std::vector<std::uint64_t> m_slots;
    std::int64_t m_count = 0;
    bool m_hasZero = false;
};

} // namespace querent::catalog
