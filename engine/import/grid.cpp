#include "engine/import/grid.h"

#include "engine/core/tr.h"

#include <algorithm>

namespace querent::files {

const PackedCells& GridBlock::column(std::size_t index) const
{
    static const PackedCells none;
    return index < columns.size() ? columns[index] : none;
}

PackedCells Stretch::cells(std::size_t column) const
{
    const PackedCells& all = block->column(left + column);
    return places.empty() ? all : all.only(places);
}

std::vector<Row> Stretch::rows() const
{
    const auto buffer = std::make_shared<RowBuffer>();
    std::vector<Row> rows;
    rows.reserve(size());
    PackedCells::Digits room;
    for (std::size_t at = 0; at < size(); ++at) {
        const std::size_t end = std::min<std::size_t>(right, block->rowSizes[place(at)]);
        for (std::size_t column = left; column < end; ++column)
            buffer->add(block->columns[column].cell(place(at), room));
        buffer->endRow();
        rows.emplace_back(buffer, at, rowIndex(at));
    }
    return rows;
}

std::vector<Row> rowsOf(std::span<const Stretch> stretches)
{
    std::vector<Row> rows;
    for (const Stretch& stretch : stretches)
        std::ranges::move(stretch.rows(), std::back_inserter(rows));
    return rows;
}

std::vector<Stretch> Grid::stretches(std::size_t from, std::size_t to,
                                     std::span<const std::size_t> skipped) const
{
    std::vector<Stretch> found;
    to = std::min(to, rowCount());
    auto skip = std::ranges::lower_bound(skipped, from);
    for (auto next = std::ranges::upper_bound(m_blocks, from, {}, &GridBlock::firstRow); from < to; ++next) {
        const GridBlock& block = next[-1];
        const std::size_t end = std::min(to, block.firstRow + block.rowCount());
        const bool whole = end - from == block.rowCount() && (skip == skipped.end() || *skip >= end);
        Stretch stretch{&block, 0, m_width};
        for (; !whole && from < end; ++from) {
            if (skip != skipped.end() && *skip == from)
                skip = std::upper_bound(skip, skipped.end(), from);
            else
                stretch.places.push_back(from - block.firstRow);
        }
        if (whole || !stretch.places.empty())
            found.push_back(std::move(stretch));
        from = end;
    }
    return found;
}

void Grid::append(GridBlock block)
{
    block.firstRow = rowCount();
    m_width = std::max(m_width, block.columns.size());
    m_blocks.push_back(std::move(block));
}

void Grid::append(Grid other)
{
    for (GridBlock& block : other.m_blocks)
        append(std::move(block));
    m_trimmedCells += other.m_trimmedCells;
}

void GridWriter::add(std::string_view text, Cell::Kind kind)
{
    if (kind != Cell::Kind::Verbatim) {
        const std::size_t size = text.size();
        text = trimmed(text);
        m_grid.m_trimmedCells += text.size() != size;
    }
    if (text.size() > limits::cellBytes)
        m_refusal = Tr::tr("It has a cell of more than %1 MB.").arg(limits::cellBytes / limits::megabyte);
    else if (m_rows.byteCount() + 2 * limits::cellBytes >= RowBuffer::mostText)
        m_refusal = Tr::tr("It has a row of more than 1 GB.");
    else if (nextColumn() < limits::columns)
        m_rows.add({text, kind});
    else if (!text.empty() && !refused())
        m_refusal = columnsRefusal().message;
}

void GridWriter::addAt(std::size_t column, std::string_view text, Cell::Kind kind)
{
    if (refused())
        return;
    for (; nextColumn() < std::min(column, limits::columns); ++m_padding)
        m_rows.add({});
    if (m_padding > limits::sparseCells)
        m_refusal = Tr::tr("It has more than %L1 empty cells between its values.").arg(limits::sparseCells);
    add(text, kind);
}

void GridWriter::endRow()
{
    // Rows are packed while they are still in the processor's cache.
    constexpr std::size_t blockBytes = 2 * limits::megabyte;
    m_lastRowSize = nextColumn();
    m_rows.endRow();
    if (m_rows.rowCount() == m_rowsInBlock || m_rows.byteCount() >= blockBytes)
        closeBlock();
}

void GridWriter::closeBlock()
{
    std::vector<std::int64_t> sizes(m_rows.rowCount());
    for (std::size_t row = 0; row < sizes.size(); ++row)
        sizes[row] = static_cast<std::int64_t>(m_rows.rowSize(row));
    GridBlock block{.rowSizes = Packed(sizes)};
    block.columns.resize(refused() ? 0 : block.rowSizes.most());
    m_packers.resize(std::max(m_packers.size(), block.columns.size()));
    for (std::size_t column = 0; column < block.columns.size(); ++column)
        block.columns[column] = m_packers[column].pack(m_rows, column);
    if (!sizes.empty())
        m_grid.append(std::move(block));
    m_rows.clear();
    m_rowsInBlock = blockRows;
}

Result<Grid> GridWriter::take()
{
    closeBlock();
    for (ColumnPacker& packer : std::exchange(m_packers, {}))
        packer.finish();
    m_padding = 0;
    Grid grid = std::exchange(m_grid, {});
    if (refused())
        return Error{std::exchange(m_refusal, {})};
    return grid;
}

Result<std::vector<Row>> GridWriter::takeRows() &&
{
    if (refused() || m_grid.rowCount() > 0) {
        const Result<Grid> grid = take();
        return grid ? Result<std::vector<Row>>(rowsOf(grid->stretches())) : grid.error();
    }
    const auto buffer = std::make_shared<const RowBuffer>(std::move(m_rows));
    std::vector<Row> rows;
    rows.reserve(buffer->rowCount());
    for (std::size_t at = 0; at < buffer->rowCount(); ++at)
        rows.emplace_back(buffer, at, at);
    return rows;
}

} // namespace querent::files
