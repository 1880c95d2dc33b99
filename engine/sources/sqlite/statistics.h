#pragma once

struct sqlite3;

namespace querent::sqlite {

/// Adds median(x), percentile_cont(x, fraction), stddev_samp(x) and corr(x, y), as aggregate and window
/// functions. They skip what is not a number.
void addStatistics(sqlite3* handle);

} // namespace querent::sqlite
