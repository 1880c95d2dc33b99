#pragma once

#include "engine/sources/server/address.h"
#include "engine/sources/source.h"

namespace querent {

struct OpenedServer {
    std::shared_ptr<const Source> source;
    /// Differs whenever the tables in play, or their rows, do.
    QByteArray stamp;
};

/// Connects and reads the server's catalog, but no table. Where the address has no password, it is the one
/// that this process last got in with, or else the server's usual variable's, or else the keychain's.
Result<OpenedServer> openServer(const ServerAddress& address, const std::stop_token& stop = {});

/// Every table that the address could have in play, without its columns.
Result<std::vector<TableSchema>> listServerTables(ServerAddress address, const std::stop_token& stop = {});

/// Keeps the address's password in the system's keychain. It may wait for the user.
Status storePassword(const ServerAddress& address, const std::stop_token& stop = {});

/// Succeeds where none was kept.
Status forgetPassword(const ServerAddress& address, const std::stop_token& stop = {});

} // namespace querent
