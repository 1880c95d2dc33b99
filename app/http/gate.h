#pragma once

#include "app/http/exchange.h"

#include <variant>

namespace querent::http {

/// What is known of a request before its body is read.
struct Head {
    QByteArray method;
    QString path;
    QString host;
    bool hasOrigin = false;
    QByteArray authorization;
    /// At least this many.
    quint64 bodyBytes = 0;
};

struct Admission {
    const Route* route = nullptr;
    QString id;
};

/// Finds a request's route, if the caller may use it; or else says what to reply.
std::variant<Admission, Reply> admit(const Head& head, const std::vector<Route>& routes,
                                     const QByteArray& token);

/// The methods that a path has.
QByteArrayList methodsOf(const QString& path, const std::vector<Route>& routes);

Reply tooLarge(const Route& route);

} // namespace querent::http
