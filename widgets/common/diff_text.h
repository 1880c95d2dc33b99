#pragma once

#include "engine/explore/sql_diff.h"

class QTextEdit;

namespace querent::ui {

/// Fills a text box with the lines, each marked by a sign and a colour.
void writeDiff(QTextEdit& box, const std::vector<DiffLine>& lines);

} // namespace querent::ui
