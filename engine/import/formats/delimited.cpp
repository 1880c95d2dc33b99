#include "engine/core/tr.h"
#include "engine/import/formats/sheet.h"
#include "engine/import/formats/splitter.h"
#include "engine/import/formats/text_file.h"
#include "engine/import/limits.h"
#include "engine/sources/results.h"

#include <atomic>

namespace querent::files {
namespace {

constexpr std::int64_t headBytes = limits::megabyte / 4;

/// Why a way of splitting does not suit the text.
enum class Misfit { None, Encoding, Quotes };

struct Attempt {
    Grid grid;
    Misfit misfit = Misfit::None;
    bool unescaped = false;
};

/// The ways to split, from the best-behaved text to the worst.
enum class Way { Parallel, Strict, Backslashes, Lenient, LineByLine };

/// Where each stretch of the text starts, and then its end. Each starts a line.
Result<std::vector<std::int64_t>> cutAtLines(const TextFile& text, std::int64_t step)
{
    std::vector<std::int64_t> cuts{0};
    std::string window;
    for (std::int64_t at = step; at < text.size();) {
        if (const Status read = text.read(at, at + 4096, window); !read)
            return read.error();
        std::size_t end = window.find('\n');
        end = end == window.npos ? std::string_view(window).substr(0, window.size() - 1).find('\r') : end;
        if (end != window.npos)
            cuts.push_back(at + static_cast<std::int64_t>(end) + 1);
        else if (at - cuts.back() > static_cast<std::int64_t>(4 * limits::cellBytes))
            return Error{
                Tr::tr("It has a line of more than %1 MB.").arg(4 * limits::cellBytes / limits::megabyte)};
        at = end == window.npos ? at + std::max<std::int64_t>(std::ssize(window) - 1, 1) : cuts.back() + step;
    }
    cuts.push_back(text.size());
    return cuts;
}

/// Whether a stray quotation mark made one cell out of several rows.
bool swallowsRows(const Grid& grid, char separator)
{
    std::ptrdiff_t above = 0;
    for (const Stretch& stretch : grid.stretches()) {
        for (const Row& row : stretch.rows()) {
            const std::ptrdiff_t fields =
                std::max<std::ptrdiff_t>(row.index() == 0 ? std::ssize(row) : above, 2);
            for (std::size_t column = 0; column < row.size(); ++column) {
                const std::string_view text = row[column].text;
                if (text.find('\n') != text.npos && text.find('"') != text.npos
                    && std::ranges::count(text, separator) + 1 >= fields)
                    return true;
            }
            above = std::ssize(row);
        }
    }
    return false;
}

void doubleEscapedQuotes(std::string& text)
{
    for (std::size_t at = 0; (at = text.find('\\', at)) != text.npos; at += 2)
        text[at] = text[at + 1] == '"' ? '"' : '\\';
}

/// Each share has its own dictionaries, so there are no more than it takes to keep the cores busy.
std::size_t piecesPerShare(std::size_t pieces)
{
    constexpr std::size_t fewest = 4;
    constexpr std::size_t most = 256;
    const std::size_t rounds = std::max<std::size_t>(pieces / (most * coreCount()) + 1, 2);
    return std::max(pieces / (rounds * coreCount()) + 1, fewest);
}

class TextSplitter {
public:
    TextSplitter(const TextFile& text, TextDialect dialect, std::vector<std::int64_t> cuts, const Job& job)
        : m_text(text), m_dialect(dialect), m_cuts(std::move(cuts)), m_job(job)
    {
    }

    Result<Attempt> attempt(Way way) const
    {
        // If every share ends outside quotes, then every share started outside them, as was assumed.
        const std::size_t pieces = m_cuts.size() - 1;
        const std::size_t perShare = way == Way::Parallel ? piecesPerShare(pieces) : pieces;
        std::vector<Grid> grids((pieces + perShare - 1) / perShare);
        std::atomic<Misfit> misfit = Misfit::None;
        std::atomic<bool> unescaped = false;
        const Status status = m_job.inParallel(grids.size(), [&](std::size_t share) -> Status {
            Result<Attempt> part =
                misfit == Misfit::None
                    ? split(share * perShare, std::min(pieces, (share + 1) * perShare), way)
                    : Attempt();
            if (!part)
                return part.error();
            if (part->misfit != Misfit::None)
                misfit = part->misfit;
            if (part->unescaped)
                unescaped = true;
            grids[share] = std::move(part->grid);
            return Done();
        });
        if (!status)
            return status.error();
        Attempt whole{.misfit = misfit, .unescaped = unescaped};
        for (Grid& grid : grids)
            whole.grid.append(std::move(grid));
        if (way == Way::Lenient && swallowsRows(whole.grid, m_dialect.separator))
            whole.misfit = Misfit::Quotes;
        return whole;
    }

private:
    /// A line whose quotation is not closed is split as if it had none.
    void feedLineByLine(std::string_view piece, Splitter& splitter, GridWriter& writer) const
    {
        GridWriter discarded;
        Splitter probe(m_dialect, Splitter::Quotes::Lenient, discarded);
        Splitter unquoted({m_dialect.separator, '\0'}, Splitter::Quotes::Lenient, writer);
        while (!piece.empty()) {
            const std::string_view line = piece.substr(0, std::min(piece.find('\n'), piece.size() - 1) + 1);
            probe.feed(line);
            (probe.finish() ? splitter : unquoted).feed(line);
            piece.remove_prefix(line.size());
        }
        unquoted.finish();
    }

    Result<Attempt> split(std::size_t first, std::size_t end, Way way) const
    {
        GridWriter writer;
        if (first == 0)
            writer.setFirstRowApart();
        Splitter splitter(m_dialect,
                          way >= Way::Lenient ? Splitter::Quotes::Lenient : Splitter::Quotes::Strict, writer);
        std::string piece;
        for (std::size_t index = first; index < end && !writer.refused(); ++index) {
            if (const Status read = m_job.cancelled() ? cancelledError()
                                                      : m_text.read(m_cuts[index], m_cuts[index + 1], piece);
                !read)
                return read.error();
            if (!isUtf8Text(piece))
                return Attempt{.misfit = Misfit::Encoding};
            if (way == Way::Backslashes)
                doubleEscapedQuotes(piece);
            if (way == Way::LineByLine)
                feedLineByLine(piece, splitter, writer);
            else if (!splitter.feed(piece))
                return Attempt{.misfit = Misfit::Quotes};
            if (way != Way::Parallel)
                m_job.report(static_cast<double>(index) / static_cast<double>(end));
        }
        if (!writer.refused() && !splitter.finish())
            return Attempt{.misfit = Misfit::Quotes};
        Result<Grid> grid = writer.take();
        if (!grid)
            return grid.error();
        return Attempt{std::move(*grid), Misfit::None, splitter.unescaped()};
    }

    const TextFile& m_text;
    TextDialect m_dialect;
    std::vector<std::int64_t> m_cuts;
    const Job& m_job;
};

/// Excel's "sep=;" on a line of its own, which is then taken off the text.
std::optional<char> takeDeclaredSeparator(TextFile& text, std::string_view head)
{
    const std::string_view line = head.substr(0, head.find('\n') + 1);
    const std::size_t at = line.starts_with('"') ? 1 : 0;
    if (line.size() < 6 || line.size() > 9 || line.substr(at, 4) != "sep="
        || (line[at + 4] != '\t' && static_cast<signed char>(line[at + 4]) < ' '))
        return std::nullopt;
    text.skip(std::ssize(line));
    return line[at + 4];
}

/// Gives false if the text is not UTF-8.
Result<bool> splitInto(Sheet& sheet, TextFile text, const Job& job)
{
    std::string head;
    if (const Status read = text.read(0, headBytes, head); !read)
        return read.error();
    if (text.size() > headBytes)
        head.resize(std::min(head.size(), head.find_last_of("\r\n")));
    const std::optional<char> declared = takeDeclaredSeparator(text, head);
    TextDialect dialect = declared ? TextDialect{*declared} : guessDialect(head);
    dialect.escapesFormulas = text.isMarked();
    sheet.separator = dialect.separator;
    const Result<std::vector<std::int64_t>> cuts = cutAtLines(text, headBytes);
    if (!cuts)
        return cuts.error();

    const TextSplitter splitter(text, dialect, *cuts, job);
    for (const Way way : {Way::Parallel, Way::Strict, Way::Backslashes, Way::Lenient, Way::LineByLine}) {
        Result<Attempt> attempt = splitter.attempt(way);
        if (!attempt)
            return attempt.error();
        if (attempt->misfit == Misfit::Encoding)
            return false;
        if (attempt->misfit == Misfit::Quotes)
            continue;
        if (way == Way::LineByLine)
            sheet.notes.push_back(
                {ImportNote::Topic::Layout,
                 {},
                 Tr::tr("A quotation mark is never closed, so each line was read as one row."),
                 true});
        if (attempt->unescaped)
            sheet.notes.push_back({.text = Tr::tr("The apostrophes that keep a spreadsheet from running text "
                                                  "as a formula were taken off.")});
        sheet.grid = std::move(attempt->grid);
        break;
    }
    return true;
}

} // namespace

Result<Sheets> readDelimited(const QString& path, const Job& job)
{
    Sheets sheets(1);
    Result<TextFile> text = TextFile::open(path);
    Result<bool> split = text ? splitInto(sheets[0], *text, job) : text.error();
    if (split && !*split) {
        text = text->decoded(sheets[0].notes, job);
        split = text ? splitInto(sheets[0], *text, job) : text.error();
    }
    if (!split)
        return split.error();
    if (std::optional<SplitGrid> fields = splitOneColumn(sheets[0].grid, sheets[0].separator)) {
        sheets[0].grid = std::move(fields->grid);
        sheets[0].separator = fields->separator;
    }
    return sheets;
}

} // namespace querent::files
