#pragma once

#include "engine/sql/dialect.h"

namespace querent::sql {

/// Whether a lower-case word may need quotes to be a name.
bool isKeyword(const QString& word, Dialect dialect);

} // namespace querent::sql
