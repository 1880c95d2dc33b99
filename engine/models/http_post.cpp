#include "engine/models/http_post.h"

#include "engine/core/tr.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace querent {
namespace {

constexpr qint64 mostReplyMegabytes = 4;
constexpr qint64 mostReplyBytes = mostReplyMegabytes << 20;

} // namespace

Result<HttpReply> postJson(QNetworkRequest request, const QByteArray& json, std::chrono::milliseconds timeout,
                           const std::stop_token& stop)
{
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.post(request, json));
    reply->setReadBufferSize(mostReplyBytes);

    QEventLoop loop;
    QByteArray body;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        body += reply->read(mostReplyBytes + 1);
        if (body.size() > mostReplyBytes)
            loop.quit();
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(timeout, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const std::stop_callback onStop(
        stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();

    const QString host = request.url().host();
    if (stop.stop_requested())
        return Error{Tr::tr("Cancelled."), Error::Kind::Cancelled};
    if (body.size() > mostReplyBytes)
        return Error{
            Tr::tr("The model service at %1 sent more than %2 MB.").arg(host).arg(mostReplyMegabytes)};
    if (!reply->isFinished()) {
        return Error{Tr::tr("The model service at %1 did not answer within %2 s.")
                         .arg(host)
                         .arg(std::chrono::duration<double>(timeout).count()),
                     Error::Kind::TimedOut};
    }
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return Error{
            Tr::tr("The model service at %1 cannot be reached: %2.").arg(host, reply->errorString())};
    if (status < 300 && reply->error() != QNetworkReply::NoError)
        return Error{Tr::tr("The model service at %1 broke off its reply.").arg(host)};
    return HttpReply{status, body};
}

} // namespace querent
