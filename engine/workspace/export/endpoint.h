#pragma once

#include "engine/core/result.h"

#include <QJsonObject>

#include <map>
#include <stop_token>

namespace querent::outgoing {

/// Why a collector did not take something.
struct Refusal {
    Error error;
    /// It objects to the content, so sending the same again is futile.
    bool final = false;
};

/// Empty on success.
using Delivery = std::optional<Refusal>;

/// A service that takes JSON.
struct Endpoint {
    QString url;
    std::map<QByteArray, QByteArray> headers;

    /// Something that is there already counts as delivered.
    Delivery send(const QByteArray& method, const QString& path, const QJsonObject& body,
                  const std::stop_token& stop) const;
};

/// The URL with this at its end, whether or not the user wrote it.
QString endingIn(QString url, const QString& ending);

} // namespace querent::outgoing
