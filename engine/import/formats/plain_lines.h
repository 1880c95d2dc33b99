#pragma once

#include "engine/import/formats/stops.h"
#include "engine/import/limits.h"

#include <span>
#include <vector>

namespace querent::files {

/// Finds the fields of a line in which nothing is quoted, escaped or to be trimmed. Most lines are so, and
/// can be copied whole.
class PlainLines {
public:
    explicit PlainLines(TextDialect dialect) : m_dialect(dialect) {}

    /// Where each field's separator or line end lies. Empty for any other line, and for an empty or a very
    /// long one. The text is padded as for Stops.
    [[gnu::always_inline]] std::span<const std::uint32_t> stopsOf(const char* line)
    {
        constexpr std::uint32_t longest = limits::megabyte;
        const auto separator = static_cast<signed char>(m_dialect.separator);
        const auto quote = static_cast<signed char>(m_dialect.quote);
        const auto escape = static_cast<signed char>(m_dialect.escapesFormulas ? '\'' : quote);
        std::size_t count = 0;
        std::uint64_t afterStop = 1;
        std::uint64_t afterFaint = 0;
        for (std::uint32_t start = 0; start < longest && count + Stride::size < limits::columns;
             start += Stride::size) {
            const Stride bytes(line + start);
            const std::uint64_t ends = bytes.where([](auto byte) { return (byte == '\n') | (byte == '\r'); });
            const std::uint64_t inLine = ends ^ (ends - 1);
            std::uint64_t stops = (ends | bytes.where([=](auto byte) { return byte == separator; })) & inLine;
            // Not isPlainGlyph().
            const std::uint64_t faint = bytes.where([](auto byte) { return byte <= ' '; }) & ~stops;
            const std::uint64_t odd =
                bytes.where([=](auto byte) { return (byte == quote) | (byte == escape); })
                | (faint & (stops << 1 | afterStop)) | (stops & (faint << 1 | afterFaint));
            if ((odd & inLine) != 0)
                break;
            afterStop = stops >> 63;
            afterFaint = faint >> 63;
            if (m_stops.size() < count + Stride::size)
                m_stops.resize(count + Stride::size);
            for (; stops != 0; stops &= stops - 1)
                m_stops[count++] = start + std::countr_zero(stops);
            if (ends != 0)
                return {m_stops.data(), m_stops[count - 1] == 0 ? 0 : count};
        }
        return {};
    }

private:
    TextDialect m_dialect;
    std::vector<std::uint32_t> m_stops;
};

} // namespace querent::files
