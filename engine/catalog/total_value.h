#pragma once

#include "engine/catalog/column.h"

namespace querent {

/// A value such as "All causes" or "Both sexes", which a published table gives beside its parts. Null if
/// none.
const ValueCount* totalValue(const Column& column);

} // namespace querent
