#pragma once

#include "engine/import/layout/header.h"

namespace querent::files {

/// Judges the rows under a header by their neighbours and by what their columns hold.
class TableRows {
public:
    TableRows(const Band& band, const Header& header) : m_band(band), m_header(header) {}

    /// Has a value that is not a year where the table has values.
    bool isPlainData(const Row& row) const;
    /// Starts with words where the table has values.
    bool isMisplacedText(const Row& row) const;

    bool isBlank(std::size_t row) const { return m_band.row(row).blank(); }
    bool followsGap(std::size_t row) const { return row > m_header.bodyStart && isBlank(row - 1); }
    bool followsTotal(std::size_t row) const;

    /// Where the footnotes above `end` start; `end` if there are none.
    std::size_t startOfNotes(std::size_t end) const;

private:
    bool mayBeNote(const Row& row) const;
    bool mustBeNote(const Row& row) const;
    std::size_t longestAbove(std::size_t column) const;

    const Band& m_band;
    const Header& m_header;
};

} // namespace querent::files
