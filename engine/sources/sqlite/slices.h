#pragma once

#include "engine/sources/sqlite/connection.h"

namespace querent::sqlite {

/// A WITH clause for each core, which puts a run of the table's rows in the place of the table. Empty unless
/// `sql` would read the whole of a large table.
QStringList slicesOf(Connection& connection, const QString& table, const QString& sql);

} // namespace querent::sqlite
