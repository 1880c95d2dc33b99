#include "engine/import/row.h"

namespace querent::files {

std::string_view trimmed(std::string_view text)
{
    // With the no-break and zero-width spaces that come along with text from the web, and the byte-order
    // mark and end-of-file mark of files that were joined.
    static constexpr std::string_view spaces[] = {" ",      "\t",     "\r",     "\n",   "\u00a0",
                                                  "\u202f", "\u200b", "\ufeff", "\x1a", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.empty() || (isPlainGlyph(text.front()) && isPlainGlyph(text.back())))
                return text;
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

void RowBuffer::add(Cell cell)
{
    makeRoom(cell.text.size(), 1);
    cell.text.copy(m_text.data() + m_textSize, cell.text.size());
    m_textSize += cell.text.size() + 1;
    m_marks[++m_cellCount] = m_textSize << Cell::kindBits | static_cast<std::uint32_t>(cell.kind);
}

void RowBuffer::clear()
{
    m_textSize = 0;
    m_cellCount = 0;
    m_rowStarts.resize(1);
}

Row Row::within(std::size_t left, std::size_t right) const
{
    Row part = *this;
    left = std::min(left, m_size);
    part.m_left += left;
    part.m_size = std::min(right, m_size) - left;
    return part;
}

std::size_t Row::filled() const
{
    std::size_t count = 0;
    for (std::size_t column = 0; column < m_size; ++column)
        count += !(*this)[column].empty();
    return count;
}

std::size_t Row::firstFilled() const
{
    std::size_t column = 0;
    while (column < m_size && (*this)[column].empty())
        ++column;
    return column;
}

} // namespace querent::files
