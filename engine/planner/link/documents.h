#pragma once

#include "engine/planner/link/lexicon.h"

namespace querent::planner {

/// Where the table has a row for each line of an order, an invoice or the like. Its first rows are read once.
const std::optional<Document>& documentIn(const Lexicon& lexicon, int table);

} // namespace querent::planner
