#include "engine/import/layout/layout.h"

#include "engine/import/layout/body.h"
#include "engine/import/layout/header.h"
#include "engine/import/limits.h"

namespace querent::files {
namespace {

/// The runs of columns between wholly empty ones.
std::vector<Band> filledBands(const Grid& grid)
{
    std::vector<bool> filled(grid.width());
    for (std::size_t index = 0, unseen = grid.width(); index < grid.rowCount() && unseen > 0; ++index) {
        const Row row = grid.row(index);
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!filled[column] && !row[column].empty()) {
                filled[column] = true;
                --unseen;
            }
        }
    }
    std::vector<Band> bands;
    for (std::size_t column = 0; column < filled.size(); ++column) {
        if (filled[column] && (bands.empty() || bands.back().right != column))
            bands.push_back({&grid, column, column});
        if (filled[column])
            ++bands.back().right;
    }
    return bands;
}

std::size_t unbrokenEnd(const Band& band, std::size_t row)
{
    while (row < band.rowCount() && band.row(row).filled() >= 2)
        ++row;
    return row;
}

/// Two tables side by side, and not one table with a spacer column.
bool standApart(const Band& left, const Band& right)
{
    if (left.width() < 2 || right.width() < 2)
        return false;
    const std::optional<Header> first = findHeader(left, 0);
    const std::optional<Header> second = findHeader(right, 0);
    if (!first || !second || !first->row || !second->row)
        return false;
    if (first->names.first() == second->names.first())
        return true;
    if (!second->certain || second->columns.front() == Content::Number)
        return false;
    const bool bothTitled = !first->titles.empty() && !second->titles.empty();
    const bool farApart = right.left > left.right + 1 && first->certain;
    if (first->row != second->row || bothTitled || farApart)
        return true;
    // Optional columns also end early, but they have gaps and start again.
    const std::size_t leftEnd = unbrokenEnd(left, first->bodyStart);
    const std::size_t rightEnd = unbrokenEnd(right, second->bodyStart);
    const Band& shorter = leftEnd < rightEnd ? left : right;
    const std::size_t end = std::min(leftEnd, rightEnd);
    const auto isData = [](const Row& row) { return row.filled() >= 2; };
    const Band both{left.grid, left.left, right.right};
    return leftEnd != rightEnd && end > second->bodyStart + 1 && !holdsTotalLabel(both.row(end))
           && std::ranges::none_of(shorter.rows(end, end + TableLayout::batchRows), isData);
}

std::vector<Band> tableBands(const Grid& grid)
{
    const std::vector<Band> filled = filledBands(grid);
    std::vector<Band> bands;
    for (std::size_t index = 0; index < filled.size(); ++index) {
        if (index == 0 || standApart(filled[index - 1], filled[index]))
            bands.push_back(filled[index]);
        bands.back().right = filled[index].right;
    }
    return bands;
}

} // namespace

std::vector<Row> Band::rows(std::size_t from, std::size_t to) const
{
    std::vector<Row> found = grid->rows(from, to);
    if (width() != grid->width()) {
        for (Row& row : found)
            row = row.within(left, right);
    }
    return found;
}

std::vector<Row> TableLayout::batch(std::size_t index) const
{
    const std::size_t from = firstRow + index * batchRows;
    const std::size_t to = std::min(from + batchRows, endRow);
    std::vector<Row> rows = band.rows(from, to);
    const std::span skips(std::ranges::lower_bound(skipped, from), std::ranges::lower_bound(skipped, to));
    if (!skips.empty())
        std::erase_if(rows, [&](const Row& row) { return std::ranges::binary_search(skips, row.index()); });
    return rows;
}

Result<std::vector<TableLayout>> findTables(const Grid& grid, const GivenHeader& givenHeader, const Job& job)
{
    std::vector<TableLayout> tables;
    for (const Band& band : tableBands(grid)) {
        std::size_t start = 0;
        while (std::optional<Header> header = findHeader(band, start)) {
            if (tables.size() == limits::tables)
                return tablesRefusal();
            if (const std::optional<int> given = givenHeader(tables.size()))
                moveHeader(*header, band, start, *given);
            Result<Body> body = readBody(band, *header, job);
            if (!body)
                return body.error();
            tables.push_back(std::move(body->table));
            start = body->nextTable;
        }
    }
    return tables;
}

TableLayout wholeGrid(const Grid& grid, const QStringList& names)
{
    return {.band = {&grid, 0, static_cast<std::size_t>(names.size())},
            .names = names,
            .endRow = grid.rowCount()};
}

} // namespace querent::files
