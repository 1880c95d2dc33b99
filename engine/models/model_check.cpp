#include "engine/models/model_check.h"

#include "engine/core/tr.h"

#include <QElapsedTimer>

namespace querent {

QString ModelCheck::summary() const
{
    if (failure)
        return failure->message;
    return Tr::tr("Answered in %1 s.").arg(std::chrono::duration<double>(elapsed).count(), 0, 'f', 1);
}

ModelCheck checkModel(const Model& model, const std::stop_token& stop)
{
    const ModelRequest request{
        .chat = {{ChatMessage::Role::User, R"(Reply with this JSON and nothing else: {"ready": true})"}},
        .replySchema = R"({"type":"object","properties":{"ready":{"type":"boolean"}},)"
                       R"("required":["ready"],"additionalProperties":false})",
        .mostTokens = 64};
    QElapsedTimer clock;
    clock.start();
    const ModelReply reply = model.respond(request, stop);
    return {std::chrono::milliseconds(clock.elapsed()), reply.usage, reply.failure};
}

} // namespace querent
