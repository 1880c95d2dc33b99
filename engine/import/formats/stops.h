#pragma once

#include <QtEndian>

#include <array>
#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace querent::files {

struct TextDialect {
    char separator = ',';
    char quote = '"';
    /// Text that a spreadsheet would take for a formula has an apostrophe before it.
    bool escapesFormulas = false;
};

/// 64 bytes of a text, which are tested all at once.
class Stride {
public:
    static constexpr std::size_t size = 64;

    explicit Stride(const char* text) : m_text(text) {}

    /// A bit for each byte. `test` is given 16 of them, signed.
    [[gnu::always_inline]] std::uint64_t where(const auto& test) const
    {
        std::uint64_t found = 0;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < size; at += sizeof(Sixteen)) {
            Sixteen bytes;
            std::memcpy(&bytes, m_text + at, sizeof bytes);
            found |= bitsOf(test(bytes)) << at;
        }
        return found;
    }

private:
    using Sixteen [[gnu::vector_size(16)]] = signed char;

    /// From bytes that are each all ones or all zeros.
    static std::uint64_t bitsOf(auto hits)
    {
#ifdef __SSE2__
        return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(hits)));
#else
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(hits);
        const auto ofEight = [](std::uint64_t bytes) {
            return (qFromLittleEndian(bytes) & 0x8040'2010'0804'0201) * 0x0101'0101'0101'0101 >> 56;
        };
        return ofEight(halves[0]) | ofEight(halves[1]) << 8;
#endif
    }

    const char* m_text;
};

/// Finds a text's separators, quotation marks and line ends in turn.
class Stops {
public:
    /// The text must be followed by Stride::size line feeds, the first of which is the last stop to ask for.
    Stops(const char* text, std::size_t start, TextDialect dialect)
        : m_text(text), m_dialect(dialect), m_start(start), m_found(stopsAt(start))
    {
    }

    [[gnu::always_inline]] std::size_t next()
    {
        while (m_found == 0)
            m_found = stopsAt(m_start += Stride::size);
        return m_start + std::countr_zero(std::exchange(m_found, m_found & (m_found - 1)));
    }

private:
    [[gnu::always_inline]] std::uint64_t stopsAt(std::size_t start) const
    {
        const auto separator = static_cast<signed char>(m_dialect.separator);
        const auto quote = static_cast<signed char>(m_dialect.quote);
        return Stride(m_text + start).where([=](auto byte) {
            return (byte == separator) | (byte == quote) | (byte == '\n') | (byte == '\r');
        });
    }

    const char* m_text;
    TextDialect m_dialect;
    std::size_t m_start;
    std::uint64_t m_found;
};

} // namespace querent::files
