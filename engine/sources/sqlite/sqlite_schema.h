#pragma once

#include "engine/sources/sqlite/connection.h"

namespace querent::sqlite {

struct Schema {
    std::vector<TableSchema> tables;
    /// A sentence for each that cannot be read.
    QStringList leftOut;
};

/// The tables and views that can be read, with their keys spelled as the tables spell them.
/// Foreign keys that lead nowhere are left out. The connection must not yet be restricted.
Result<Schema> readSchema(Connection& connection);

} // namespace querent::sqlite
