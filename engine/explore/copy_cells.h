#pragma once

#include "engine/core/result_table.h"

#include <QRect>

namespace querent {

/// The cells within `area` as a spreadsheet pastes them: a line a row, tabs between, numbers unrounded, and
/// text that would be taken for a formula kept as text.
QString spreadsheetCells(const ResultTable& table, QRect area);

/// A line with the names of the columns of `area`.
QString spreadsheetHeadings(const ResultTable& table, QRect area);

} // namespace querent
