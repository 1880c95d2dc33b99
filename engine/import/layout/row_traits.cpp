#include "engine/import/layout/row_traits.h"

#include "engine/import/cells/ascii.h"
#include "engine/import/cells/markers.h"
#include "engine/import/cells/moment.h"
#include "engine/import/cells/number.h"

#include <QRegularExpression>

#include <set>

namespace querent::files {

Content contentOf(Cell cell)
{
    if (cell.empty())
        return Content::Nothing;
    if (const std::optional<WrittenNumber> number = readNumber(cell))
        return number->mayBeCode ? Content::Label : Content::Number;
    if (readBoolean(cell))
        return Content::Number;
    if (readMoment(cell))
        return Content::Moment;
    return isMissingMarker(cell) ? Content::Nothing : Content::Label;
}

std::vector<Content> columnContents(std::span<const Row> rows, std::size_t width)
{
    std::vector<Content> contents;
    for (std::size_t column = 0; column < width; ++column) {
        std::array<std::size_t, 4> counts{};
        for (const Row& row : rows)
            ++counts[static_cast<std::size_t>(contentOf(row[column]))];
        const auto [nothing, labels, numbers, moments] = counts;
        if (numbers + moments > 0 && numbers + moments >= labels)
            contents.push_back(numbers >= moments ? Content::Number : Content::Moment);
        else
            contents.push_back(labels > 0 ? Content::Label : Content::Nothing);
    }
    return contents;
}

bool isYear(Cell cell)
{
    return cell.text.size() == 4 && std::ranges::all_of(cell.text, isDigit) && cell.text >= "1800"
           && cell.text <= "2100";
}

bool holdsValues(const Row& row)
{
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (isValue(contentOf(row[column])))
            return true;
    }
    return false;
}

bool sameCells(const Row& a, const Row& b)
{
    for (std::size_t column = 0; column < std::max(a.size(), b.size()); ++column) {
        if (a.text(column) != b.text(column))
            return false;
    }
    return true;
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

bool fillsGapIn(const Row& a, const Row& b)
{
    for (std::size_t column = 0; column < a.size(); ++column) {
        if (!a[column].empty() && b[column].empty())
            return true;
    }
    return false;
}

bool isWordy(Cell cell)
{
    return !cell.empty() && !isDigit(cell.text.back()) && contentOf(cell) == Content::Label;
}

bool isStrokes(std::string_view text)
{
    return std::ranges::all_of(text, [](char letter) {
        return letter == '-' || letter == '=' || letter == '_' || letter == '+' || letter == ':'
               || letter == ' ';
    });
}

bool isRule(const Row& row)
{
    std::size_t longest = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!isStrokes(row.text(column)))
            return false;
        longest = std::max(longest, row.text(column).size());
    }
    return longest >= 3;
}

bool isCaption(const Row& row)
{
    const std::string_view text = row[row.firstFilled()].text;
    return text.ends_with(':') || text.starts_with("# ") || text.starts_with("##") || text.starts_with("//")
           || (text.size() > 1 && text[0] == '#' && isLetter(text[1]) && row.filled() == 1);
}

bool opensLikeNote(const Row& row)
{
    static const QRegularExpression opening(
        R"(^([*†‡©¹²³]|\(\d\)|\[\d\]|\(?\d[\d,]* (rows?|records?)\b|(notes?|sources?|footnotes?|quelle|fuente|copyright|total|total rows|total records)\s*(:|$))"
        R"(|(note|source|generated|exported|printed|prepared|downloaded|created|updated|last updated|data as of|as of|)"
        R"(end of|confidential|copyright|report generated|record count|row count|page \d+)\b))",
        QRegularExpression::CaseInsensitiveOption);
    return isCaption(row) || opening.match(row[row.firstFilled()].toString()).hasMatch();
}

QString rowText(const Row& row)
{
    QStringList cells;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].empty())
            cells << row[column].toString();
    }
    return cells.join(", ");
}

} // namespace querent::files
