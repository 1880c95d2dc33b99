#pragma once

#include "engine/workspace/traces.h"

namespace querent::store {

/// Reads what traceJson() wrote. An error says what is wrong with it.
Result<StoredTrace> traceFromJson(const QByteArray& json);

} // namespace querent::store
