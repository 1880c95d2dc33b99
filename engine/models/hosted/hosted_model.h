#pragma once

#include "engine/models/hosted/services.h"
#include "engine/models/model.h"

namespace querent::models {

Result<std::shared_ptr<const Model>> hostedModel(const ModelService& service, const QString& id);

} // namespace querent::models
