#pragma once

#include "engine/core/value.h"

namespace querent {

/// As in JSON and on the command line: "decimal".
QString typeKey(ValueType type);
std::optional<ValueType> typeFromKey(const QString& key);

} // namespace querent
