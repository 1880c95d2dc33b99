#pragma once

#include "engine/import/grid.h"

struct csv_parser;

namespace querent::files {

struct TextDialect {
    char separator = ',';
    char quote = '"';
};

/// libcsv, writing to a grid. Empty lines are rows too, so that rows are numbered as a spreadsheet would.
class Splitter {
public:
    enum class Quotes { Strict, Lenient };

    Splitter(TextDialect dialect, Quotes quotes, GridWriter& writer);
    Q_DISABLE_COPY_MOVE(Splitter)
    ~Splitter();

    /// Gives false at a quotation mark out of place, when strict.
    bool feed(std::string_view text);

    /// Ends the last row. Gives false if that had to close a quotation.
    bool finish();

private:
    static void endField(void* text, std::size_t size, void* self);
    static void endRow(int terminator, void* self);

    std::unique_ptr<csv_parser> m_parser;
    GridWriter& m_writer;
    bool m_aligned;
    bool m_afterReturn = false;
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
