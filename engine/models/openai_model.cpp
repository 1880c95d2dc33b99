#include "engine/models/openai_model.h"

#include "engine/core/tr.h"
#include "engine/models/http_post.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace querent {
namespace {

constexpr qsizetype longestQuote = 300;
/// Local servers take placeholders such as "x" for a key; hiding those would garble the reply.
constexpr qsizetype shortestSecret = 8;

class OpenAiModel : public Model {
public:
    OpenAiModel(QString id, QUrl endpoint, QString key)
        : m_id(std::move(id)), m_endpoint(std::move(endpoint)), m_key(std::move(key))
    {
    }

    ModelTraits traits() const override { return {.name = "openai:" + m_id, .contextTokens = 128'000}; }

    ModelReply respond(const ModelRequest& request, const std::stop_token& stop) const override
    {
        using enum ModelFailure::Kind;
        const auto text = textFor(request.chat, request.timeout, stop);
        if (text)
            return {.message = {ChatMessage::Role::Assistant, *text}, .sent = bodyFor(request.chat)};
        const auto kind = text.error().kind == Error::Kind::TimedOut ? TimedOut : Rejected;
        return {.failure = ModelFailure{stop.stop_requested() ? Cancelled : kind, text.error().message}};
    }

private:
    Result<QString> textFor(const Chat& chat, std::chrono::milliseconds timeout,
                            const std::stop_token& stop) const
    {
        QNetworkRequest request(m_endpoint);
        if (!m_key.isEmpty())
            request.setRawHeader("Authorization", "Bearer " + m_key.toUtf8());
        const auto reply = postJson(request, bodyFor(chat), timeout, stop);
        if (!reply)
            return reply.error();
        const QJsonDocument document = QJsonDocument::fromJson(reply->body);
        const QJsonObject body = document.isArray() ? document[0].toObject() : document.object();
        if (reply->status != 200 || body["error"].isObject())
            return serviceError(reply->status, body["error"]);
        return messageIn(body["choices"][0]);
    }

    QByteArray bodyFor(const Chat& chat) const
    {
        QJsonArray messages;
        for (const ChatMessage& message : chat)
            messages << QJsonObject{{"role", chatRoleKey(message.role)}, {"content", message.text}};
        // No temperature or token limit: services disagree on their names, and some reject them.
        const QJsonObject body{{"model", m_id},
                               {"messages", messages},
                               {"response_format", QJsonObject{{"type", "json_object"}}}};
        return QJsonDocument(body).toJson(QJsonDocument::Compact);
    }

    QString withoutKey(const QJsonValue& text) const
    {
        return m_key.size() < shortestSecret ? text.toString() : text.toString().replace(m_key, "[key]");
    }

    Error serviceError(int status, const QJsonValue& error) const
    {
        // What a service says about a bad key often quotes part of it.
        if (status == 401 || status == 403)
            return {Tr::tr("The model service refused access (HTTP %1). Check OPENAI_API_KEY.").arg(status)};
        const QString detail = withoutKey(error.isObject() ? error["message"] : error).left(longestQuote);
        return {
            Tr::tr("The model service reported an error (HTTP %1). %2").arg(status).arg(detail).trimmed()};
    }

    Result<QString> messageIn(const QJsonValue& choice) const
    {
        const QJsonValue message = choice["message"];
        const QString ending = choice["finish_reason"].toString();
        const QString refusal = withoutKey(message["refusal"]).left(longestQuote);
        const QString content = withoutKey(message["content"]);
        if (ending == "content_filter" || !refusal.isEmpty())
            return Error{Tr::tr("The model refused to answer. %1").arg(refusal).trimmed()};
        if (!message.isObject())
            return Error{Tr::tr("The model service's reply is malformed: it is not a chat completion.")};
        if (ending == "length")
            return Error{Tr::tr("The model's reply was cut off at its length limit.")};
        if (content.trimmed().isEmpty())
            return Error{Tr::tr("The model's reply was empty.")};
        return content;
    }

    QString m_id;
    QUrl m_endpoint;
    QString m_key;
};

} // namespace

Result<std::shared_ptr<const Model>> openAiModel(const QString& id)
{
    const QString key = qEnvironmentVariable("OPENAI_API_KEY").trimmed();
    const QString base = qEnvironmentVariable("OPENAI_BASE_URL").trimmed();
    if (key.isEmpty() && base.isEmpty())
        return Error{Tr::tr("Set OPENAI_API_KEY, or OPENAI_BASE_URL for a service that needs no key.")};
    if (std::ranges::any_of(key, [](QChar letter) { return !letter.isPrint(); }))
        return Error{Tr::tr("OPENAI_API_KEY holds a line break or another control character.")};
    QUrl endpoint =
        QUrl(base.isEmpty() ? "https://api.openai.com/v1" : base).adjusted(QUrl::StripTrailingSlash);
    if (endpoint.host().isEmpty() || (endpoint.scheme() != "https" && endpoint.scheme() != "http"))
        return Error{Tr::tr("OPENAI_BASE_URL must be an http:// or https:// address.")};
    endpoint.setPath((endpoint.path() == "/" ? QString() : endpoint.path()) + "/chat/completions");
    return std::shared_ptr<const Model>(std::make_shared<OpenAiModel>(id, endpoint, key));
}

} // namespace querent
