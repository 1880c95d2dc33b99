#include "engine/import/layout/header.h"

#include "engine/core/tr.h"
#include "engine/import/cells/markers.h"
#include "engine/import/layout/header_evidence.h"

#include <set>

namespace querent::files {
namespace {

using Rows = std::span<const Row>;

constexpr std::size_t mostTitleRows = 100;

std::vector<Row> filledRows(const Band& band, std::size_t start, std::size_t most = 3 * mostTitleRows)
{
    std::vector<Row> rows;
    for (std::size_t index = start; index < band.rowCount() && rows.size() < most; ++index) {
        if (const Row row = band.row(index); !row.blank() && !isRule(row))
            rows.push_back(row);
    }
    return rows;
}

bool touch(const Row& upper, const Row& lower)
{
    return upper.index() + 1 == lower.index();
}

bool repeatsName(const Row& row)
{
    std::set<std::string_view> seen;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].empty() && !seen.insert(row[column].text).second)
            return true;
    }
    return false;
}

/// Whether `a` has a cell where `b` has none.
bool fillsGapIn(const Row& a, const Row& b)
{
    for (std::size_t column = 0; column < a.size(); ++column) {
        if (!a[column].empty() && b[column].empty())
            return true;
    }
    return false;
}

/// A small table above a larger one, as against lines like "Account, 1234".
bool isTableOfItsOwn(Rows block)
{
    if (block.size() < 3 || !weighHeader(block).certain() || std::ranges::any_of(block, isCaption))
        return false;
    const std::size_t column = block.front().firstFilled() + 1;
    const auto isLikeSecond = [&](const Row& row) {
        return contentOf(row[column]) == contentOf(block[1][column]);
    };
    return block.front().filled() > 2 || std::ranges::all_of(block.subspan(1), isLikeSecond);
}

/// How many rows down there is a better header than the first row; 0 if there is none.
std::size_t betterHeader(Rows rows)
{
    std::size_t widest = rows.front().filled();
    bool onlyCaptions = isCaption(rows.front());
    const HeaderEvidence first = weighHeader(rows);
    const bool certain = first.certain();
    for (std::size_t at = 1; at + 1 < std::min(rows.size(), mostTitleRows); ++at) {
        const std::size_t filled = rows[at].filled();
        const bool afterGap = !touch(rows[at - 1], rows[at]);
        if (afterGap && isTableOfItsOwn(rows.first(at)))
            break;
        // Lines like "Exported, 2024-01-01" can be as wide as the table, with or without a gap below.
        const bool setOff = afterGap && (at > 1 || holdsValues(rows.front())) && at <= 10
                            && !sameCells(rows.front(), rows[at]);
        const bool underValues = at == 1 && first.values > 0 && filled == widest && filled > 2
                                 && !repeatsName(rows[at]) && first.valueColumns > 1;
        if (filled >= 2
            && (filled > widest || underValues || (onlyCaptions && !isCaption(rows[at])) || setOff)) {
            const HeaderEvidence evidence = weighHeader(rows.subspan(at));
            const bool allNamed = evidence.certain() && 2 * evidence.names > evidence.valueColumns;
            const bool muchWider = filled >= 2 * widest || (filled > widest && afterGap) || onlyCaptions;
            if (allNamed || (!certain && muchWider && evidence.likely() && evidence.valueColumns == 0))
                return at;
        }
        widest = std::max(widest, filled);
        onlyCaptions = onlyCaptions && isCaption(rows[at]);
    }
    return 0;
}

bool isTitle(Rows rows, bool severalColumns)
{
    if (rows.size() < 2 || rows[0].filled() > 1)
        return false;
    if (!severalColumns) {
        const bool overName = rows.size() > 2 && contentOf(rows[1][0]) == Content::Label;
        return overName && contentOf(rows[0][0]) == Content::Label
               && (isCaption(rows[0]) || (!touch(rows[0], rows[1]) && touch(rows[1], rows[2]))
                   || weighHeader(rows.subspan(1)).certain());
    }
    // One name over a column of values, beside a column of labels that has none.
    const bool besideCorner = rows[0].firstFilled() == 1 && rows[1].filled() == 2 && touch(rows[0], rows[1]);
    return !besideCorner || weighHeader(rows.subspan(1)).likely();
}

std::size_t countTitles(Rows rows)
{
    const auto wideRows = std::ranges::count_if(rows, [](const Row& row) { return row.filled() > 1; });
    const bool severalColumns = wideRows > 1 || (wideRows == 1 && rows.size() <= 3);
    std::size_t count = 0;
    while (count < mostTitleRows) {
        const Rows rest = rows.subspan(count);
        const std::size_t step = isTitle(rest, severalColumns) ? 1 : betterHeader(rest);
        if (step == 0)
            break;
        count += step;
    }
    return count;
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
    const bool bracketed = rowText(rows[1]).contains(u'(') || rowText(rows[1]).contains(u'[');
    return repeatsName(rows[0]) || fillsGapIn(rows[1], rows[0])
           || rows[1].firstFilled() > rows[0].firstFilled() || bracketed
           || (evidence.names == evidence.valueColumns && evidence.names > 1 && !repeatsName(rows[1]));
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

QStringList namesOf(const Header& header, const Band& band)
{
    QStringList names(static_cast<qsizetype>(band.width()));
    QString group;
    for (std::size_t column = 0; header.row && column < band.width(); ++column) {
        const QString own = band.row(*header.row)[column].toString();
        const QString above = header.groupRow ? band.row(*header.groupRow)[column].toString() : QString();
        if (!above.isEmpty() || own.isEmpty())
            group = above;
        QString& name = names[static_cast<qsizetype>(column)];
        name = group == own ? own : (group + ' ' + own).trimmed();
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
    std::vector<Row> rows = filledRows(band, header.bodyStart);
    std::vector<Row> wide = rows;
    std::erase_if(wide, [](const Row& row) { return row.filled() < 2; });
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
        const bool continued = continuesHeader(table);
        if (continued && namesEveryColumn(table))
            header.unitsRow = table[1].index();
        else if (continued)
            header.groupRow = std::exchange(header.row, table[1].index());
        else if (titles > 0 && namesGroups(rows[titles - 1], table[0]))
            header.groupRow = rows[--titles].index();
        header.bodyStart = header.unitsRow.value_or(*header.row) + 1;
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
        header.row = header.groupRow = header.unitsRow = std::nullopt;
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
