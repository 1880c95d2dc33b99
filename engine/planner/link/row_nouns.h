#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// Whether the vocabulary knows the noun as what the rows of some table are.
bool isRowNoun(const QString& noun);

/// Whether the file's name or its key says what each row is.
bool hasRowName(const Schema& schema);

/// Whether a plural that the source does not have stands where the rows of a lone table would.
bool standsForRows(const Schema& schema, const Lattice& lattice, int at);

} // namespace querent::planner
