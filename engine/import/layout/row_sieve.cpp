#include "engine/import/layout/row_sieve.h"

#include "engine/import/cells/iso_day.h"

#include <algorithm>

namespace querent::files {

bool RowSieve::isLabelColumn(std::size_t column) const
{
    return std::ranges::count(m_totals.labelColumns(), column) > 0;
}

RowSieve::Marks RowSieve::marksOf(Cell cell, std::size_t column) const
{
    if (cell.empty())
        return 0;
    const auto isName = [&](const Row& header) { return header.text(column) == cell.text; };
    const bool faint = isStrokes(cell.text) || std::ranges::any_of(m_headerRows, isName);
    const bool wordAmongValues = column == 0 && isValue(m_header.columns[0]) && isWordy(cell);
    return (faint ? 0 : solid) + (isLabelColumn(column) ? labelled : 0)
           + (wordAmongValues || totalLabelOf(cell.text) != TotalLabel::None ? alarming : 0);
}

void RowSieve::addMarks(const PackedCells& cells, std::size_t column, std::vector<Marks>& rows)
{
    // Under a name such as 2024, any number or day could be that name again.
    const auto isPlainValue = [&](const Row& header) {
        return readPlainNumber(header.text(column)) || looksLikeIsoDay(header.text(column));
    };
    const Marks ofValue = (std::ranges::any_of(m_headerRows, isPlainValue) ? 0 : solid)
                          + (isLabelColumn(column) ? labelled : 0);
    if (cells.tags.most() >> Cell::kindBits < Empty || cells.areAll(Day)) {
        for (Marks& row : rows)
            row += ofValue;
        return;
    }
    const auto ofText = [&](Cell cell) { return marksOf(cell, column); };
    PerSpelling<Marks>& listed = m_marks[column];
    listed.use(cells.listed);
    if (cells.areAll(Listed))
        return cells.values.forEach(
            [&](std::size_t at, std::int64_t code) { rows[at] += listed.get(code, ofText); });
    PackedCells::Digits room;
    for (std::size_t at = 0; Marks & row : rows) {
        const int form = cells.form(at);
        row += form < Empty || form == Day ? ofValue
               : form == Listed            ? listed.get(cells.values[at], ofText)
                                           : ofText(cells.cell(at, room));
        ++at;
    }
}

std::vector<Row> RowSieve::sift(Stretch stretch)
{
    const std::size_t width = m_header.columns.size();
    const auto isSparse = [enough = std::min<std::size_t>(2, width)](Marks row) {
        return row % labelled < enough;
    };
    std::vector<Marks> rows(stretch.size());
    bool anySparse = true;
    for (std::size_t column = 0; column < width; ++column) {
        if (anySparse || isLabelColumn(column))
            addMarks(stretch.cells(column), column, rows);
        anySparse = anySparse && std::ranges::any_of(rows, isSparse);
    }
    const Marks labelsNeeded = m_totals.labelsOfARecord() * labelled;
    std::vector<std::uint16_t> places;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (isSparse(rows[at]) || rows[at] < labelsNeeded || rows[at] >= alarming)
            places.push_back(stretch.place(at));
    }
    stretch.places = std::move(places);
    return stretch.places.empty() ? std::vector<Row>() : stretch.rows();
}

} // namespace querent::files
