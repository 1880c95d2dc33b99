#include "tests/engine/models/fakes/strict.h"

namespace querent::test::strict {
namespace {

QByteArray geminiError(int status, const QString& message)
{
    const QJsonObject error{{"code", status}, {"message", message}, {"status", "INVALID_ARGUMENT"}};
    return jsonResponse(status, QJsonArray{QJsonObject{{"error", error}}});
}

QString geminiComplaint(const QJsonValue& body)
{
    Rules rules;
    const QJsonValue config = body["generationConfig"];
    rules.allowOnly(body, {"contents", "systemInstruction", "generationConfig", "tools"});
    rules.allowOnly(config, {"maxOutputTokens", "responseMimeType", "responseJsonSchema"});
    rules.demandTurns(body["contents"].toArray(), "model");
    const bool wantsJson = config["responseMimeType"] == "application/json";
    rules.demand(wantsJson || !config["responseJsonSchema"].isObject(),
                 "A schema needs a mime type of JSON.");
    rules.demand(!wantsJson || !body["tools"].isArray(),
                 "Function calling with a JSON mime type is unsupported.");
    qsizetype unanswered = 0;
    for (const QJsonValue turn : body["contents"].toArray()) {
        for (const QJsonValue part : turn["parts"].toArray()) {
            rules.allowOnly(part, {"text", "functionCall", "functionResponse", "thoughtSignature"});
            if (part["functionCall"].isObject() && unanswered++ == 0)
                rules.demand(part["thoughtSignature"] == signature,
                             "The call is missing a thought_signature.");
            if (const QJsonValue result = part["functionResponse"]; result.isObject()) {
                rules.allowOnly(result, {"name", "response"});
                rules.demand(result["response"].isObject() && --unanswered >= 0,
                             "Invalid function response.");
            }
        }
        rules.demand(turn["role"] == "model" || unanswered == 0,
                     "Each call needs a response part in the next turn.");
    }
    return rules.complaint;
}

QByteArray geminiReply(const QJsonValue& body)
{
    QJsonArray parts{QJsonObject{{"text", "Let me count."}, {"thought", true}}};
    if (body["tools"].isArray() && !text(body).contains("functionResponse")) {
        for (const QString& table : tables) {
            QJsonObject part{{"functionCall",
                              QJsonObject{{"name", "count_rows"}, {"args", QJsonObject{{"table", table}}}}}};
            if (table == tables.first())
                part["thoughtSignature"] = signature;
            parts << part;
        }
    } else {
        for (const QString& piece : pieces(answer))
            parts << QJsonObject{{"text", piece}};
    }
    QJsonArray events;
    for (const QJsonValue part : std::as_const(parts))
        events << QJsonObject{
            {"candidates", QJsonArray{QJsonObject{{"content", QJsonObject{{"parts", QJsonArray{part}}}}}}}};
    events << parsed(R"({"candidates":[{"finishReason":"STOP"}],
                         "usageMetadata":{"promptTokenCount":30,"candidatesTokenCount":4,"thoughtsTokenCount":3}})");
    return eventStream(events);
}

} // namespace

QByteArray gemini(const HttpRequest& request)
{
    if (request.headers["x-goog-api-key"] != key)
        return geminiError(400, "API key not valid. Please pass a valid API key.");
    if (request.target.startsWith("/v1beta/models?")) {
        return jsonResponse(200, parsed(R"({"models":[
            {"name":"models/b","supportedGenerationMethods":["generateContent"]},
            {"name":"models/embedder","supportedGenerationMethods":["embedContent"]},
            {"name":"models/a","supportedGenerationMethods":["generateContent"]}]})"));
    }
    if (request.target != "/v1beta/models/gemini-flash-latest:streamGenerateContent?alt=sse")
        return geminiError(404, "Not found.");
    const QJsonValue body = parsed(request.body);
    const QString complaint = geminiComplaint(body);
    return complaint.isEmpty() ? geminiReply(body) : geminiError(400, complaint);
}

} // namespace querent::test::strict
