#include "tests/engine/models/fakes/strict.h"

#include "tests/support/fake_service.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>

namespace querent::test::strict {

void Rules::demand(bool kept, const QString& otherwise)
{
    if (!kept && complaint.isEmpty())
        complaint = otherwise;
}

void Rules::allowOnly(const QJsonValue& object, const QStringList& keys)
{
    for (const QString& given : object.toObject().keys())
        demand(keys.contains(given), "Unrecognized request argument supplied: " + given);
}

void Rules::demandStrict(const QJsonValue& schema)
{
    demand(schema.isObject(), "Invalid schema: not an object.");
    if (schema["type"] != "object")
        return;
    demand(schema["additionalProperties"] == false, "Invalid schema: additionalProperties must be false.");
    for (const QString& name : schema["properties"].toObject().keys()) {
        demand(schema["required"].toArray().contains(name),
               "Invalid schema: every property must be required.");
        demandStrict(schema["properties"][name]);
    }
}

void Rules::demandNoBounds(const QJsonValue& schema)
{
    for (const char* bound : {"maxLength", "minimum", "maximum", "maxItems"})
        demand(!text(schema).contains(bound), QString("Invalid schema: %1 is not supported.").arg(bound));
}

void Rules::demandTurns(const QJsonArray& turns, const QString& assistantRole)
{
    demand(turns.size() % 2 == 1, "The conversation must end with a user message.");
    for (int at = 0; at < turns.size(); ++at)
        demand(turns[at]["role"] == (at % 2 == 0 ? "user" : assistantRole), "Roles must alternate.");
}

QByteArray text(const QJsonValue& object)
{
    return QJsonDocument::fromVariant(object.toVariant()).toJson(QJsonDocument::Compact);
}

QJsonValue parsed(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return document.isObject() ? document.object() : QJsonValue();
}

QStringList pieces(const QString& whole)
{
    return {whole.first(5), whole.sliced(5)};
}

QByteArray jsonResponse(int status, const QJsonValue& body)
{
    return FakeService::http(status, text(body), "Content-Type: application/json\r\n");
}

QByteArray eventStream(const QJsonArray& events, const QByteArray& ending)
{
    QByteArray body = ": ping\r\n\r\n";
    for (const QJsonValue event : events) {
        if (event["type"].isString())
            body += "event: " + event["type"].toString().toUtf8() + "\r\n";
        body += "data: " + text(event) + "\r\n\r\n";
    }
    return FakeService::http(200, body + ending, "Content-Type: text/event-stream\r\n");
}

QByteArray awsMessage(const QByteArray& typeHeader, const QByteArray& type, const QJsonValue& payload)
{
    const auto header = [](const QByteArray& name, const QByteArray& value) -> QByteArray {
        return static_cast<char>(name.size()) + name + '\7' + '\0' + static_cast<char>(value.size()) + value;
    };
    const QByteArray headers = header(":content-type", "application/json") + header(typeHeader, type);
    const QByteArray json = text(payload);
    // Both checksums are left at zero.
    QByteArray prelude;
    QDataStream(&prelude, QIODevice::WriteOnly) << static_cast<quint32>(16 + headers.size() + json.size())
                                                << static_cast<quint32>(headers.size()) << 0U;
    return prelude + headers + json + QByteArray(4, '\0');
}

} // namespace querent::test::strict
