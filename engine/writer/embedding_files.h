#pragma once

#include "engine/models/download.h"

namespace querent {

/// The small model by which schema search compares meanings: its network, then its vocabulary.
const std::vector<HubFile>& embeddingFiles();

} // namespace querent
