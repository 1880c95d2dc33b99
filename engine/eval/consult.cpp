#include "engine/eval/consult.h"

#include "engine/eval/rules.h"
#include "engine/models/model_chain.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace querent::eval {

Result<std::shared_ptr<const Model>> firstModelOf(const QString& choice)
{
    const auto chain = modelsFor(choice, ModelJob::Sql);
    if (!chain)
        return chain.error();
    return chain->empty() ? nullptr : chain->front();
}

Result<QJsonObject> consult(const Consultation& consultation, const Task& task, QJsonObject facts)
{
    facts["question"] = consultation.golden.text;
    if (!consultation.golden.context.isEmpty())
        facts["earlier_questions"] = QJsonArray::fromStringList(consultation.golden.context);
    const Chat chat{{ChatMessage::Role::System, resourceText(task.prompt)},
                    {ChatMessage::Role::User, QJsonDocument(facts).toJson(QJsonDocument::Compact)}};
    const ModelReply reply = consultation.model.respond(
        {.chat = chat, .replySchema = task.replySchema, .timeout = consultation.timeout}, consultation.stop);
    if (reply.failure)
        return reply.failure->error();
    // Models like to put a fence or a sentence around the object.
    const QString object = '{' + reply.message.text.section('{', 1).section('}', 0, -2) + '}';
    return QJsonDocument::fromJson(object.toUtf8()).object();
}

} // namespace querent::eval
