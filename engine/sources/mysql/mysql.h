#pragma once

#include "engine/sources/server/driver.h"

/// MySQL and MariaDB.
namespace querent::server::mysql {

Result<std::unique_ptr<Session>> connect(const ServerAddress& address);
void inspect(const QString& sql, Inspection& inspection);

} // namespace querent::server::mysql
