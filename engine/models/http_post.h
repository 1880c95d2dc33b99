#pragma once

#include "engine/core/result.h"

#include <QNetworkRequest>

#include <chrono>
#include <stop_token>

namespace querent {

struct HttpReply {
    int status = 0;
    QByteArray body;
};

/// Posts JSON and waits for the whole reply, of any status. Redirects are not followed, because a key must
/// reach only the host it was set for.
Result<HttpReply> postJson(QNetworkRequest request, const QByteArray& json, std::chrono::milliseconds timeout,
                           const std::stop_token& stop);

} // namespace querent
