#pragma once

#include "engine/import/cells/plain_number.h"
#include "engine/import/row.h"

#include <array>
#include <optional>

namespace querent::files {

constexpr int exactDigits = 18;
inline constexpr auto powersOfTen = [] {
    std::array<std::int64_t, exactDigits + 1> powers{1};
    for (std::size_t index = 1; index < powers.size(); ++index)
        powers[index] = powers[index - 1] * 10;
    return powers;
}();

enum class DecimalMark { Point, Comma };

/// A bookkeeper's Dr or Cr after an amount.
enum class Side : std::uint8_t { None, Debit, Credit };

/// A number as it was spelled. "1,250" has two readings, and only its column can choose between them.
struct WrittenNumber {
    static constexpr int unreadable = -32768;

    /// With the sign, without separators.
    std::int64_t digits = 0;
    /// How many of the digits are decimals under each mark, after any exponent or percent sign.
    int scaleIfPoint = 0;
    int scaleIfComma = 0;
    /// Some digits did not fit.
    bool rounded = false;
    /// Nothing but digits, with perhaps a sign.
    bool bare = false;
    /// Spelled like a code: 0042, or +4420794600.
    bool codeLike = false;
    /// Its letters could as well be a code's: 12B, or CAD101.
    bool mayBeCode = false;
    /// Like 1.2K, with no currency to vouch for it.
    bool abbreviated = false;
    Side side = Side::None;
    bool percent = false;
    /// Followed by the mark of a footnote.
    bool footnoted = false;
    /// A currency, or a unit of measure.
    std::string_view unit;

    bool needs(DecimalMark mark) const
    {
        return (mark == DecimalMark::Point ? scaleIfComma : scaleIfPoint) == unreadable;
    }
    bool ambiguous() const
    {
        return scaleIfPoint != scaleIfComma && !needs(DecimalMark::Point) && !needs(DecimalMark::Comma);
    }

    /// Under the given mark, or under the other if only that reads.
    int scale(DecimalMark mark) const
    {
        const bool point =
            mark == DecimalMark::Point ? scaleIfPoint != unreadable : scaleIfComma == unreadable;
        return point ? scaleIfPoint : scaleIfComma;
    }

    /// -999, -9999.0, -999.9 and the like, which surveys and instruments write where there is no value.
    bool isNines() const;

    double toDouble(DecimalMark mark) const;
    /// The value times 10 to the power `decimals`, where that is a whole number of 64 bits.
    std::optional<std::int64_t> toScaled(DecimalMark mark, int decimals) const;
};

/// Reads signs, brackets, currencies, separators, exponents and percentages.
std::optional<WrittenNumber> readNumber(Cell cell);
/// The same for a cell that was read the short way.
WrittenNumber asWritten(PlainNumber plain, Cell::Kind kind);

/// Whether text is a currency's sign or code.
bool isCurrency(std::string_view text);

} // namespace querent::files
