#include "tests/engine/models/fakes/strict.h"
#include "tests/support/fake_service.h"

namespace querent::test::strict {
namespace {

QString ollamaComplaint(const QJsonValue& body)
{
    Rules rules;
    rules.allowOnly(body, {"model", "messages", "options", "truncate", "shift", "think", "tools", "format"});
    // The real server would accept these, and silently drop the start of a long prompt.
    rules.demand(body["truncate"] == false && body["shift"] == false
                     && body["options"]["num_ctx"].toInt() > 4096,
                 "the prompt could be truncated");
    rules.demand(body["model"] != "gemma" || !body["tools"].isArray(), "gemma does not support tools");
    rules.demand(!body["format"].isString() || body["format"] == "json", "invalid format");
    for (const QJsonValue message : body["messages"].toArray()) {
        for (const QJsonValue call : message["tool_calls"].toArray())
            rules.demand(call["function"]["arguments"].isObject(), "cannot unmarshal string into arguments");
    }
    return rules.complaint;
}

QByteArray ollamaReply(const QJsonValue& body)
{
    QByteArray lines;
    const auto send = [&](const QJsonObject& message) {
        lines += text(QJsonObject{{"message", message}}) + '\n';
    };
    // A format leaves the model no way to write a call.
    if (body["tools"].isArray() && body["format"].isUndefined() && !text(body).contains("tool_name")) {
        for (const QString& table : tables) {
            const QJsonObject function{{"name", "count_rows"}, {"arguments", QJsonObject{{"table", table}}}};
            send({{"content", ""}, {"tool_calls", QJsonArray{QJsonObject{{"function", function}}}}});
        }
    } else {
        for (const QString& piece : pieces(answer))
            send({{"content", piece}});
    }
    lines +=
        R"({"message":{"content":""},"done":true,"done_reason":"stop","prompt_eval_count":30,"eval_count":7})";
    return FakeService::http(200, lines + '\n', "Content-Type: application/x-ndjson\r\n");
}

} // namespace

QByteArray ollama(const HttpRequest& request)
{
    if (request.headers["authorization"] != QByteArray("Bearer ").append(key))
        return jsonResponse(401, QJsonObject{{"error", "unauthorized"}});
    if (request.target == "/api/tags")
        return jsonResponse(200, parsed(R"({"models":[{"name":"b"},{"name":"a"}]})"));
    if (request.target != "/api/chat")
        return FakeService::http(404, "404 page not found");
    const QJsonValue body = parsed(request.body);
    const QString complaint = ollamaComplaint(body);
    return complaint.isEmpty() ? ollamaReply(body) : jsonResponse(400, QJsonObject{{"error", complaint}});
}

} // namespace querent::test::strict
