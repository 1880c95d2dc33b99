#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <memory>

namespace querent::files {

/// Room for a block of cells. Once much is in use it comes from nameless files, which the system may
/// page out, so that a file need not fit in memory.
Result<std::shared_ptr<std::uint32_t>> blockMemory(std::size_t words);

} // namespace querent::files
