#pragma once

#include "engine/sources/server/inspection.h"
#include "engine/sql/tokens.h"

#include <span>

namespace querent::server {

/// For servers whose parser cannot be had as a library. Parses the nesting of a query, its WITH clauses and
/// its FROM clauses, to find every table that it reads; the server's parser then judges the rest.
/// `tokens` holds no comments.
void inspectOutline(std::span<const sql::Token> tokens, sql::Dialect dialect, Inspection& inspection);

} // namespace querent::server
