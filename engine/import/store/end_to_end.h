#pragma once

#include "engine/import/store/manifest.h"

namespace querent::files {

/// Gives the manifest the rows of each stack whose columns are stored alike in all of its tables. No value is
/// copied, and no column is read until it is asked for.
void layStacksEndToEnd(Manifest& manifest);

} // namespace querent::files
