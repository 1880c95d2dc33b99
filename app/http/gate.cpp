#include "app/http/gate.h"

#include "engine/core/json.h"
#include "engine/core/tr.h"

#include <QCryptographicHash>

namespace querent::http {
namespace {

/// A page's own domain can be pointed at 127.0.0.1, but the browser then still names that domain.
bool namesLoopback(const QString& host)
{
    const QString name = host.section(':', 0, 0).toLower();
    return name == u"127.0.0.1" || name == u"localhost";
}

/// Digests are compared, so that the time taken says nothing of the token.
bool bearsToken(const QByteArray& authorization, const QByteArray& token)
{
    const QByteArray scheme = "bearer ";
    const auto digest = [](const QByteArray& text) {
        return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
    };
    return authorization.toLower().startsWith(scheme)
           && digest(authorization.mid(scheme.size()).trimmed()) == digest(token);
}

/// What the path has for the route's parameter, if it is the route's path.
std::optional<QString> matchPath(const Route& route, const QString& path)
{
    const auto wanted = QStringView(route.path).split('/');
    const auto given = QStringView(path).split('/');
    if (wanted.size() != given.size())
        return std::nullopt;
    QString id;
    for (qsizetype at = 0; at < wanted.size(); ++at) {
        if (wanted[at].startsWith('{') && !given[at].isEmpty())
            id = given[at].toString();
        else if (wanted[at] != given[at])
            return std::nullopt;
    }
    return id;
}

} // namespace

Reply refusal(int code, const QString& message)
{
    return {code, json::object({{"success", "false"}, {"message", json::string(message)}})};
}

Reply tooLarge(const Route& route)
{
    return refusal(ContentTooLarge,
                   Tr::tr("The body of this request can hold at most %L1 bytes.").arg(route.mostBodyBytes));
}

QByteArrayList methodsOf(const QString& path, const std::vector<Route>& routes)
{
    QByteArrayList methods;
    for (const Route& route : routes) {
        if (matchPath(route, path))
            methods << route.method;
    }
    return methods;
}

std::variant<Admission, Reply> admit(const Head& head, const std::vector<Route>& routes,
                                     const QByteArray& token)
{
    if (head.hasOrigin || !namesLoopback(head.host))
        return refusal(Forbidden,
                       Tr::tr("Only programs may call, not web pages, and only as 127.0.0.1 or localhost."));
    if (!bearsToken(head.authorization, token))
        return refusal(Unauthorized, Tr::tr("Send the server's token, as “Authorization: Bearer TOKEN”."));
    const QByteArray method = head.method == "HEAD" ? QByteArray("GET") : head.method;
    for (const Route& route : routes) {
        const std::optional<QString> id = route.method == method ? matchPath(route, head.path) : std::nullopt;
        if (id && head.bodyBytes > quint64(route.mostBodyBytes))
            return tooLarge(route);
        if (id)
            return Admission{&route, *id};
    }
    const QByteArrayList methods = methodsOf(head.path, routes);
    return methods.isEmpty()
               ? refusal(NotFound, Tr::tr("There is no such path. GET /openapi.json lists them."))
               : refusal(MethodNotAllowed, Tr::tr("This path takes %1.").arg(methods.join(", ")));
}

} // namespace querent::http
