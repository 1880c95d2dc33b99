#include "engine/import/layout/titles.h"

#include "engine/import/layout/header_evidence.h"

namespace querent::files {
namespace {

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

} // namespace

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

} // namespace querent::files
