#include "engine/import/layout/header.h"

#include "engine/core/tr.h"
#include "engine/import/cells/markers.h"
#include "engine/import/layout/header_evidence.h"
#include "engine/import/layout/titles.h"

namespace querent::files {
namespace {

std::vector<Row> filledRows(const Band& band, std::size_t start, std::size_t most = 3 * mostTitleRows)
{
    std::vector<Row> rows;
    const auto isFilled = [](const Row& row) { return !row.blank() && !isRule(row); };
    while (start < band.rowCount() && rows.size() < most) {
        const std::size_t from = std::exchange(start, start + most - rows.size());
        std::vector<Row> more = band.rows(from, start);
        std::erase_if(more, std::not_fn(isFilled));
        rows.insert(rows.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
    }
    return rows;
}

/// Whether a row that was passed over names groups of the header's columns.
bool namesGroups(const Row& upper, const Row& header)
{
    for (std::size_t column = 0; column < upper.size(); ++column) {
        if (contentOf(upper[column]) == Content::Number && !isYear(upper[column]))
            return false;
    }
    if (!touch(upper, header) || isCaption(upper))
        return false;
    // A name that was merged down through both rows is in each.
    const bool merged = upper[header.firstFilled()].text == header[header.firstFilled()].text;
    const bool indented = upper.firstFilled() > header.firstFilled();
    return upper.filled() > 1 ? indented || merged || repeatsName(header) || fillsGapIn(upper, header)
                              : indented && fillsGapIn(upper, header);
}

/// Whether the second of these rows goes on with the header, with finer names or with units.
bool continuesHeader(Rows rows)
{
    if (rows.size() < 3 || !touch(rows[0], rows[1]) || sameCells(rows[0], rows[1]))
        return false;
    const HeaderEvidence evidence = weighHeader(rows.subspan(1));
    if (!evidence.certain()
        || (2 * evidence.names <= evidence.valueColumns && !rows[1][rows[0].firstFilled()].empty())
        || (rows[1].filled() == 1 && rows[1].firstFilled() == 0))
        return false;
    // Under a full row of names, 1, 2, 3, 4 are figures.
    if (evidence.counting && !rows[0][0].empty() && !rows[1][0].empty() && rows[0][0].text != rows[1][0].text)
        return false;
    const bool bracketed = rowText(rows[1]).contains(u'(') || rowText(rows[1]).contains(u'[');
    return repeatsName(rows[0]) || fillsGapIn(rows[1], rows[0])
           || rows[1].firstFilled() > rows[0].firstFilled() || bracketed
           || (evidence.names == evidence.valueColumns && evidence.names > 1 && !repeatsName(rows[1]));
}

/// Whether the first of these rows has words in its first cells and nothing over the figures, and is alone in
/// that.
bool namesOnlyLabels(Rows rows)
{
    if (rows.size() < 3 || holdsValues(rows[0]) || !touch(rows[0], rows[1]))
        return false;
    const std::size_t count = rows[0].filled();
    const auto hasFigures = [&](const Row& row) { return holdsValues(row.within(count, row.size())); };
    // A heading leaves its column empty in the rows below it.
    return rows[0].within(0, count).filled() == count && rows[1].within(0, count).filled() == count
           && rows[0][0].text != rows[1][0].text
           && std::ranges::all_of(leadingRows(rows.subspan(1)), hasFigures);
}

bool namesEveryColumn(Rows rows)
{
    return !repeatsName(rows[0]) && !fillsGapIn(rows[1], rows[0]);
}

bool lacksNameOfRowNumbers(Rows rows)
{
    for (std::size_t at = 1; at < rows.size(); ++at) {
        if (rows[at].size() != rows[0].size() + 1 || rows[at][0].text != std::to_string(at)
            || rows[at][rows[0].size()].empty())
            return false;
    }
    return rows.size() > 2 && !namesIdentifier(rows[0][0].toString());
}

QStringList cellsOf(const Band& band, std::optional<std::size_t> index)
{
    QStringList cells(static_cast<qsizetype>(band.width()));
    if (index) {
        const Row row = band.row(*index);
        for (std::size_t column = 0; column < row.size(); ++column)
            cells[static_cast<qsizetype>(column)] = row[column].toString();
    }
    return cells;
}

QStringList namesOf(const Header& header, const Band& band)
{
    QStringList names = cellsOf(band, header.row);
    const QStringList groups = cellsOf(band, header.groupRow);
    const QStringList labels = cellsOf(band, header.labelsRow);
    QString group;
    for (qsizetype column = 0; column < names.size(); ++column) {
        const QString own = names[column];
        const QString& above = groups[column];
        if (!above.isEmpty() || own.isEmpty())
            group = above;
        QString& name = names[column];
        name = group == own ? own : (group + ' ' + own).trimmed();
        if (!labels[column].isEmpty())
            name = labels[column];
        if (name.contains(u'\n') || name.contains(u'\r'))
            name = name.simplified();
        // A name over an empty cell is that one column's own.
        if (own.isEmpty())
            group.clear();
    }
    if (header.row && header.shifted)
        std::rotate(names.begin(), names.end() - 1, names.end());
    return names;
}

void readColumns(Header& header, const Band& band)
{
    header.names = namesOf(header, band);
    const auto isNarrow = [](const Row& row) { return row.filled() < 2; };
    std::vector<Row> rows = filledRows(band, header.bodyStart, mostLeadingRows);
    if (std::ranges::any_of(rows, isNarrow))
        rows = filledRows(band, header.bodyStart);
    std::vector<Row> wide = rows;
    std::erase_if(wide, isNarrow);
    header.columns = columnContents(leadingRows(wide.size() < 2 ? rows : wide), band.width());
}

} // namespace

std::optional<Header> findHeader(const Band& band, std::size_t start)
{
    const std::vector<Row> rows = filledRows(band, start);
    if (rows.empty())
        return std::nullopt;
    std::size_t titles = countTitles(rows);
    const Rows table = Rows(rows).subspan(titles);
    const HeaderEvidence evidence = weighHeader(table);
    Header header{
        .certain = evidence.certain(), .doubtful = evidence.values > 0, .bodyStart = table[0].index()};
    if (evidence.likely()) {
        header.row = table[0].index();
        header.shifted = lacksNameOfRowNumbers(table);
        const bool continued =
            continuesHeader(table)
            || (table.size() > 2 && !holdsValues(table[1]) && table[1].filled() == table[0].filled()
                && namesOnlyLabels(table.subspan(2)));
        if (continued && namesEveryColumn(table))
            header.unitsRow = table[1].index();
        else if (continued)
            header.groupRow = std::exchange(header.row, table[1].index());
        else if (titles > 0 && namesGroups(rows[titles - 1], table[0]))
            header.groupRow = rows[--titles].index();
        header.bodyStart = header.unitsRow.value_or(*header.row) + 1;
        const Rows body = table.subspan(continued ? 2 : 1);
        if ((header.groupRow || header.unitsRow) && namesOnlyLabels(body)
            && body[0].index() == header.bodyStart)
            header.labelsRow = header.bodyStart++;
    }
    for (const Row& title : Rows(rows).first(titles))
        header.titles.push_back(title.index());
    readColumns(header, band);
    return header;
}

void moveHeader(Header& header, const Band& band, std::size_t start, int row)
{
    const auto index = static_cast<std::size_t>(row - 1);
    if (row > 0 && (index < start || index >= band.rowCount()))
        return;
    if (row == 0) {
        header.bodyStart = header.groupRow.value_or(header.row.value_or(header.bodyStart));
        header.row = header.groupRow = header.unitsRow = header.labelsRow = std::nullopt;
    } else if (header.row != index) {
        header = {.row = index, .certain = true, .bodyStart = index + 1};
        for (const Row& title : band.rows(start, index)) {
            if (!title.blank())
                header.titles.push_back(title.index());
        }
    }
    readColumns(header, band);
}

bool startsAnotherTable(const Band& band, std::size_t row, const Header& above)
{
    constexpr std::size_t mostTitles = 3;
    const std::vector<Row> top = filledRows(band, row, mostTitles + 2);
    const auto first = std::ranges::find_if(top, [](const Row& each) { return each.filled() > 1; });
    if (top.end() - first < 2 || !touch(first[0], first[1]) || opensLikeNote(*first)
        || contentOf((*first)[first->firstFilled()]) == Content::Moment
        || (above.row && sameCells(*first, band.row(*above.row))))
        return false;
    const std::vector<Row> rows = filledRows(band, first->index(), mostTitleRows / 2);
    const HeaderEvidence evidence = weighHeader(rows);
    if (evidence.certain())
        return 2 * evidence.names > evidence.valueColumns;
    const bool titled = first != top.begin();
    const bool valuesAbove = std::ranges::any_of(above.columns, isValue);
    const bool otherWidth = above.row && first->filled() != band.row(*above.row).filled();
    return evidence.likely() && evidence.valueColumns == 0 && rows.size() > 2
           && (valuesAbove || (titled && otherWidth));
}

Notes describeHeader(const Header& header, const Band& band)
{
    Notes notes;
    const auto note = [&](ImportNote::Topic topic, const QString& text, bool caution) {
        notes.push_back({topic, {}, text, caution});
    };
    if (!header.titles.empty()) {
        note(ImportNote::Topic::SetAside,
             Tr::tr("Set aside above the table: %1 (%2).")
                 .arg(rowsInWords(header.titles), quoted(rowText(band.row(header.titles.front())))),
             true);
    }
    if (header.unitsRow)
        note(ImportNote::Topic::SetAside,
             Tr::tr("Set aside as units under the header: %1 (%2).")
                 .arg(rowsInWords({*header.unitsRow}), quoted(rowText(band.row(*header.unitsRow)))),
             true);
    if (header.labelsRow)
        note(ImportNote::Topic::HeaderRow,
             Tr::tr("Read as the names of the first columns: %1 (%2).")
                 .arg(rowsInWords({*header.labelsRow}), quoted(rowText(band.row(*header.labelsRow)))),
             true);
    if (header.row && header.shifted)
        note(ImportNote::Topic::HeaderRow,
             Tr::tr("The header has one name fewer than the rows have cells, so the first column was taken "
                    "for row numbers."),
             true);
    if (!header.row) {
        note(ImportNote::Topic::HeaderRow,
             Tr::tr("Row %1 was read as data, not as a header, so the columns are numbered.")
                 .arg(header.bodyStart + 1),
             true);
    } else if (header.groupRow) {
        note(
            ImportNote::Topic::HeaderRow,
            Tr::tr("The column names were joined from %1.").arg(rowsInWords({*header.groupRow, *header.row})),
            true);
    } else if (!header.certain) {
        note(ImportNote::Topic::HeaderRow,
             Tr::tr("Row %1 was taken as the header, though it could be data.").arg(*header.row + 1),
             header.doubtful);
    }
    return notes;
}

} // namespace querent::files
