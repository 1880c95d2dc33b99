#pragma once

#include "engine/import/cells/ascii.h"

#include <QtEndian>

#include <bit>
#include <cstdlib>

namespace querent::files {

/// A number like 42 or -19.50, as most are. It travels in registers, which a std::optional would not.
struct PlainNumber {
    std::int64_t digits = 0;
    /// How many digits are decimals; -1 for text that is not a plain number.
    std::int64_t scale = -1;

    explicit operator bool() const { return scale >= 0; }
    /// Like 1.250.
    bool couldBeThousands() const
    {
        return scale == 3 && std::abs(digits) >= 1000 && std::abs(digits) < 1'000'000;
    }
};

/// Whether Bytes::slack bytes can be read from a text's start.
enum class Padding { None, Slack };

namespace plain {

constexpr std::uint64_t eachByte(std::uint8_t byte)
{
    return byte * 0x0101010101010101ULL;
}

/// Of bytes from which '0' was taken, the high bit of each that was no digit.
constexpr std::uint64_t nonDigits(std::uint64_t word)
{
    return ((word + eachByte(0x76)) | word) & eachByte(0x80);
}

/// One to eight bytes as a word whose highest byte is the last, with '0' before the first.
[[gnu::always_inline]] inline std::uint64_t rightAligned(std::string_view text)
{
    const std::size_t size = text.size();
    const auto byte = [&](std::size_t at) {
        return std::uint64_t{static_cast<std::uint8_t>(text[at])} << 8 * at;
    };
    const auto four = [&](std::size_t at) {
        return std::uint64_t{qFromLittleEndian<quint32>(text.data() + at)} << 8 * at;
    };
    const std::uint64_t word =
        size >= 4 ? four(0) | four(size - 4) : byte(0) | byte(size / 2) | byte(size - 1);
    return word << (64 - 8 * size) | eachByte('0') >> 1 >> (8 * size - 1);
}

/// Reads up to eight characters at once, for a loop would stall on guessing where each number ends.
[[gnu::always_inline]] inline PlainNumber readWord(std::string_view text, Padding padding)
{
    std::uint64_t word = padding == Padding::Slack ? (qFromLittleEndian<quint64>(text.data()) ^ eachByte('0'))
                                                         << (64 - 8 * text.size())
                                                   : rightAligned(text) ^ eachByte('0');
    const std::uint64_t others = nonDigits(word);
    int scale = 0;
    if (others != 0) {
        const int point = std::countr_zero(others) / 8;
        scale = 7 - point;
        if ((others & (others - 1)) != 0 || text[text.size() - 1 - scale] != '.' || scale == 0)
            return {};
        const std::uint64_t wholePart = (std::uint64_t{1} << 8 * point) - 1;
        word = (word & wholePart) << 8 | (word & ~wholePart << 8);
    }
    word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
    word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
    return PlainNumber{static_cast<std::uint32_t>(word * 10'000 + (word >> 32)), scale};
}

inline PlainNumber readLong(std::string_view text)
{
    constexpr std::size_t mostDigits = 18;
    const std::size_t point = text.find('.');
    if (text.size() > mostDigits + (point != text.npos) || point == text.size() - 1)
        return {};
    PlainNumber number{0, point == text.npos ? 0 : static_cast<int>(text.size() - 1 - point)};
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]))
            number.digits = number.digits * 10 + (text[at] - '0');
        else if (at != point)
            return {};
    }
    return number;
}

} // namespace plain

/// The short way, for loops over whole columns. It leaves leading zeros, and all else, to readNumber().
[[gnu::always_inline]] inline PlainNumber readPlainNumber(std::string_view text,
                                                          Padding padding = Padding::None)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative);
    if (text.empty() || !isDigit(text[0]) || (text[0] == '0' && text.size() > 1 && text[1] != '.'))
        return {};
    const auto [digits, scale] = text.size() <= 8 ? plain::readWord(text, padding) : plain::readLong(text);
    return {negative ? -digits : digits, scale};
}

} // namespace querent::files
