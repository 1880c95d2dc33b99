#pragma once

#include "engine/sources/sqlite/connection.h"

namespace querent::sqlite {

/// The tables and views that can be read, with their keys spelled as the tables spell them.
/// Foreign keys that lead nowhere are left out. The connection must not yet be restricted.
Result<std::vector<TableSchema>> readSchema(Connection& connection);

} // namespace querent::sqlite
