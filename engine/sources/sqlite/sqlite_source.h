#pragma once

#include "engine/sources/source.h"

namespace querent {

/// Opens a SQLite database for reading. No byte of it changes, and no file is made beside it.
Result<std::shared_ptr<const Source>> openSqlite(const QString& path);

} // namespace querent
