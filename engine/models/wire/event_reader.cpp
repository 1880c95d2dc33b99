#include "engine/models/wire/event_reader.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <utility>

namespace querent::models {
namespace {

// A message of an AWS event stream: its length, the headers' length, a checksum, headers, JSON, a checksum.
constexpr qsizetype awsPreludeBytes = 12;
constexpr qsizetype awsChecksumBytes = 4;
constexpr char awsTextHeader = 7;

/// Bedrock sends only headers of text, so reading stops at any other.
QHash<QByteArray, QByteArray> awsHeaders(QByteArrayView bytes)
{
    QHash<QByteArray, QByteArray> headers;
    while (!bytes.isEmpty()) {
        const qsizetype nameBytes = static_cast<quint8>(bytes[0]);
        const qsizetype valueStart = 1 + nameBytes + 3;
        if (bytes.size() < valueStart || bytes[1 + nameBytes] != awsTextHeader)
            break;
        const qsizetype valueBytes = qFromBigEndian<quint16>(bytes.data() + valueStart - 2);
        if (bytes.size() < valueStart + valueBytes)
            break;
        headers[bytes.sliced(1, nameBytes).toByteArray()] =
            bytes.sliced(valueStart, valueBytes).toByteArray();
        bytes = bytes.sliced(valueStart + valueBytes);
    }
    return headers;
}

} // namespace

QJsonValue objectIn(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return document.isObject() ? QJsonValue(document.object()) : document[0];
}

void EventReader::add(const QByteArray& contentType, const QByteArray& bytes)
{
    const qsizetype searched = m_form == Form::Unknown ? 0 : m_pending.size();
    m_pending += bytes;
    if (m_form == Form::Unknown)
        m_form = formOf(contentType);
    if (m_form == Form::AwsStream)
        takeAwsMessages();
    else if (m_form == Form::ServerSent || m_form == Form::JsonLines)
        takeLines(searched);
}

void EventReader::finish()
{
    if (m_form == Form::Whole)
        m_onEvent(parsed(m_pending));
    // A last event need not be closed, but half of one is a cut and not damage.
    const bool wasDamaged = m_damaged;
    if (m_form == Form::ServerSent || m_form == Form::JsonLines)
        add({}, "\n\n");
    m_damaged = wasDamaged;
}

EventReader::Form EventReader::formOf(const QByteArray& contentType) const
{
    if (contentType.contains("amazon.eventstream"))
        return Form::AwsStream;
    if (contentType.contains("ndjson"))
        return Form::JsonLines;
    const QByteArray opening = m_pending.trimmed();
    if (opening.isEmpty())
        return Form::Unknown;
    // The first letters of a comment, data, event, id and retry.
    return QByteArray(":deir").contains(opening.front()) ? Form::ServerSent : Form::Whole;
}

void EventReader::takeLines(qsizetype searchFrom)
{
    qsizetype start = 0;
    for (qsizetype end = m_pending.indexOf('\n', searchFrom); end >= 0;
         end = m_pending.indexOf('\n', start)) {
        takeLine(m_pending.sliced(start, end - start).trimmed());
        start = end + 1;
    }
    m_pending.remove(0, start);
}

void EventReader::takeLine(const QByteArray& line)
{
    if (m_form == Form::JsonLines) {
        if (!line.isEmpty())
            m_onEvent(parsed(line));
    } else if (line.startsWith("data:")) {
        m_data += line.sliced(5);
    } else if (line.isEmpty()) {
        const QByteArray data = std::exchange(m_data, {}).trimmed();
        if (data == "[DONE]")
            m_sawEndMark = true;
        else if (!data.isEmpty())
            m_onEvent(parsed(data));
    }
}

void EventReader::takeAwsMessages()
{
    while (m_pending.size() >= awsPreludeBytes && !m_damaged) {
        const qsizetype length = qFromBigEndian<quint32>(m_pending.constData());
        const qsizetype headerBytes = qFromBigEndian<quint32>(m_pending.constData() + 4);
        const qsizetype jsonBytes = length - awsPreludeBytes - headerBytes - awsChecksumBytes;
        m_damaged = jsonBytes < 0;
        if (m_damaged || m_pending.size() < length)
            return;
        const auto headers = awsHeaders(QByteArrayView(m_pending).sliced(awsPreludeBytes, headerBytes));
        const QJsonValue payload = parsed(m_pending.sliced(awsPreludeBytes + headerBytes, jsonBytes));
        m_pending.remove(0, length);
        if (headers.contains(":event-type")) {
            m_onEvent(QJsonObject{{headers[":event-type"], payload}});
        } else {
            const QJsonObject error{{"type", QString(headers[":exception-type"])},
                                    {"message", payload["message"]}};
            m_onEvent(QJsonObject{{"error", error}});
        }
    }
}

QJsonValue EventReader::parsed(const QByteArray& json)
{
    QJsonValue event = objectIn(json);
    m_damaged |= !event.isObject();
    return event;
}

} // namespace querent::models
