#pragma once

#include "engine/catalog/catalog.h"

namespace querent {

/// The catalog's tables in columns for a diagram. A table stands left of those that it refers to, and as near
/// as it can to those that refer to it. Tables that join nothing fill the shortest columns.
std::vector<std::vector<int>> joinColumns(const Catalog& catalog);

/// "orders.customer_id refers to customers.id".
QString describeJoin(const Catalog& catalog, const Join& join);

} // namespace querent
