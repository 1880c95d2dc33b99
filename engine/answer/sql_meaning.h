#pragma once

#include "engine/catalog/catalog.h"
#include "engine/planner/meaning.h"

namespace querent {

/// What the result of a user's or a model's SQL stands for. `tables` are those that it reads. Without a
/// tree, the values and the columns' names decide, and nothing is taken to add up.
ResultMeaning inferMeaning(const std::optional<sql::Select>& select, const ResultTable& result,
                           const Catalog& catalog, const QStringList& tables);

} // namespace querent
