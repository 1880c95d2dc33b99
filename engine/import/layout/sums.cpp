#include "engine/import/layout/sums.h"

#include "engine/import/cells/number.h"

#include <cmath>

namespace querent::files {
namespace {

constexpr std::array bothMarks{DecimalMark::Point, DecimalMark::Comma};

} // namespace

void Sums::add(const Row& row)
{
    ++m_rows;
    for (std::size_t at = 0; at < m_columns.size(); ++at) {
        if (const std::optional<WrittenNumber> number = readNumber(row[m_columns[at]])) {
            for (std::size_t mark = 0; mark < bothMarks.size(); ++mark)
                m_sums[at][mark] += number->toDouble(bothMarks[mark]);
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
