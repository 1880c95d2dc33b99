#pragma once

#include "engine/import/formats/sheet.h"
#include "engine/import/formats/workbook/number_style.h"

namespace querent::files {

/// A cell's place, from 0.
struct Place {
    std::size_t row = 0;
    std::size_t column = 0;

    auto operator<=>(const Place&) const = default;
};

/// What xlsx and xls have in common: from stored cells, sheet by sheet, to grids.
class Workbook {
public:
    explicit Workbook(std::int64_t fileSize) : m_fileSize(fileSize) {}

    bool from1904 = false;
    /// By the number that cells give.
    std::vector<NumberStyle> styles;

    /// Cells must come left to right and top to bottom.
    void addText(Place place, std::string_view text) { add(place, text, Cell::Kind::Typed); }
    void addNumber(Place place, double value, std::size_t style);
    void addBoolean(Place place, bool value) { addText(place, value ? "TRUE" : "FALSE"); }
    void merge(Place first, Place last);
    void noteHiddenRow(std::size_t row) { m_hiddenRows.push_back(row); }
    void noteFormulaWithoutResult() { ++m_formulasWithoutResult; }

    /// Whether reading on is in vain. endSheet() gives the reason.
    bool refused() const { return m_refusal || m_writer.refused(); }

    Status endSheet(const QString& name);
    void skipHiddenSheet(const QString& name) { m_hiddenSheets << name; }
    Sheets finish();

private:
    void add(Place place, std::string_view text, Cell::Kind kind);
    Result<Grid> fillMergedCells(const Grid& grid, Notes& notes);

    std::int64_t m_fileSize;
    std::int64_t m_textBytes = 0;
    Sheets m_sheets;
    QStringList m_hiddenSheets;
    GridWriter m_writer;
    std::vector<std::pair<Place, std::size_t>> m_mergedDown;
    std::vector<std::size_t> m_hiddenRows;
    std::size_t m_formulasWithoutResult = 0;
    std::optional<Error> m_refusal;
};

Error damagedWorkbook();

} // namespace querent::files
