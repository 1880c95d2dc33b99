#pragma once

#include "engine/sources/server/driver.h"

namespace querent::server::postgres {

Result<std::unique_ptr<Session>> connect(const ServerAddress& address);
void inspect(const QString& sql, Inspection& inspection);

} // namespace querent::server::postgres
