#include "tests/engine/models/fakes/strict.h"

namespace querent::test::strict {
namespace {

QByteArray openAiError(int status, const QString& message)
{
    return jsonResponse(
        status, QJsonObject{{"error", QJsonObject{{"message", message}, {"type", "invalid_request_error"}}}});
}

void checkOpenAiMessages(const QJsonArray& messages, Rules& rules)
{
    QStringList unanswered;
    for (const QJsonValue message : messages) {
        rules.allowOnly(message, {"role", "content", "tool_calls", "tool_call_id"});
        if (message["role"] == "tool")
            rules.demand(unanswered.removeOne(message["tool_call_id"].toString()), "Unknown tool_call_id.");
        else
            rules.demand(unanswered.isEmpty(), "Each call must be followed by its result.");
        for (const QJsonValue call : message["tool_calls"].toArray()) {
            rules.demand(call["type"] == "function" && call["function"]["arguments"].isString(),
                         "Invalid tool_calls.");
            unanswered << call["id"].toString();
        }
    }
}

QString openAiComplaint(const QByteArray& target, const QString& model, const QJsonValue& body)
{
    Rules rules;
    if (target.startsWith("/basic"))
        rules.allowOnly(body, {"model", "messages", "temperature"});
    rules.allowOnly(body, {"model", "messages", "temperature", "seed", "max_completion_tokens", "stream",
                           "stream_options", "tools", "response_format", "reasoning_effort"});
    checkOpenAiMessages(body["messages"].toArray(), rules);
    rules.demand(body["stream"].toBool() || !body["stream_options"].isObject(),
                 "stream_options needs stream.");
    const bool hasTools = body["tools"].isArray();
    const QJsonValue format = body["response_format"];
    if (format["type"] == "json_schema") {
        rules.demandStrict(format["json_schema"]["schema"]);
        rules.demand(format["json_schema"]["name"].isString(), "Missing json_schema.name.");
        rules.demand(!model.startsWith("qwen/"),
                     "This model does not support response format `json_schema`.");
        rules.demand(!target.startsWith("/groq") || !(hasTools || body["stream"].toBool()),
                     "json_schema cannot be combined with tools or streaming.");
    }
    if (model.contains("gpt-5") || model.contains("gpt-6")) {
        rules.demand(body["temperature"].toDouble(1) == 1, "'temperature' supports only the default (1).");
        rules.demand(!hasTools || model != "gpt-6-astra",
                     "Function tools need /v1/responses for this model.");
        rules.demand(!hasTools || body["reasoning_effort"] == "none",
                     "Function tools with reasoning_effort are not supported.");
    }
    return rules.complaint;
}

QByteArray openAiReply(const QJsonValue& body)
{
    const bool calls = body["tools"].isArray() && body["messages"].toArray().last()["role"] != "tool";
    const QJsonValue usage = parsed(R"({"prompt_tokens":30,"completion_tokens":7})");
    const auto chunk = [](const QString& part, const QJsonObject& message, const QJsonValue& ending) {
        return QJsonObject{{"choices", QJsonArray{QJsonObject{{part, message}, {"finish_reason", ending}}}}};
    };
    QJsonArray whole;
    QJsonArray events;
    for (int index = 0; calls && index < tables.size(); ++index) {
        const QString arguments = text(QJsonObject{{"table", tables[index]}});
        QJsonObject call{{"id", QString("call_%1").arg(index)},
                         {"function", QJsonObject{{"name", "count_rows"}, {"arguments", arguments}}}};
        whole << call;
        call["function"] = QJsonObject{{"name", "count_rows"}};
        call["index"] = index;
        events << chunk("delta", {{"tool_calls", QJsonArray{call}}}, {});
        for (const QString& piece : pieces(arguments)) {
            const QJsonObject more{{"index", index}, {"function", QJsonObject{{"arguments", piece}}}};
            events << chunk("delta", {{"tool_calls", QJsonArray{more}}}, {});
        }
    }
    const QString ending = calls ? "tool_calls" : "stop";
    if (!body["stream"].toBool()) {
        QJsonObject reply =
            chunk("message", {{"content", calls ? QJsonValue() : answer}, {"tool_calls", whole}}, ending);
        reply["usage"] = usage;
        return jsonResponse(200, reply);
    }
    for (const QString& piece : calls ? QStringList() : pieces(answer))
        events << chunk("delta", {{"content", piece}}, {});
    events << chunk("delta", {}, ending);
    if (body["stream_options"]["include_usage"].toBool())
        events << QJsonObject{{"choices", QJsonArray()}, {"usage", usage}};
    return eventStream(events, "data: [DONE]\n\n");
}

} // namespace

QByteArray openAi(const HttpRequest& request)
{
    const bool azure = request.target.startsWith("/openai");
    if (azure ? request.headers["api-key"] != key
              : request.headers["authorization"] != QByteArray("Bearer ").append(key))
        return openAiError(401, "Incorrect API key provided.");
    const QByteArrayList stems{"/v1", "/groq", "/basic", "/openai/v1"};
    const bool olderList = request.target == "/openai/models?api-version=2024-10-21";
    if (request.method == "GET"
        && (olderList || stems.contains(QByteArray(request.target).replace("/models", ""))))
        return jsonResponse(200, parsed(R"({"data":[{"id":"b"},{"id":"a"}]})"));
    if (!stems.contains(QByteArray(request.target).replace("/chat/completions", ""))
        && request.target != "/openai/deployments/our-gpt-5/chat/completions?api-version=2024-10-21")
        return openAiError(404, "Resource not found.");
    const QJsonValue body = parsed(request.body);
    const QString complaint = openAiComplaint(request.target, body["model"].toString(), body);
    return complaint.isEmpty() ? openAiReply(body) : openAiError(400, complaint);
}

} // namespace querent::test::strict
