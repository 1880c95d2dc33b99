#pragma once

#include "engine/import/limits.h"
#include "engine/import/packed/packed_cells.h"

namespace querent::files {

/// Up to blockRows rows of a grid, a column at a time.
struct GridBlock {
    std::size_t firstRow = 0;
    Packed rowSizes;
    std::vector<PackedCells> columns;

    std::size_t rowCount() const { return rowSizes.size(); }
    /// Columns past the longest row's end are empty.
    const PackedCells& column(std::size_t index) const;
};

/// Some rows of one block, within some neighbouring columns.
struct Stretch {
    const GridBlock* block = nullptr;
    std::size_t left = 0;
    std::size_t right = 0;
    /// The rows' places in the block; empty for all of them.
    std::vector<std::uint16_t> places;

    std::size_t size() const { return places.empty() ? block->rowCount() : places.size(); }
    std::size_t place(std::size_t at) const { return places.empty() ? at : places[at]; }
    /// A row's place in the grid.
    std::size_t rowIndex(std::size_t at) const { return block->firstRow + place(at); }

    PackedCells cells(std::size_t column) const;
    /// Spells the rows out again, which is slow: what must look at every row looks at cells().
    std::vector<Row> rows() const;
};

std::vector<Row> rowsOf(std::span<const Stretch> stretches);

/// Rows of cells, of any lengths.
class Grid {
public:
    std::size_t rowCount() const
    {
        return m_blocks.empty() ? 0 : m_blocks.back().firstRow + m_blocks.back().rowCount();
    }
    /// The length of the longest row.
    std::size_t width() const { return m_width; }
    /// How many cells lost spaces at their ends.
    std::size_t trimmedCells() const { return m_trimmedCells; }

    Row row(std::size_t index) const { return stretches(index, index + 1).front().rows().front(); }
    /// The rows from `from` up to `to`, but for those that are skipped, which must be in order.
    std::vector<Stretch> stretches(std::size_t from = 0, std::size_t to = SIZE_MAX,
                                   std::span<const std::size_t> skipped = {}) const;

    void append(Grid other);

private:
    friend class GridWriter;

    void append(GridBlock block);

    std::vector<GridBlock> m_blocks;
    std::size_t m_width = 0;
    std::size_t m_trimmedCells = 0;
};

/// Fills a grid, left to right and top to bottom, and holds it to the limits.
class GridWriter {
public:
    void add(std::string_view text, Cell::Kind kind = Cell::Kind::Typed);

    /// The same, and quicker, where Bytes::slack bytes can be read from the text's start.
    [[gnu::always_inline]] void addPadded(std::string_view text)
    {
        const bool usual = text.size() <= Bytes::slack && nextColumn() < limits::columns
                           && (text.empty() || (isPlainGlyph(text.front()) && isPlainGlyph(text.back())));
        usual ? m_rows.addShort(text) : add(text);
    }

    /// A whole row, as for RowBuffer::addLine(), that needs no trimming and lies within the limits.
    void addLine(const char* line, std::span<const std::uint32_t> stops)
    {
        m_rows.addLine(line, stops);
        endRow();
    }

    /// Adds a cell at or after the row's next column, with empty ones between.
    void addAt(std::size_t column, std::string_view text, Cell::Kind kind = Cell::Kind::Typed);
    void endRow();
    /// Packs the first row by itself. It is most often a header, and the rows below it can then be read as
    /// they were packed.
    void setFirstRowApart() { m_rowsInBlock = 1; }

    std::size_t rowCount() const { return m_grid.rowCount() + m_rows.rowCount(); }
    std::size_t nextColumn() const { return m_rows.nextColumn(); }
    std::size_t lastRowSize() const { return m_lastRowSize; }
    /// A limit was passed, and take() will say which.
    bool refused() const { return !m_refusal.isEmpty(); }

    /// Gives the rows that were ended, and starts afresh.
    Result<Grid> take();
    /// The same rows, for a writer that was given too few to be worth packing.
    Result<std::vector<Row>> takeRows() &&;

private:
    void closeBlock();

    Grid m_grid;
    RowBuffer m_rows;
    std::vector<ColumnPacker> m_packers;
    std::size_t m_rowsInBlock = blockRows;
    std::size_t m_lastRowSize = 0;
    std::size_t m_padding = 0;
    QString m_refusal;
};

} // namespace querent::files
