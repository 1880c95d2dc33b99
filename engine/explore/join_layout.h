#pragma once

#include "engine/catalog/catalog.h"

namespace querent {

/// The catalog's tables in columns for a diagram. A table stands left of those that it refers to, and as near
/// as it can to those that refer to it. Tables that join nothing fill the shortest columns.
std::vector<std::vector<int>> joinColumns(const Catalog& catalog);

/// For a catalog too large to take in at once: the tables that refer to one, it, and those that it refers to.
std::vector<std::vector<int>> joinColumnsAround(const Catalog& catalog, int table);

/// "orders.customer_id refers to customers.id".
QString describeJoin(const Catalog& catalog, const Join& join);

} // namespace querent
