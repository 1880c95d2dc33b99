#include "engine/workspace/export/endpoint.h"

#include "engine/core/tr.h"
#include "engine/models/http.h"
#include "engine/models/waiting.h"

#include <QJsonDocument>

namespace querent::outgoing {
namespace {

using namespace std::chrono_literals;

/// A rate limit is mostly by the minute, and an evaluation has no outbox in which to wait for the next.
models::HttpOutcome fetchPatiently(const models::HttpCall& call, const std::stop_token& stop)
{
    constexpr int mostTries = 3;
    for (int tries = 1;; ++tries) {
        models::HttpOutcome reply = models::fetch(call, QDeadlineTimer(10s), stop);
        const bool isBusy = reply.head.status == 429 || reply.head.status >= 500;
        const auto wait = isBusy ? reply.head.retryAfter() : std::nullopt;
        if (!wait || *wait > 1min || tries == mostTries || !models::pauseFor(*wait, stop))
            return reply;
    }
}

} // namespace

Delivery Endpoint::send(const QByteArray& method, const QString& path, const QJsonObject& body,
                        const std::stop_token& stop) const
{
    constexpr int alreadyThere = 409;
    const models::HttpCall call{.url = url + path,
                                .headers = headers,
                                .body = QJsonDocument(body).toJson(QJsonDocument::Compact),
                                .method = method};
    const models::HttpOutcome reply = fetchPatiently(call, stop);
    const int status = reply.head.status;
    if (status == 0)
        return Refusal{{Tr::tr("%1 did not answer. %2").arg(url, reply.reason).trimmed()}};
    // OTLP writes the number as a string, and some collectors do not.
    const QJsonValue rejected = QJsonDocument::fromJson(reply.body)["partialSuccess"]["rejectedSpans"];
    if (const qint64 spans = rejected.toVariant().toLongLong(); spans > 0)
        return Refusal{{Tr::tr("Spans that %1 did not take: %2.").arg(url + path, QString::number(spans))},
                       Refusal::Kind::OfSome};
    if (status / 100 == 2 || status == alreadyThere)
        return std::nullopt;
    // The reply's body is left out, because it may repeat a key.
    Refusal refusal{{Tr::tr("%1 answered with status %2.").arg(url + path, QString::number(status))}};
    if (status == 400 || status == 413 || status == 422)
        refusal.kind = Refusal::Kind::OfContent;
    else if (const auto wait = reply.head.retryAfter())
        refusal.notBefore = QDateTime::currentDateTimeUtc().addMSecs(wait->count());
    return refusal;
}

QString endingIn(QString url, const QString& ending)
{
    while (url.endsWith('/'))
        url.chop(1);
    return url.endsWith(ending) ? url : url + ending;
}

} // namespace querent::outgoing
