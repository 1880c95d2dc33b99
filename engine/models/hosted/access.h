#pragma once

#include "engine/models/hosted/services.h"
#include "engine/models/wire/wire.h"

namespace querent::models {

/// The service's address and key: from the environment, or else from the settings and the keychain.
Result<Endpoint> endpointOf(const ModelService& service, const std::stop_token& stop);

} // namespace querent::models
