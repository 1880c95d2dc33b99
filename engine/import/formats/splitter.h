#pragma once

#include "engine/import/formats/plain_lines.h"
#include "engine/import/grid.h"

#include <optional>

namespace querent::files {

/// Splits lines into the fields of a grid. Empty lines are rows too, so that rows are numbered as a
/// spreadsheet would.
class Splitter {
public:
    /// Lenient takes a quotation mark out of place for part of its field.
    enum class Quotes { Strict, Lenient };

    Splitter(TextDialect dialect, Quotes quotes, GridWriter& writer)
        : m_dialect(dialect), m_quotes(quotes), m_writer(writer), m_plainLines(dialect)
    {
    }

    /// Takes whole lines. Gives false at a quotation mark out of place, when strict.
    bool feed(std::string_view lines);
    /// Gives false if a quotation was still open, and closes it.
    bool finish();
    /// An apostrophe was taken off a formula.
    bool unescaped() const { return m_unescaped; }

private:
    static constexpr std::size_t misplacedQuote = SIZE_MAX;
    static bool isLineEnd(char letter) { return letter == '\n' || letter == '\r'; }

    /// Each starts where a line does, and gives where the next to be read starts.
    std::size_t readPlainLines(std::size_t start);
    std::size_t readFields(std::size_t start);
    std::size_t skipSpaces(std::size_t at) const;
    /// Each adds a field and gives its end: m_size where it goes on in the next lines, or misplacedQuote.
    std::size_t readQuotation(Stops& stops, std::size_t start);
    std::size_t readAroundQuotes(Stops& stops, std::size_t start);
    std::string_view withoutEscape(std::string_view field);
    void keep(std::string_view part);
    void addWithQuotes(std::string_view field);
    void endRow(char lineEnd);

    TextDialect m_dialect;
    Quotes m_quotes;
    GridWriter& m_writer;
    PlainLines m_plainLines;
    /// The lines in hand, with padding after their size.
    std::string m_lines;
    std::size_t m_size = 0;
    /// What has been read of a quotation that is not in one piece.
    std::string m_quotation;
    bool m_inQuotation = false;
    bool m_afterReturn = false;
    bool m_unescaped = false;
};

/// The dialect under which the start of a text looks most like a table.
TextDialect guessDialect(std::string_view head);

struct SplitGrid {
    Grid grid;
    char separator;
};

/// Where each line ended up in one cell, though it has fields: they are lined up with spaces and hold spaces
/// too, or a spreadsheet that expected another separator saved the file.
std::optional<SplitGrid> splitOneColumn(const Grid& grid, char separator);

} // namespace querent::files
