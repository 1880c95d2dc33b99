#pragma once

#include "engine/models/model.h"

namespace querent {

/// A model behind any service that speaks OpenAI's chat completions, at OPENAI_BASE_URL with OPENAI_API_KEY.
Result<std::shared_ptr<const Model>> openAiModel(const QString& id);

} // namespace querent
