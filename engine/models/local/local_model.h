#pragma once

#include "engine/models/model.h"

namespace querent::models {

/// `which` is the name of an offered model, or the path of a GGUF file.
Result<std::shared_ptr<const Model>> localModel(const QString& which);

} // namespace querent::models
