#pragma once

#include "engine/workspace/known_sources.h"

namespace querent {

/// forgetSource(), after taking the source's tiles off boards that show other data too, which so survive.
Result<int> unpinAndForget(Workspace& workspace, const KnownSource& source);

} // namespace querent
