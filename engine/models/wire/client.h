#pragma once

#include "engine/models/wire/wire.h"

namespace querent::models {

/// Sends the request and reads the reply, backing off from a busy service. Whatever else had to be conceded
/// is added to `outgoing`.
ModelReply converse(const Endpoint& endpoint, Outgoing& outgoing, const std::stop_token& stop);

/// The ids of the service's models, sorted.
Result<QStringList> modelIds(const Endpoint& endpoint, const std::stop_token& stop);

} // namespace querent::models
