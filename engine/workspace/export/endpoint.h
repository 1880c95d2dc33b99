#pragma once

#include "engine/core/result.h"

#include <QDateTime>
#include <QJsonObject>

#include <map>
#include <stop_token>

namespace querent::outgoing {

/// Why a collector did not take something.
struct Refusal {
    enum class Kind {
        ForNow,    ///< the same may be taken later, or with another key
        OfContent, ///< it took nothing, and objects to some of it or to its size
        OfSome,    ///< it took the rest, so none of it may be sent again
    };

    Error error;
    Kind kind = Kind::ForNow;
    /// Valid where the collector said when to come back.
    QDateTime notBefore;
};

/// Empty on success.
using Delivery = std::optional<Refusal>;

/// A service that takes JSON.
struct Endpoint {
    QString url;
    std::map<QByteArray, QByteArray> headers;

    /// Something that is there already counts as delivered. A collector that asks for a short wait gets it,
    /// and is tried again.
    Delivery send(const QByteArray& method, const QString& path, const QJsonObject& body,
                  const std::stop_token& stop) const;
};

/// The URL with this at its end, whether or not the user wrote it.
QString endingIn(QString url, const QString& ending);

} // namespace querent::outgoing
