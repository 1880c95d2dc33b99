#pragma once

#include "engine/models/wire/wire.h"

namespace querent::models {

/// A running llama.cpp server, which is not stopped for idleness while a copy of this lives.
struct ServerLease {
    Endpoint endpoint;
    /// Waits a moment for a server that seems to have died, and says whether it has.
    std::function<bool()> hasDied;
    std::shared_ptr<void> hold;
};

/// Starts a server for the model unless one is running, and waits until it is ready. The server is a child of
/// this process that listens on loopback, demands a key, and ends with this process however that ends.
Result<ServerLease> leaseServer(const QString& modelFile, int contextTokens, const std::stop_token& stop);

} // namespace querent::models
