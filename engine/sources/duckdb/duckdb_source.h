#pragma once

#include "engine/sources/duckdb/database.h"

namespace querent::duck {

/// A source over an instance in which each of `tables` is a table or view of the default schema.
/// The instance is locked for good: it can then open no other file and change no setting.
Result<std::shared_ptr<const Source>> lockedSource(const Database& database, std::vector<TableSchema> tables);

} // namespace querent::duck
