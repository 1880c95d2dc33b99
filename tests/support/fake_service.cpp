#include "tests/support/fake_service.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace querent::test {

FakeService::FakeService(QByteArrayList responses)
    : m_server([responses = std::move(responses)](const HttpRequest&) mutable {
          return responses.size() > 1 ? responses.takeFirst() : responses.first();
      })
{
    qputenv("OPENAI_BASE_URL", QByteArray(m_server.address() + "/v1"));
    qputenv("OPENAI_API_KEY", key);
}

FakeService::~FakeService()
{
    qunsetenv("OPENAI_BASE_URL");
    qunsetenv("OPENAI_API_KEY");
}

QByteArrayList FakeService::requests() const
{
    QByteArrayList raw;
    for (const HttpRequest& request : m_server.requests())
        raw << request.raw;
    return raw;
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

QByteArray FakeService::calling(const QString& tool, const QString& argumentsJson)
{
    const QJsonObject function{{"name", tool}, {"arguments", argumentsJson}};
    const QJsonArray calls{QJsonObject{{"id", "call_1"}, {"type", "function"}, {"function", function}}};
    const QJsonObject choice{{"message", QJsonObject{{"tool_calls", calls}}},
                             {"finish_reason", "tool_calls"}};
    return http(200, QJsonDocument(QJsonObject{{"choices", QJsonArray{choice}}}).toJson());
}

} // namespace querent::test
