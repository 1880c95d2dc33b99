#pragma once

#include "engine/sources/results.h"

namespace querent {

/// Like Source::stream(), but `read` has each batch on another thread while the next is fetched. DuckDB's
/// rows go to `readArrow` instead, if there is one.
Status streamReadingAhead(const Source& source, const QString& sql,
                          const std::function<Status(const ResultTable&)>& read, const std::stop_token& stop,
                          const ArrowReader& readArrow = {});

} // namespace querent
