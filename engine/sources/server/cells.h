#pragma once

#include "engine/core/value.h"

namespace querent::server {

/// The type of a column that a server's catalog calls this, such as "int4" or "decimal(10,2)".
ValueType typeNamed(const QString& name);

/// A cell from the text that a server sends for it. A date or time that Qt cannot hold stays text. An offset
/// from UTC is dropped, because all of a session's times are in one zone.
Value cellFromText(QByteArrayView text, ValueType type);

} // namespace querent::server
