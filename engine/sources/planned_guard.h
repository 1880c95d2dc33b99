#pragma once

#include "engine/sources/source.h"

namespace querent {

/// The guard for SQL that was rendered from a tree of Querent's own, whose columns and functions are known to
/// be good. One query over the source's tables is let through by its tokens, and the engine judges any other.
sql::Verdict checkPlanned(const Source& source, const QString& sql, const std::stop_token& stop = {});

} // namespace querent
