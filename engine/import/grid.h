#pragma once

#include "engine/import/block_memory.h"
#include "engine/import/limits.h"

#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace querent::files {

/// A cell of any format, as trimmed UTF-8 text.
struct Cell {
    enum class Kind : std::uint8_t {
        Typed,    ///< as a person wrote it
        Number,   ///< stored as a number, so a point is its decimal mark
        Verbatim, ///< stored as text by a database, so it is not a number
    };

    std::string_view text;
    Kind kind = Kind::Typed;

    bool empty() const { return text.empty(); }
    QString toString() const { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }
};

/// A view of one row of a grid.
class Row {
public:
    /// Each mark holds a cell's end in the block's text, and below that its kind.
    static constexpr int kindBits = 2;

    Row(const char* text, const std::uint32_t* marks, std::size_t size, std::size_t index)
        : m_text(text), m_marks(marks), m_size(size), m_index(index)
    {
    }

    std::size_t size() const { return m_size; }
    /// Its place in the grid, from 0.
    std::size_t index() const { return m_index; }

    /// Cells past the row's end are empty.
    Cell operator[](std::size_t column) const { return {text(column), kind(column)}; }

    std::string_view text(std::size_t column) const
    {
        if (column >= m_size)
            return {};
        const std::uint32_t begin = m_marks[column] >> kindBits;
        return {m_text + begin, (m_marks[column + 1] >> kindBits) - begin};
    }

    Cell::Kind kind(std::size_t column) const
    {
        return column < m_size ? static_cast<Cell::Kind>(m_marks[column + 1] % (1U << kindBits))
                               : Cell::Kind::Typed;
    }

    /// The columns from `left` up to `right`, counted from 0 again.
    Row within(std::size_t left, std::size_t right) const
    {
        left = std::min(left, m_size);
        return {m_text, m_marks + left, std::min(right, m_size) - left, m_index};
    }

    bool blank() const { return m_marks[0] >> kindBits == m_marks[m_size] >> kindBits; }
    std::size_t filled() const;
    /// The column of the first cell that is not empty; size() in a blank row.
    std::size_t firstFilled() const;

private:
    const char* m_text;
    const std::uint32_t* m_marks;
    std::size_t m_size;
    std::size_t m_index;
};

/// Rows of cells, of any lengths. They are packed in blocks, at four bytes a cell more than their text.
class Grid {
public:
    /// This many bytes can be read from the start of any cell that is not empty.
    static constexpr std::size_t slack = 16;

    std::size_t rowCount() const { return m_rowCount; }
    /// The length of the longest row.
    std::size_t width() const { return m_width; }
    /// All rows have the same length.
    bool isRegular() const { return m_shortest >= m_width; }
    /// How many cells lost spaces at their ends.
    std::size_t trimmedCells() const { return m_trimmedCells; }

    Row row(std::size_t index) const;
    /// The rows from `from` up to `to`; quicker than asking for each.
    std::vector<Row> rows(std::size_t from, std::size_t to) const;

    void append(Grid other);

    /// Frees the blocks that lie wholly within these rows, which must not be read again.
    void release(std::size_t from, std::size_t to);

private:
    friend class GridWriter;

    struct Block {
        /// The cells' marks, then where each row's marks start, then the text.
        BlockMemory memory;
        std::size_t markCount = 0;
        std::size_t firstRow = 0;
        std::size_t rowCount = 0;

        Row row(std::size_t index) const;
    };

    std::vector<Block>::const_iterator blockOf(std::size_t row) const;

    std::vector<Block> m_blocks;
    std::size_t m_rowCount = 0;
    std::size_t m_width = 0;
    std::size_t m_shortest = SIZE_MAX;
    std::size_t m_trimmedCells = 0;
};

/// ASCII, and neither a space nor a control.
inline bool isPlainGlyph(char letter)
{
    return static_cast<signed char>(letter) > ' ';
}

std::string_view trimmed(std::string_view text);

/// Fills a grid, left to right and top to bottom, and holds it to the limits.
class GridWriter {
public:
    void add(std::string_view text, Cell::Kind kind = Cell::Kind::Typed);
    /// The same, and quicker, where Grid::slack bytes can be read from the text's start.
    void addPadded(std::string_view text)
    {
        const bool usual = text.size() - 1 < Grid::slack && m_textSize + Grid::slack < m_text.size()
                           && isPlainGlyph(text.front()) && isPlainGlyph(text.back())
                           && nextColumn() < limits::columns;
        if (!usual)
            return add(text);
        std::memcpy(m_text.data() + m_textSize, text.data(), Grid::slack);
        m_marks.push_back((m_textSize += text.size()) << Row::kindBits);
    }
    /// Adds a cell at or after the row's next column, with empty ones between.
    void addAt(std::size_t column, std::string_view text, Cell::Kind kind = Cell::Kind::Typed);
    void endRow();

    std::size_t rowCount() const { return m_grid.m_rowCount + m_rowStarts.size() - 1; }
    std::size_t nextColumn() const { return m_marks.size() - 1 - m_rowStarts.back(); }
    /// A limit was passed. What is added after that is ignored.
    bool refused() const { return !m_refusal.isEmpty(); }

    /// Gives the rows that were ended, and starts afresh.
    Result<Grid> take();

private:
    bool makeRoom(std::size_t bytes);
    void closeBlock();

    Grid m_grid;
    std::vector<char> m_text;
    std::size_t m_textSize = 0;
    std::vector<std::uint32_t> m_marks{0};
    std::vector<std::uint32_t> m_rowStarts{0};
    std::size_t m_padding = 0;
    QString m_refusal;
};

} // namespace querent::files
