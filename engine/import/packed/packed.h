#pragma once

#include "engine/import/packed/bytes.h"

#include <QtEndian>

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace querent::files {

/// Rows are packed in blocks of at most this many, which is also how many DuckDB reads at a time.
constexpr std::size_t blockRows = 2048;

/// Whole numbers, each held as its distance from the least, in as few bytes as the greatest needs.
class Packed {
public:
    Packed() = default;
    explicit Packed(std::span<const std::int64_t> numbers);
    /// Without bytes, all the numbers are the same.
    Packed(std::size_t size, std::int64_t least, std::int64_t most, Bytes bytes = {});

    std::size_t size() const { return m_size; }
    std::int64_t least() const { return m_least; }
    std::int64_t most() const { return m_most; }
    bool isAll(std::int64_t number) const { return m_least == number && m_most == number; }
    const Bytes& bytes() const { return m_bytes; }

    std::int64_t operator[](std::size_t at) const
    {
        return static_cast<std::int64_t>(
            m_least + (qFromLittleEndian<quint64>(m_bytes.data() + at * m_width) & m_mask));
    }

    /// Calls `visit` with each one's place and value. It is quicker than asking for each.
    [[gnu::always_inline]] void forEach(auto&& visit) const
    {
        const auto [least, mask, width, size] = std::tuple(m_least, m_mask, m_width, m_size);
        const char* next = m_bytes.data();
#pragma GCC unroll 4
        for (std::size_t at = 0; at < size; ++at, next += width)
            visit(at, static_cast<std::int64_t>(least + (qFromLittleEndian<quint64>(next) & mask)));
    }

    /// Those at the given places, of one block.
    Packed only(std::span<const std::uint16_t> places) const;

private:
    Bytes m_bytes;
    std::int64_t m_least = 0;
    std::int64_t m_most = 0;
    std::uint64_t m_mask = 0;
    std::uint32_t m_width = 0;
    std::uint32_t m_size = 0;
};

/// Texts, end to end.
struct Texts {
    Bytes bytes;
    /// Where each starts, and then where the last ends.
    Packed bounds{1, 0, 0};
    /// It is known that none is there twice.
    bool allDiffer = false;

    std::size_t size() const { return bounds.size() - 1; }
    std::string_view operator[](std::size_t at) const
    {
        return {bytes.data() + bounds[at], bytes.data() + bounds[at + 1]};
    }
};

class TextsWriter {
public:
    /// Gives its place.
    std::int64_t add(std::string_view text)
    {
        m_bounds.push_back(std::ssize(m_bytes.append(text)));
        return std::ssize(m_bounds) - 2;
    }

    std::size_t size() const { return m_bounds.size() - 1; }
    std::size_t byteCount() const { return m_bytes.size(); }
    std::string_view operator[](std::size_t at) const
    {
        return {m_bytes.data() + m_bounds[at], m_bytes.data() + m_bounds[at + 1]};
    }

    /// Gives what was added, and starts afresh.
    Texts take();

private:
    std::string m_bytes;
    std::vector<std::int64_t> m_bounds{0};
};

} // namespace querent::files
