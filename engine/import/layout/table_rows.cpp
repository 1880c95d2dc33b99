#include "engine/import/layout/table_rows.h"

#include "engine/import/layout/total_label.h"

namespace querent::files {

bool TableRows::isPlainData(const Row& row) const
{
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (isValue(m_header.columns[column]) && contentOf(row[column]) == m_header.columns[column]
            && !isYear(row[column]))
            return true;
    }
    return false;
}

bool TableRows::followsTotal(std::size_t row) const
{
    return row > m_header.bodyStart && holdsTotalLabel(m_band.row(row - 1));
}

bool TableRows::isMisplacedText(const Row& row) const
{
    const std::size_t column = row.firstFilled();
    return isValue(m_header.columns[column]) && contentOf(row[column]) == Content::Label;
}

bool TableRows::mayBeNote(const Row& row) const
{
    if ((holdsTotalLabel(row) || row[0].text.starts_with('#')) && isPlainData(row))
        return false;
    if (row.filled() <= 2 && isCaption(row))
        return !isCaption(m_band.row(m_header.bodyStart));
    if (row.filled() <= 2 && opensLikeNote(row) && (followsGap(row.index()) || m_band.width() > 3))
        return true;
    return !isPlainData(row)
           && (row.filled() < m_band.width() || m_band.width() == 1
               || std::ranges::any_of(m_header.columns, isValue));
}

bool TableRows::mustBeNote(const Row& row) const
{
    // A gap sets nothing off in a file that has one after every row.
    const bool setOff =
        followsGap(row.index()) && !followsGap(m_header.bodyStart + 2 < row.index() ? row.index() - 2 : 0);
    if (m_band.width() == 1)
        return setOff && (opensLikeNote(row) || isMisplacedText(row));
    const std::string_view text = row[row.firstFilled()].text;
    const bool sentence =
        std::ranges::count(text, ' ') >= 4 && text.size() > 2 * longestAbove(row.firstFilled());
    if (row.filled() > 1)
        return isCaption(row)
               || (opensLikeNote(row)
                   && (setOff || row.filled() < m_band.width() || text.find(':') != text.npos))
               || (setOff && sentence);
    return setOff || sentence || opensLikeNote(row) || isMisplacedText(row) || followsTotal(row.index());
}

std::size_t TableRows::longestAbove(std::size_t column) const
{
    std::size_t longest = 0;
    for (const Row& row : m_band.rows(m_header.bodyStart, m_header.bodyStart + 50))
        longest = std::max(longest, row.filled() > 1 && !mayBeNote(row) ? row[column].text.size() : 0);
    return longest;
}

std::size_t TableRows::startOfNotes(std::size_t end) const
{
    constexpr std::size_t mostNotes = 200;
    std::size_t start = end;
    for (std::size_t index = end, seen = 0; index-- > m_header.bodyStart + 1 && seen < mostNotes;) {
        const Row row = m_band.row(index);
        if (row.blank() || isRule(row))
            continue;
        if (!mayBeNote(row))
            break;
        ++seen;
        start = mustBeNote(row) ? index : start;
    }
    return start;
}

} // namespace querent::files
