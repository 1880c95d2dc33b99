#pragma once

#include "engine/sources/sqlite/connection.h"

namespace querent::sqlite {

/// Judges the text by what SQLite's parser and authorizer report while preparing it.
sql::Verdict judge(Connection& connection, const std::vector<TableSchema>& tables, const QString& sql);

} // namespace querent::sqlite
