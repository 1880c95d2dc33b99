#pragma once

#include <QMap>
#include <QString>

#include <functional>
#include <mutex>
#include <thread>

namespace querent::test {

struct HttpRequest {
    QByteArray method;
    /// The path and query, as sent.
    QByteArray target;
    /// Names in lower case.
    QMap<QByteArray, QByteArray> headers;
    QByteArray body;
    QByteArray raw;
};

/// An HTTP server on a thread of its own, which takes one request a connection.
class LoopbackServer {
public:
    /// `respond` gives the raw response, however faulty. For an empty one the server stays silent.
    explicit LoopbackServer(std::function<QByteArray(const HttpRequest&)> respond);

    /// "http://127.0.0.1:PORT".
    QByteArray address() const { return m_address; }
    QList<HttpRequest> requests() const;

private:
    QByteArray m_address;
    mutable std::mutex m_mutex;
    QList<HttpRequest> m_requests;
    std::jthread m_thread;
};

} // namespace querent::test
