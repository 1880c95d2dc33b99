#include "tests/support/fake_service.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace querent::test {
namespace {

QByteArray readRequest(QTcpSocket& socket)
{
    // The body is one JSON object, so the request is whole once that parses.
    QByteArray request;
    while (QJsonDocument::fromJson(request.mid(request.indexOf("\r\n\r\n") + 4)).isNull()
           && socket.waitForReadyRead())
        request += socket.readAll();
    return request;
}

} // namespace

FakeService::FakeService(QByteArrayList responses)
{
    std::promise<quint16> port;
    std::future<quint16> listening = port.get_future();
    m_thread = std::jthread([this, responses = std::move(responses),
                             port = std::move(port)](const std::stop_token& stop) mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port.set_value(server.serverPort());
        while (!stop.stop_requested()) {
            if (!server.waitForNewConnection(10))
                continue;
            QTcpSocket& socket = *server.nextPendingConnection();
            const QByteArray request = readRequest(socket);
            {
                const std::scoped_lock lock(m_mutex);
                m_requests << request;
            }
            const QByteArray response = responses.size() > 1 ? responses.takeFirst() : responses.first();
            if (response.isEmpty())
                continue;
            socket.write(response);
            while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(1000)) {
            }
            socket.close();
        }
    });
    qputenv("OPENAI_BASE_URL", QByteArray("http://127.0.0.1:" + QByteArray::number(listening.get()) + "/v1"));
    qputenv("OPENAI_API_KEY", key);
    qputenv("no_proxy", "127.0.0.1");
}

FakeService::~FakeService()
{
    qunsetenv("OPENAI_BASE_URL");
    qunsetenv("OPENAI_API_KEY");
}

QByteArrayList FakeService::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QByteArray FakeService::http(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " Status\r\nConnection: close\r\n" + headers
           + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray FakeService::saying(const QString& content, const QString& finishReason)
{
    const QJsonObject choice{{"message", QJsonObject{{"content", content}}}, {"finish_reason", finishReason}};
    return http(200, QJsonDocument(QJsonObject{{"choices", QJsonArray{choice}}}).toJson());
}

QByteArray FakeService::writing(const QString& sql)
{
    return saying(QJsonDocument(QJsonObject{{"sql", sql}}).toJson());
}

} // namespace querent::test
