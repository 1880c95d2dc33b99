#include "engine/writer/model_call.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace querent::writer {
namespace {

QString messageText(const ChatMessage& message)
{
    QString text = message.text;
    for (const ToolCall& call :
         message.role == ChatMessage::Role::Assistant ? message.toolCalls : std::vector<ToolCall>())
        text += '\n' + call.name + ' ' + QJsonDocument(call.arguments).toJson(QJsonDocument::Compact);
    return text;
}

} // namespace

PrivacyFilter filterFor(const Model& model, const Privacy& privacy)
{
    return {privacy, model.traits().local ? Audience::Local : Audience::Outside};
}

RecordedReply callModel(const Model& model, const ModelRequest& request, const PrivacyFilter& filter,
                        const std::stop_token& stop)
{
    QElapsedTimer clock;
    clock.start();
    const ModelReply reply = model.respond(request, stop);
    const ModelTraits traits = model.traits();
    ModelCallRecord record{.model = traits.name,
                           .local = traits.local,
                           .sawValues = filter.sharesValues(),
                           .reply = messageText(reply.message),
                           .error = reply.failure ? reply.failure->message : QString(),
                           .inputTokens = reply.usage.input,
                           .outputTokens = reply.usage.output,
                           .duration = std::chrono::microseconds(clock.nsecsElapsed() / 1000)};
    for (const ChatMessage& message : request.chat)
        record.sent.push_back({chatRoleKey(message.role), messageText(message)});
    return {reply, record};
}

} // namespace querent::writer
