#pragma once

#include "engine/sources/server/driver.h"

namespace querent::server::trino {

Result<std::unique_ptr<Session>> connect(const ServerAddress& address);

} // namespace querent::server::trino
