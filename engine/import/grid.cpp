#include "engine/import/grid.h"

#include "engine/core/tr.h"

#include <algorithm>
#include <cstring>

namespace querent::files {
namespace {

/// With the row that closes it, a block still fits one huge page.
constexpr std::size_t blockBytes = 2 * limits::megabyte - 4096;
constexpr int blocksInUse = 4;
constexpr std::size_t mostBlockText = std::size_t{1} << (32 - Row::kindBits);

} // namespace

std::string_view trimmed(std::string_view text)
{
    // With the no-break and zero-width spaces that come along with text from the web, and the byte-order
    // mark and end-of-file mark of files that were joined.
    static constexpr std::string_view spaces[] = {" ",      "\t",     "\r",     "\n",   "\u00a0",
                                                  "\u202f", "\u200b", "\ufeff", "\x1a", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        if (text.empty() || (isPlainGlyph(text.front()) && isPlainGlyph(text.back())))
            break;
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

std::size_t Row::filled() const
{
    std::size_t count = 0;
    for (std::size_t column = 0; column < m_size; ++column)
        count += m_marks[column] >> kindBits != m_marks[column + 1] >> kindBits;
    return count;
}

std::size_t Row::firstFilled() const
{
    std::size_t column = 0;
    while (column < m_size && (*this)[column].empty())
        ++column;
    return column;
}

Row Grid::Block::row(std::size_t index) const
{
    const std::uint32_t* starts = memory.words() + markCount;
    const std::uint32_t* start = starts + (index - firstRow);
    return {reinterpret_cast<const char*>(starts + rowCount + 1), memory.words() + start[0],
            start[1] - start[0], index};
}

std::vector<Grid::Block>::const_iterator Grid::blockOf(std::size_t row) const
{
    return std::prev(std::ranges::upper_bound(m_blocks, row, {}, &Block::firstRow));
}

Row Grid::row(std::size_t index) const
{
    return blockOf(index)->row(index);
}

std::vector<Row> Grid::rows(std::size_t from, std::size_t to) const
{
    std::vector<Row> found;
    to = std::min(to, m_rowCount);
    if (from >= to)
        return found;
    found.reserve(to - from);
    for (auto block = blockOf(from); from < to; ++block) {
        // Rows are read from the top down, so a block well behind is done with for now.
        if (from == block->firstRow && block - m_blocks.begin() >= blocksInUse)
            block[-blocksInUse].memory.pageOut();
        for (const std::size_t end = std::min(to, block->firstRow + block->rowCount); from < end; ++from)
            found.push_back(block->row(from));
    }
    return found;
}

void Grid::release(std::size_t from, std::size_t to)
{
    for (auto block = std::ranges::lower_bound(m_blocks, from, {}, &Block::firstRow);
         block != m_blocks.end() && block->firstRow + block->rowCount <= to; ++block)
        block->memory.release();
}

void Grid::append(Grid other)
{
    for (Block& block : other.m_blocks) {
        block.firstRow += m_rowCount;
        m_blocks.push_back(std::move(block));
    }
    m_rowCount += other.m_rowCount;
    m_width = std::max(m_width, other.m_width);
    m_shortest = std::min(m_shortest, other.m_shortest);
    m_trimmedCells += other.m_trimmedCells;
}

void GridWriter::add(std::string_view text, Cell::Kind kind)
{
    if (!text.empty()) {
        if (!(isPlainGlyph(text.front()) && isPlainGlyph(text.back())) && kind != Cell::Kind::Verbatim) {
            const std::size_t size = text.size();
            text = trimmed(text);
            m_grid.m_trimmedCells += text.size() != size;
        }
        if ((text.size() >= m_text.size() - m_textSize || text.size() > limits::cellBytes)
            && !makeRoom(text.size()))
            return;
        std::memcpy(m_text.data() + m_textSize, text.data(), text.size());
        m_textSize += text.size();
    }
    if (nextColumn() < limits::columns)
        m_marks.push_back(m_textSize << Row::kindBits | static_cast<std::uint32_t>(kind));
    else if (!text.empty())
        m_refusal = columnsRefusal().message;
}

bool GridWriter::makeRoom(std::size_t bytes)
{
    if (bytes > limits::cellBytes)
        m_refusal = Tr::tr("It has a cell of more than %1 MB.").arg(limits::cellBytes / limits::megabyte);
    else if (m_textSize + bytes >= mostBlockText)
        m_refusal = Tr::tr("It has a row of more than 1 GB.");
    else
        m_text.resize(std::max(2 * m_text.size(), m_textSize + bytes + 1));
    return !refused();
}

void GridWriter::addAt(std::size_t column, std::string_view text, Cell::Kind kind)
{
    if (refused())
        return;
    for (; nextColumn() < std::min(column, limits::columns); ++m_padding)
        m_marks.push_back(m_marks.back());
    if (m_padding > limits::sparseCells)
        m_refusal = Tr::tr("It has more than %L1 empty cells between its values.").arg(limits::sparseCells);
    add(text, kind);
}

void GridWriter::endRow()
{
    m_grid.m_width = std::max(m_grid.m_width, nextColumn());
    m_grid.m_shortest = std::min(m_grid.m_shortest, nextColumn());
    m_rowStarts.push_back(m_marks.size() - 1);
    if (m_textSize + sizeof(std::uint32_t) * (m_marks.size() + m_rowStarts.size()) >= blockBytes)
        closeBlock();
}

void GridWriter::closeBlock()
{
    const std::size_t rows = m_rowStarts.size() - 1;
    if (rows > 0 && !refused()) {
        const std::size_t words =
            m_marks.size() + m_rowStarts.size() + (m_textSize + Grid::slack) / sizeof(std::uint32_t) + 1;
        if (const Result<BlockMemory> memory = BlockMemory::allocate(words)) {
            std::uint32_t* next = std::ranges::copy(m_marks, memory->words()).out;
            next = std::ranges::copy(m_rowStarts, next).out;
            std::copy_n(m_text.data(), m_textSize, reinterpret_cast<char*>(next));
            memory->pageOut();
            m_grid.m_blocks.push_back({*memory, m_marks.size(), m_grid.m_rowCount, rows});
        } else {
            m_refusal = memory.error().message;
        }
    }
    m_grid.m_rowCount += rows;
    m_textSize = 0;
    m_marks.resize(1);
    m_rowStarts.resize(1);
}

Result<Grid> GridWriter::take()
{
    closeBlock();
    m_padding = 0;
    Grid grid = std::exchange(m_grid, {});
    if (refused())
        return Error{std::exchange(m_refusal, {})};
    return grid;
}

} // namespace querent::files
