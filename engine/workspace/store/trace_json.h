#pragma once

#include "engine/workspace/traces.h"

namespace querent::store {

/// A trace as the store keeps it: its JSON, compressed to about a quarter.
QByteArray packedTrace(const StoredTrace& trace);
Result<StoredTrace> unpackedTrace(const QByteArray& bytes);

/// Reads what traceJson() wrote. An error says what is wrong with it.
Result<StoredTrace> traceFromJson(const QByteArray& json);

} // namespace querent::store
