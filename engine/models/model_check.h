#pragma once

#include "engine/models/model.h"

namespace querent {

struct ModelCheck {
    /// With the loading of a local model.
    std::chrono::milliseconds elapsed{};
    TokenUsage usage;
    std::optional<ModelFailure> failure;

    /// One sentence on how it went.
    QString summary() const;
};

/// Asks the model for a tiny JSON reply in the way a question would, sending nothing of the user's.
ModelCheck checkModel(const Model& model, const std::stop_token& stop);

} // namespace querent
