#include "engine/import/formats/splitter.h"
#include "engine/import/layout/row_traits.h"

#include <map>

namespace querent::files {
namespace {

constexpr char noSeparator = '\x1f';

/// The first rows that are not empty, as one dialect splits them.
struct Trial {
    std::vector<Row> rows;
    /// The commonest number of fields above one, how many rows have it, and how many have more than one.
    std::size_t width = 0;
    std::size_t regular = 0;
    std::size_t split = 0;

    Trial(std::string_view head, TextDialect dialect)
    {
        constexpr std::size_t enough = 200;
        GridWriter writer;
        Splitter splitter(dialect, Splitter::Quotes::Lenient, writer);
        while (!head.empty() && writer.rowCount() < enough) {
            const auto isLineEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
            const std::size_t size = std::find_if(head.begin(), head.end() - 1, isLineEnd) + 1 - head.begin();
            splitter.feed(head.substr(0, size));
            head.remove_prefix(size);
        }
        splitter.finish();
        Result<std::vector<Row>> written = std::move(writer).takeRows();
        tooWide = !written;
        if (written)
            rows = std::move(*written);
        std::erase_if(rows, [](const Row& row) { return row.blank() || isRule(row); });
        std::map<std::size_t, std::size_t> widths;
        for (const Row& row : rows) {
            split += row.size() > 1;
            if (row.size() > 1 && ++widths[row.size()] >= regular)
                regular = widths[width = row.size()];
        }
    }

    double share(std::size_t count) const
    {
        return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(rows.size(), 1));
    }

    double shareOfRows(const auto& holds) const { return share(std::ranges::count_if(rows, holds)); }

    bool tooWide = false;
};

bool anyCell(const Row& row, const auto& holds)
{
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (holds(row[column]))
            return true;
    }
    return false;
}

/// Still holds what could be a separator or a field's quotes.
bool looksUnsplit(Cell cell)
{
    const auto isMark = [](char letter) {
        return letter == '\t' || letter == ';' || letter == '|' || letter == ',' || letter == '"';
    };
    const std::size_t at = std::ranges::find_if(cell.text, isMark) - cell.text.begin();
    return at < cell.text.size() && cell.text.substr(at, 2) != ", " && !isValue(contentOf(cell));
}

double merit(const Trial& trial)
{
    if (trial.split == 0)
        return trial.tooWide || trial.rows.empty() ? 1 : 0;
    const auto header =
        std::ranges::find_if(trial.rows, [&](const Row& row) { return row.size() >= trial.width; });
    const double clean = 1 - trial.shareOfRows([](const Row& row) { return anyCell(row, looksUnsplit); });
    // Commas are common within cells, but tabs are not.
    const auto holdsTab = [](Cell cell) { return cell.text.find('\t') != cell.text.npos; };
    return trial.share(trial.split) + (trial.share(trial.regular) + clean - anyCell(*header, holdsTab)) / 2
           + (holdsValues(*header) ? 0 : 0.25) + (trial.rows.front().size() == trial.width ? 0.1 : 0);
}

/// One column, some of whose cells hold the separator: 1,250 or Smith, John.
bool isOneColumn(const Trial& best, const Trial& whole)
{
    if (best.split == 0)
        return !best.tooWide && !best.rows.empty();
    if (best.rows.front().size() > 1)
        return false;
    const auto isWholeValue = [](const Row& row) { return contentOf(row[0]) != Content::Label; };
    if (whole.rows.size() > 1 && std::all_of(whole.rows.begin() + 1, whole.rows.end(), isWholeValue))
        return true;
    // Under titles, a table's rows come together.
    const auto first =
        std::ranges::find_if(best.rows, [&](const Row& row) { return row.size() == best.width; });
    const auto end = std::find_if(first, best.rows.end(), [](const Row& row) { return row.size() == 1; });
    return best.share(best.split) <= 0.5 && end - first < 2 + (std::none_of(first, end, holdsValues) ? 2 : 0);
}

/// Columns lined up with spaces are believed only when every row agrees and has a number.
bool isAligned(const Trial& spaces, const Trial& whole)
{
    return spaces.rows.size() > 2 && spaces.regular == spaces.rows.size() && !holdsValues(whole.rows.back())
           && std::all_of(spaces.rows.begin() + 1, spaces.rows.end(), holdsValues)
           && (spaces.width > 2 || whole.shareOfRows([](const Row& row) {
                  return row[0].text.find("  ") != std::string_view::npos;
              }) > 0.5);
}

/// As R writes a table: quoted names between spaces, with none for the column of row names.
bool isQuotedBetweenSpaces(std::string_view head, const Trial& spaces)
{
    return head.starts_with('"') && head.substr(0, head.find('\n')).find("\" \"") != head.npos
           && spaces.regular + 1 >= spaces.rows.size();
}

/// The trial is that with double quotes.
char guessQuote(std::string_view head, char separator, const Trial& trial)
{
    const auto opens = [](Cell cell) { return cell.text.size() > 1 && cell.text.front() == '\''; };
    const auto closes = [](Cell cell) { return cell.text.size() > 1 && cell.text.back() == '\''; };
    const auto isQuoted = [&](const Row& row) { return anyCell(row, opens) && anyCell(row, closes); };
    if (trial.shareOfRows(isQuoted) == 0 || head.find(std::string{separator, '"'}) != head.npos)
        return '"';
    const Trial single(head, {separator, '\''});
    return single.rows.size() == trial.rows.size()
                   && (single.regular > trial.regular || trial.shareOfRows(isQuoted) > 0.9)
               ? '\''
               : '"';
}

struct Candidate {
    char separator = noSeparator;
    std::optional<Trial> trial;
    double merit = -1;
};

/// Of the usual separators that are `wanted`. The first wins a tie, as the least likely to be there by
/// chance.
Candidate bestOf(std::string_view head, const auto& wanted)
{
    Candidate best;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (!wanted(separator))
            continue;
        Trial trial(head, {separator});
        if (const double own = merit(trial); own > best.merit)
            best = {separator, std::move(trial), own};
    }
    return best;
}

} // namespace

TextDialect guessDialect(std::string_view head)
{
    // Any separator that is not there splits the text alike, and has a merit of 1 at most.
    const auto isAbsent = [&](char separator) {
        return head.find(separator) == head.npos && head.find(noSeparator) == head.npos;
    };
    Candidate best = bestOf(head, std::not_fn(isAbsent));
    if (best.merit > 1 && best.trial->rows.front().size() > 1)
        return {best.separator, guessQuote(head, best.separator, *best.trial)};
    const Trial whole(head, {noSeparator});
    best = bestOf(head, [](char) { return true; });
    if (!isOneColumn(*best.trial, whole))
        return {best.separator, guessQuote(head, best.separator, *best.trial)};
    for (const char rare : {'^', '~', '\x01'}) {
        if (const Trial trial(head, {rare}); trial.rows.size() > 1 && trial.regular == trial.rows.size())
            return {rare};
    }
    const Trial spaces(head, {' '});
    const bool spaced =
        !whole.rows.empty() && (isAligned(spaces, whole) || isQuotedBetweenSpaces(head, spaces));
    return {spaced ? ' ' : noSeparator};
}

} // namespace querent::files
