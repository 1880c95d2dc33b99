#pragma once

#include "engine/import/packed/bytes.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace querent::files {

/// A cell of any format, as trimmed UTF-8 text.
struct Cell {
    enum class Kind : std::uint8_t {
        Typed,    ///< as a person wrote it
        Number,   ///< stored as a number, so a point is its decimal mark
        Verbatim, ///< stored as text by a database, so it is not a number
    };
    static constexpr int kindBits = 2;

    std::string_view text;
    Kind kind = Kind::Typed;

    bool empty() const { return text.empty(); }
    QString toString() const { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }
};

/// ASCII, and neither a space nor a control.
inline bool isPlainGlyph(char letter)
{
    return static_cast<signed char>(letter) > ' ';
}

std::string_view trimmed(std::string_view text);

/// Rows of cells, of any lengths, as they are spelled. Each cell has Bytes::slack after its start.
class RowBuffer {
public:
    static constexpr std::size_t mostText = std::size_t{1} << (32 - Cell::kindBits);

    void add(Cell cell);
    /// The same, and quicker, for a text of up to Bytes::slack bytes that has that many after its start.
    [[gnu::always_inline]] void addShort(std::string_view text)
    {
        if (m_textSize + 2 * Bytes::slack > m_text.size() || m_cellCount + 1 == m_marks.size())
            return add({text});
        const std::size_t start = std::exchange(m_textSize, m_textSize + text.size() + 1);
        m_marks[++m_cellCount] = m_textSize << Cell::kindBits;
        std::memcpy(m_text.data() + start, text.data(), Bytes::slack);
    }
    /// Cells that each end at a stop, which is one byte.
    void addLine(const char* line, std::span<const std::uint32_t> stops)
    {
        const std::size_t size = stops.back() + 1;
        makeRoom(size, stops.size());
        std::memcpy(m_text.data() + m_textSize, line, size);
        std::ranges::transform(
            stops, m_marks.data() + m_cellCount + 1,
            [next = m_textSize + 1](std::uint32_t stop) { return (next + stop) << Cell::kindBits; });
        m_textSize += size;
        m_cellCount += stops.size();
    }
    void endRow() { m_rowStarts.push_back(m_cellCount); }
    void clear();

    std::size_t rowCount() const { return m_rowStarts.size() - 1; }
    std::size_t nextColumn() const { return m_cellCount - m_rowStarts.back(); }
    std::size_t rowSize(std::size_t row) const { return m_rowStarts[row + 1] - m_rowStarts[row]; }
    std::size_t byteCount() const { return m_textSize + sizeof(std::uint32_t) * m_cellCount; }

    /// One column's cells, until more are added.
    struct Column {
        const char* text;
        const std::uint32_t* marks;
        const std::uint32_t* rowStarts;
        std::size_t column;

        /// Cells past a row's end are empty.
        [[gnu::always_inline]] Cell operator[](std::size_t row) const
        {
            const std::size_t at = rowStarts[row] + column;
            if (at >= rowStarts[row + 1]) [[unlikely]]
                return {{text, text}};
            const std::size_t start = marks[at] >> Cell::kindBits;
            return {{text + start, (marks[at + 1] >> Cell::kindBits) - 1 - start},
                    static_cast<Cell::Kind>(marks[at + 1] % (1U << Cell::kindBits))};
        }
    };

    Column column(std::size_t index) const
    {
        return {m_text.data(), m_marks.data(), m_rowStarts.data(), index};
    }

private:
    /// For so many more.
    void makeRoom(std::size_t bytes, std::size_t cells)
    {
        if (const std::size_t needed = m_textSize + bytes + 2 * Bytes::slack; needed > m_text.size())
            m_text.resize(2 * needed);
        if (m_cellCount + cells >= m_marks.size())
            m_marks.resize(4 * (m_cellCount + cells));
    }

    /// One byte follows each cell, so that a line can be taken as it is.
    std::vector<char> m_text;
    std::size_t m_textSize = 0;
    /// Each holds the next cell's start in the text, and below that its own cell's kind.
    std::vector<std::uint32_t> m_marks{0};
    std::size_t m_cellCount = 0;
    std::vector<std::uint32_t> m_rowStarts{0};
};

/// One row of a grid. The text of its cells lasts as long as it, or a copy of it, does.
class Row {
public:
    Row(std::shared_ptr<const RowBuffer> buffer, std::size_t place, std::size_t index)
        : m_buffer(std::move(buffer)), m_place(place), m_size(m_buffer->rowSize(place)), m_index(index)
    {
    }

    std::size_t size() const { return m_size; }
    /// Its place in the grid, from 0.
    std::size_t index() const { return m_index; }

    /// Cells past the row's end are empty.
    Cell operator[](std::size_t column) const
    {
        return column < m_size ? m_buffer->column(m_left + column)[m_place] : Cell();
    }
    std::string_view text(std::size_t column) const { return (*this)[column].text; }

    /// The columns from `left` up to `right`, counted from 0 again.
    Row within(std::size_t left, std::size_t right) const;

    bool blank() const { return firstFilled() == m_size; }
    std::size_t filled() const;
    /// The column of the first cell that is not empty; size() in a blank row.
    std::size_t firstFilled() const;

private:
    std::shared_ptr<const RowBuffer> m_buffer;
    std::size_t m_place;
    std::size_t m_left = 0;
    std::size_t m_size;
    std::size_t m_index;
};

} // namespace querent::files
