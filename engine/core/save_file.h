#pragma once

#include "engine/core/result.h"

namespace querent {

/// Replaces a file whole, or leaves it as it was. The error is only the system's reason.
Status saveFile(const QString& path, const QByteArray& bytes);

} // namespace querent
