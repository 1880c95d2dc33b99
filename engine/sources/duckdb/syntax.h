#pragma once

#include "engine/sources/duckdb/database.h"

#include <QJsonObject>

namespace querent::duck {

/// What DuckDB's parser makes of the text: json_serialize_sql's "statements", or its "error_message".
Result<QJsonObject> syntaxOf(Connection& connection, const QString& sql);

/// The text as a tree; empty unless it is one SELECT statement.
std::optional<sql::Select> parseSelect(const Database& database, const QString& sql);

} // namespace querent::duck
