#include "engine/import/layout/sums.h"

#include <cmath>

namespace querent::files {
namespace {

constexpr std::array bothMarks{DecimalMark::Point, DecimalMark::Comma};

} // namespace

void Sums::add(std::size_t at, const std::optional<WrittenNumber>& number)
{
    for (std::size_t mark = 0; number && mark < bothMarks.size(); ++mark)
        m_sums[at][mark] += number->toDouble(bothMarks[mark]);
}

void Sums::add(const Row& row)
{
    ++m_rows;
    for (std::size_t at = 0; at < m_columns.size(); ++at)
        add(at, readNumber(row[m_columns[at]]));
}

void Sums::add(const Stretch& stretch, std::size_t from, std::size_t to)
{
    m_rows += static_cast<std::int64_t>(to - from);
    PackedCells::Digits room;
    for (std::size_t at = 0; at < m_columns.size(); ++at) {
        const PackedCells& cells = stretch.block->column(stretch.left + m_columns[at]);
        // Plain numbers that read alike under both marks are added up as their digits.
        std::array<__int128_t, Empty> digitsByScale{};
        for (std::size_t row = from; row < to; ++row) {
            const std::size_t place = stretch.place(row);
            if (cells.form(place) >= Empty)
                add(at, readNumber(cells.cell(place, room)));
            else if (const PlainNumber number = cells.number(place); number.couldBeThousands())
                add(at, asWritten(number, cells.kind(place)));
            else
                digitsByScale[number.scale] += number.digits;
        }
        for (long double power = 1; const __int128_t digits : digitsByScale) {
            for (long double& sum : m_sums[at])
                sum += digits == 0 ? 0 : static_cast<long double>(digits) / power;
            power *= 10;
        }
    }
}

Sums& Sums::combine(const Sums& other, int sign)
{
    m_rows += sign * other.m_rows;
    for (std::size_t at = 0; at < m_sums.size(); ++at) {
        for (std::size_t mark = 0; mark < bothMarks.size(); ++mark)
            m_sums[at][mark] += sign * other.m_sums[at][mark];
    }
    return *this;
}

Sums::Match Sums::compare(const Row& row) const
{
    Match match{.rows = m_rows};
    for (std::size_t at = 0; at < m_columns.size() && m_rows > 0; ++at) {
        const std::optional<WrittenNumber> number = readNumber(row[m_columns[at]]);
        if (!number || number->digits == 0)
            continue;
        bool sum = false;
        bool mean = false;
        for (std::size_t mark = 0; mark < bothMarks.size(); ++mark) {
            const double value = number->toDouble(bothMarks[mark]);
            const double lastPlace = std::abs(value / static_cast<double>(number->digits));
            // Rounded rows can miss a rounded total by a little; small counts cannot.
            const double slack =
                std::max(std::abs(value) * 1e-9,
                         std::abs(number->digits) >= 1000 && !number->bare ? 1.5 * lastPlace : 0);
            sum = sum || std::abs(m_sums[at][mark] - value) <= slack;
            mean = mean || std::abs(m_sums[at][mark] / m_rows - value) <= lastPlace * 0.51;
        }
        ++match.numbers;
        match.sums += sum;
        match.large |= sum && std::abs(number->digits) >= 10;
        match.means += mean && !sum;
    }
    return match;
}

} // namespace querent::files
