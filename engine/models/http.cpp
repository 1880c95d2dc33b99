#include "engine/models/http.h"

#include "engine/models/waiting.h"

#include <QDateTime>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace querent::models {
namespace {

QNetworkReply* send(QNetworkAccessManager& network, const HttpCall& call,
                    std::chrono::milliseconds longestSilence)
{
    QNetworkRequest request(call.url);
    for (const auto& [name, value] : call.headers)
        request.setRawHeader(name, value);
    request.setTransferTimeout(static_cast<int>(longestSilence.count()));
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         call.followsRedirects ? QNetworkRequest::NoLessSafeRedirectPolicy
                                               : QNetworkRequest::ManualRedirectPolicy);
    if (call.body.isEmpty())
        return network.get(request);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    return network.sendCustomRequest(request, call.method, call.body);
}

HttpHead headOf(const QNetworkReply& reply)
{
    HttpHead head{reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    for (const auto& [name, value] : reply.rawHeaderPairs())
        head.headers[name.toLower()] = value;
    return head;
}

HttpOutcome::End endOf(const QNetworkReply& reply, int status)
{
    using enum HttpOutcome::End;
    if (!reply.isFinished() || reply.error() == QNetworkReply::OperationCanceledError)
        return TimedOut;
    if (status == 0)
        return Unreachable;
    return status < 300 && reply.error() != QNetworkReply::NoError ? BrokenOff : Whole;
}

} // namespace

std::optional<std::chrono::milliseconds> HttpHead::retryAfter() const
{
    constexpr double longest = 86'400'000;
    QString asked = headers["retry-after"];
    const QDateTime date = QDateTime::fromString(asked.replace("GMT", "+0000"), Qt::RFC2822Date);
    bool isGiven = date.isValid();
    const double wait = isGiven ? static_cast<double>(QDateTime::currentDateTime().msecsTo(date))
                                : 1000 * asked.toDouble(&isGiven);
    if (!isGiven)
        return std::nullopt;
    return std::chrono::milliseconds(qRound64(qBound(0.0, wait, longest)));
}

QUrl urlUnder(const QUrl& base, const QString& path, const QString& query)
{
    QUrl url = base;
    QString stem = base.path(QUrl::FullyEncoded);
    while (stem.endsWith('/'))
        stem.chop(1);
    url.setPath(stem + path, QUrl::TolerantMode);
    if (!query.isEmpty())
        url.setQuery(base.hasQuery() ? base.query() + '&' + query : query);
    return url;
}

HttpOutcome exchange(const HttpCall& call, const BodyReader& read, QDeadlineTimer deadline,
                     const std::stop_token& stop, std::chrono::milliseconds longestSilence)
{
    if (stop.stop_requested())
        return {HttpOutcome::End::Cancelled};
    QEventLoop loop;
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(send(network, call, longestSilence));

    bool abandoned = false;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        abandoned = abandoned || !read(headOf(*reply), reply->readAll());
        if (abandoned)
            loop.quit();
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    if (!deadline.isForever()) {
        QTimer::singleShot(std::chrono::milliseconds(deadline.remainingTime()), Qt::PreciseTimer, &loop,
                           &QEventLoop::quit);
    }
    runUntilStopped(loop, stop);

    const HttpHead head = headOf(*reply);
    if (stop.stop_requested())
        return {HttpOutcome::End::Cancelled, head};
    return {abandoned ? HttpOutcome::End::Abandoned : endOf(*reply, head.status), head, reply->errorString()};
}

HttpOutcome fetch(const HttpCall& call, QDeadlineTimer deadline, const std::stop_token& stop)
{
    QByteArray body;
    const auto read = [&](const HttpHead&, const QByteArray& bytes) {
        return body.append(bytes).size() <= mostReplyBytes;
    };
    HttpOutcome outcome = exchange(call, read, deadline, stop);
    outcome.body = body;
    return outcome;
}

} // namespace querent::models
