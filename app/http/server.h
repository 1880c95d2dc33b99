#pragma once

#include "app/http/exchange.h"

#include <memory>

namespace querent::http {

/// Serves routes on loopback, to programs that have the token. Each connection has a thread.
class Server {
public:
    Server(std::vector<Route> routes, QByteArray token);
    ~Server();

    /// 0 takes any free port. Gives the one taken.
    Result<int> bind(int port);

    /// Returns once it is stopped and the requests in hand have been cancelled.
    void serve(const std::stop_token& stop);

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace querent::http
