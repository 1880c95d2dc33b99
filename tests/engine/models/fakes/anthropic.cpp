#include "tests/engine/models/fakes/strict.h"

namespace querent::test::strict {
namespace {

QByteArray anthropicError(int status, const QString& message)
{
    const QJsonObject error{{"type", "invalid_request_error"}, {"message", message}};
    return jsonResponse(status, QJsonObject{{"type", "error"}, {"error", error}});
}

QString anthropicComplaint(const HttpRequest& request, const QJsonValue& body)
{
    Rules rules;
    rules.demand(request.headers["anthropic-version"] == "2023-06-01",
                 "anthropic-version: header is required");
    rules.allowOnly(body, {"model", "max_tokens", "messages", "system", "stream", "tools", "output_config"});
    rules.demand(body["model"].isString() && body["max_tokens"].toInt() > 0, "max_tokens: Field required");
    rules.demandTurns(body["messages"].toArray(), "assistant");
    for (const QJsonValue tool : body["tools"].toArray())
        rules.demand(tool["input_schema"]["type"] == "object", "input_schema: Field required");
    if (const QJsonValue format = body["output_config"]["format"]; format.isObject()) {
        rules.demandStrict(format["schema"]);
        rules.demandNoBounds(format["schema"]);
    }
    QStringList unanswered;
    for (const QJsonValue message : body["messages"].toArray()) {
        for (const QJsonValue block : message["content"].toArray()) {
            rules.demand(block["text"] != "", "text content blocks must be non-empty");
            if (block["type"] == "tool_result")
                rules.demand(unanswered.removeOne(block["tool_use_id"].toString()), "unexpected tool_use_id");
            if (block["type"] != "tool_use")
                continue;
            const QJsonValue thought = message["content"][0];
            rules.demand(thought["signature"] == signature && thought["thinking"] == "Let me count.",
                         "thinking blocks must be passed back unmodified");
            rules.demand(block["input"].isObject() && body["tools"].isArray(), "Invalid tool_use block");
            unanswered << block["id"].toString();
        }
        rules.demand(message["role"] == "assistant" || unanswered.isEmpty(),
                     "tool_use without a tool_result");
    }
    return rules.complaint;
}

QByteArray anthropicReply(const QJsonValue& body)
{
    const bool calls = body["tools"].isArray() && !text(body).contains("tool_result");
    QJsonArray events{parsed(R"({"type":"message_start","message":{"content":[],"usage":
                                {"input_tokens":5,"cache_creation_input_tokens":15,"cache_read_input_tokens":10,"output_tokens":1}}})"),
                      parsed(R"({"type":"ping"})")};
    int index = -1;
    const auto open = [&](const QJsonObject& block) {
        events << QJsonObject{{"type", "content_block_start"}, {"index", ++index}, {"content_block", block}};
    };
    const auto extend = [&](const QString& field, const QString& whole) {
        for (const QString& piece : pieces(whole))
            events << QJsonObject{
                {"type", "content_block_delta"}, {"index", index}, {"delta", QJsonObject{{field, piece}}}};
    };
    open({{"type", "thinking"}, {"thinking", ""}});
    extend("thinking", "Let me count.");
    extend("signature", signature);
    for (const QString& table : calls ? tables : QStringList()) {
        open({{"type", "tool_use"},
              {"id", QString("toolu_" + table)},
              {"name", "count_rows"},
              {"input", QJsonObject()}});
        extend("partial_json", text(QJsonObject{{"table", table}}));
    }
    if (!calls) {
        open({{"type", "text"}, {"text", ""}});
        extend("text", answer);
    }
    events << QJsonObject{{"type", "message_delta"},
                          {"delta", QJsonObject{{"stop_reason", calls ? "tool_use" : "end_turn"}}},
                          {"usage", QJsonObject{{"output_tokens", 7}}}}
           << QJsonObject{{"type", "message_stop"}};
    return eventStream(events);
}

} // namespace

QByteArray anthropic(const HttpRequest& request)
{
    if (request.headers["x-api-key"] != key)
        return anthropicError(401, "invalid x-api-key");
    if (request.target.startsWith("/v1/models"))
        return jsonResponse(200, parsed(R"({"data":[{"id":"b"},{"id":"a"}]})"));
    if (request.target != "/v1/messages")
        return anthropicError(404, "Not found");
    const QJsonValue body = parsed(request.body);
    const QString complaint = anthropicComplaint(request, body);
    return complaint.isEmpty() ? anthropicReply(body) : anthropicError(400, complaint);
}

} // namespace querent::test::strict
