#include "engine/import/layout/header_evidence.h"

#include "engine/import/cells/moment.h"
#include "engine/import/cells/number.h"

namespace querent::files {
namespace {

/// Whether the row's numbers count up one by one, as hours, weeks or ages do across a header.
bool countsUp(const Row& row)
{
    std::vector<std::int64_t> numbers;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (const std::optional<WrittenNumber> number = readNumber(row[column])) {
            if (!number->bare || (!numbers.empty() && number->digits - 1 != numbers.back()))
                return false;
            numbers.push_back(number->digits);
        }
    }
    return numbers.size() >= 4;
}

/// A year over other numbers, or a date over numbers.
bool isPeriodName(const Row& row, std::size_t column, Content under, std::span<const Row> below)
{
    if (contentOf(row[column]) == Content::Moment)
        return under == Content::Number || (under == Content::Nothing && column > 0);
    const auto isLike = [&](const Row& other) { return isYear(other[column]); };
    return isYear(row[column])
           && 2 * std::ranges::count_if(below, isLike) < std::max<std::ptrdiff_t>(std::ssize(below), 1);
}

bool isEchoed(const Row& row, std::size_t column, std::span<const Row> below)
{
    const std::string_view text = row[column].text;
    const auto echoes = [&](const Row& other) {
        return other[column].text == text && !sameCells(row, other);
    };
    const bool address = text.starts_with("http://") || text.starts_with("https://")
                         || (text.find('@') != text.npos && text.find('.', text.find('@')) != text.npos);
    return address || std::ranges::any_of(below, echoes);
}

} // namespace

std::span<const Row> leadingRows(std::span<const Row> rows)
{
    std::size_t count = 0;
    for (; count < std::min(rows.size(), mostLeadingRows); ++count) {
        const bool gap = count > 0 && rows[count].index() > rows[count - 1].index() + 1;
        if (gap && !holdsValues(rows[count]) && (count > 1 || holdsValues(rows[0])))
            break;
    }
    return rows.first(count);
}

HeaderEvidence weighHeader(std::span<const Row> rows)
{
    const Row& row = rows.front();
    const std::span<const Row> below = leadingRows(rows.subspan(1));
    const std::vector<Content> columns = columnContents(below, row.size());
    const bool counting = countsUp(row) && !below.empty() && !countsUp(below.front());
    HeaderEvidence evidence{.counting = counting};
    std::size_t periods = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const Content content = contentOf(row[column]);
        evidence.valueColumns += isValue(columns[column]);
        if (isValue(content))
            ++(counting || isPeriodName(row, column, columns[column], below) ? periods : evidence.values);
        else if (content == Content::Label && isValue(columns[column]))
            ++evidence.names;
        else if (content == Content::Label)
            evidence.echoes += isEchoed(row, column, below);
    }
    // Amounts can look like years, so periods are believed only where they outnumber other values.
    (periods > evidence.values && evidence.echoes == 0 ? evidence.names : evidence.values) += periods;
    return evidence;
}

} // namespace querent::files
