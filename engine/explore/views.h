#pragma once

#include "engine/pipeline/dataset.h"

/// Both take effect when the dataset is next opened or refreshed. Neither lets a working view be broken.
namespace querent {

/// Adds the view, or replaces the one of its name.
Status saveView(const Dataset& dataset, const NamedView& view);
Status removeView(const Dataset& dataset, const QString& name);

} // namespace querent
