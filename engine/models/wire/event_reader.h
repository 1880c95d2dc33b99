#pragma once

#include <QJsonValue>

#include <functional>

namespace querent::models {

/// Cuts a body into JSON events as it arrives. The body's own form decides how, not what was asked for,
/// because simple services ignore a request to stream.
class EventReader {
public:
    explicit EventReader(std::function<void(const QJsonValue&)> onEvent) : m_onEvent(std::move(onEvent)) {}

    void add(const QByteArray& contentType, const QByteArray& bytes);
    void finish();

    /// Whether the body is a stream that stopped without a mark of its end.
    bool lacksEndMark() const { return m_form != Form::Unknown && m_form != Form::Whole && !m_sawEndMark; }
    /// Whether any event could not be read.
    bool damaged() const { return m_damaged; }

private:
    enum class Form { Unknown, Whole, ServerSent, JsonLines, AwsStream };

    Form formOf(const QByteArray& contentType) const;
    void takeLines(qsizetype searchFrom);
    void takeLine(const QByteArray& line);
    void takeAwsMessages();
    QJsonValue parsed(const QByteArray& json);

    std::function<void(const QJsonValue&)> m_onEvent;
    Form m_form = Form::Unknown;
    QByteArray m_pending;
    /// The data lines of a server-sent event that has not ended.
    QByteArray m_data;
    bool m_sawEndMark = false;
    bool m_damaged = false;
};

/// The JSON object in a body, which Google may wrap in an array; undefined if there is none.
QJsonValue objectIn(const QByteArray& json);

} // namespace querent::models
