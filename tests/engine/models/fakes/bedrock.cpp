#include "tests/engine/models/fakes/strict.h"
#include "tests/support/fake_service.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace querent::test::strict {
namespace {

QByteArray bedrockError(int status, const QString& message)
{
    return jsonResponse(status, QJsonObject{{"message", message}});
}

/// Works the signature out from the bytes that arrived.
bool isSigned(const HttpRequest& request)
{
    static const QRegularExpression form(
        QString(R"(^AWS4-HMAC-SHA256 Credential=%1/(\d{8}/eu-west-1/bedrock/aws4_request), )"
                R"(SignedHeaders=(host;x-amz-date\S*), Signature=(\w+)$)")
            .arg(awsKeyId));
    const QRegularExpressionMatch claim = form.match(request.headers["authorization"]);
    const auto digest = [](const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    };
    const QByteArrayList target = request.target.split('?');
    QByteArray canonical =
        request.method + '\n' + target[0].toPercentEncoding("/") + '\n' + target.value(1) + '\n';
    for (const QByteArray& name : claim.captured(2).toUtf8().split(';'))
        canonical += name + ':' + request.headers[name] + '\n';
    canonical += '\n' + claim.captured(2).toUtf8() + '\n' + digest(request.body);
    const QByteArray scope = claim.captured(1).toUtf8();
    QByteArrayList steps = scope.split('/');
    steps << QByteArray("AWS4-HMAC-SHA256\n" + request.headers["x-amz-date"] + '\n' + scope + '\n'
                        + digest(canonical));
    QByteArray code = QByteArray("AWS4").append(awsSecret);
    for (const QByteArray& step : std::as_const(steps))
        code = QMessageAuthenticationCode::hash(step, code, QCryptographicHash::Sha256);
    return code.toHex() == claim.captured(3) && request.headers["x-amz-security-token"] == awsToken;
}

QString bedrockComplaint(const QByteArray& target, const QJsonValue& body)
{
    Rules rules;
    rules.allowOnly(body, {"messages", "system", "inferenceConfig", "toolConfig", "outputConfig"});
    rules.demandTurns(body["messages"].toArray(), "assistant");
    const QJsonValue schema = body["outputConfig"]["textFormat"]["structure"]["jsonSchema"]["schema"];
    const bool hasTools = body["toolConfig"].isObject();
    if (target.contains("claude")) {
        rules.demand(!body["inferenceConfig"]["temperature"].isDouble(),
                     "`temperature` is deprecated for this model.");
        if (body["outputConfig"].isObject()) {
            rules.demandStrict(parsed(schema.toString().toUtf8()));
            rules.demandNoBounds(parsed(schema.toString().toUtf8()));
        }
    } else {
        rules.demand(body["inferenceConfig"]["maxTokens"].toInt() <= 2048,
                     "The maximum tokens you requested exceeds the model limit of 2048.");
        rules.demand(schema.isUndefined(), "This model doesn't support the outputConfig field.");
        rules.demand(!hasTools || !target.endsWith("-stream"),
                     "This model doesn't support tool use in streaming mode.");
    }
    for (const QJsonValue message : body["messages"].toArray()) {
        for (const QJsonValue block : message["content"].toArray()) {
            rules.demand(!text(block).contains(R"("text":"")"),
                         "The text field in the ContentBlock is blank.");
            if (!block["toolUse"].isObject())
                continue;
            const QJsonValue reasoning = message["content"][0]["reasoningContent"]["reasoningText"];
            rules.demand(reasoning["signature"] == signature && reasoning["text"] == "Let me count.",
                         "Expected a thinking block.");
            rules.demand(hasTools, "toolConfig must be defined when using toolUse blocks.");
        }
    }
    return rules.complaint;
}

QByteArray bedrockReply(const QJsonValue& body, bool streams)
{
    const bool calls = body["toolConfig"].isObject() && !text(body).contains("toolResult");
    const QJsonObject reasoning{{"text", "Let me count."}, {"signature", signature}};
    QJsonArray blocks;
    QByteArray stream = awsMessage(":event-type", "messageStart", QJsonObject{{"role", "assistant"}});
    const auto send = [&](const QByteArray& type, const QString& part, const QJsonObject& piece) {
        stream +=
            awsMessage(":event-type", type, QJsonObject{{"contentBlockIndex", blocks.size()}, {part, piece}});
    };
    for (const QString& field : reasoning.keys())
        send("contentBlockDelta", "delta", {{"reasoningContent", QJsonObject{{field, reasoning[field]}}}});
    blocks << QJsonObject{{"reasoningContent", QJsonObject{{"reasoningText", reasoning}}}};
    for (const QString& table : calls ? tables : QStringList()) {
        QJsonObject use{{"toolUseId", table}, {"name", "count_rows"}};
        send("contentBlockStart", "start", {{"toolUse", use}});
        use["input"] = QJsonObject{{"table", table}};
        for (const QString& piece : pieces(text(use.value("input"))))
            send("contentBlockDelta", "delta", {{"toolUse", QJsonObject{{"input", piece}}}});
        blocks << QJsonObject{{"toolUse", use}};
    }
    if (!calls) {
        for (const QString& piece : pieces(answer))
            send("contentBlockDelta", "delta", {{"text", piece}});
        blocks << QJsonObject{{"text", answer}};
    }
    const QJsonObject rest{{"stopReason", calls ? "tool_use" : "end_turn"},
                           {"usage", parsed(R"({"inputTokens":30,"outputTokens":7})")},
                           {"output", QJsonObject{{"message", QJsonObject{{"content", blocks}}}}}};
    if (!streams)
        return jsonResponse(200, rest);
    stream += awsMessage(":event-type", "messageStop", QJsonObject{{"stopReason", rest["stopReason"]}});
    stream += awsMessage(":event-type", "metadata", QJsonObject{{"usage", rest["usage"]}});
    return FakeService::http(200, stream, "Content-Type: application/vnd.amazon.eventstream\r\n");
}

} // namespace

QByteArray bedrock(const HttpRequest& request)
{
    if (request.headers["authorization"] != QByteArray("Bearer ").append(key) && !isSigned(request))
        return bedrockError(403, "The request signature we calculated does not match.");
    if (request.target.startsWith("/foundation-models"))
        return jsonResponse(200, parsed(R"({"modelSummaries":[{"modelId":"b"}]})"));
    if (request.target.startsWith("/inference-profiles"))
        return jsonResponse(200, parsed(R"({"inferenceProfileSummaries":[{"inferenceProfileId":"a"}]})"));
    static const QRegularExpression route("^/model/[^/:]+/converse(-stream)?$");
    if (!route.match(request.target).hasMatch())
        return bedrockError(404, "Unknown operation.");
    const QJsonValue body = parsed(request.body);
    const QString complaint = bedrockComplaint(request.target, body);
    return complaint.isEmpty() ? bedrockReply(body, request.target.endsWith("-stream"))
                               : bedrockError(400, complaint);
}

} // namespace querent::test::strict
