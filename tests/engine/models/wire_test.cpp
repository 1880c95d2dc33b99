#include "engine/models/hosted/services.h"
#include "engine/models/model.h"
#include "engine/models/wire/event_reader.h"
#include "engine/models/wire/sigv4.h"
#include "tests/engine/models/fakes/strict.h"
#include "tests/support/environment.h"
#include "tests/support/fake_service.h"
#include "tests/support/test.h"

using namespace querent;
namespace strict = test::strict;

class WireTest : public QObject {
    Q_OBJECT

    static QByteArray awsEvent(const QByteArray& type, const QByteArray& json)
    {
        return strict::awsMessage(":event-type", type, strict::parsed(json));
    }

private slots:
    /// The expected signatures were made by botocore.
    void signsAsAwsDoes()
    {
        const QDateTime time({2026, 1, 2}, {3, 4, 5}, Qt::UTC);
        models::HttpCall post{
            QUrl("https://bedrock-runtime.eu-west-1.amazonaws.com/model/arn%3Aaws%2Fm-v1%3A0/converse"),
            {},
            R"({"a":1})"};
        signForBedrock(post, {"eu-west-1", strict::awsKeyId, strict::awsSecret, "session-token"}, time);
        QCOMPARE(post.headers["authorization"],
                 "AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/20260102/eu-west-1/bedrock/aws4_request, "
                 "SignedHeaders=host;x-amz-date;x-amz-security-token, "
                 "Signature=04582d72b7e00fd88bb5407f7b57c88c618b5beb66871724bf314b409bf6740c");
        models::HttpCall get{QUrl("https://bedrock.eu-west-1.amazonaws.com/foundation-models"
                                  "?byOutputModality=TEXT&byInferenceType=ON_DEMAND")};
        signForBedrock(get, {"eu-west-1", strict::awsKeyId, strict::awsSecret}, time);
        QCOMPARE(get.headers["authorization"].right(64),
                 "095a960d09e357cd098a2e9ecab4780bc32e9bb57f0be2b2b33a5885f6dc2808");
    }

    void readsEventsThatArriveAByteAtATime_data()
    {
        QTest::addColumn<QByteArray>("contentType");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("server-sent") << QByteArray()
                                     << QByteArray("\n: ping\r\n\r\nevent: x\ndata: {\"e\":\ndata: "
                                                   "{\"t\":\"Zo\"}}\r\n\r\ndata:{\"e\":{\"t\":\"ë\"}}");
        QTest::newRow("lines") << QByteArray("application/x-ndjson")
                               << QByteArray("{\"e\":{\"t\":\"Zo\"}}\n{\"e\":{\"t\":\"ë\"}}");
        QTest::newRow("whole, mislabelled")
            << QByteArray("text/event-stream") << QByteArray(" {\"e\":\n\n{\"t\":\"Zoë\"}}");
        QTest::newRow("AWS") << QByteArray("application/vnd.amazon.eventstream")
                             << QByteArray(awsEvent("e", R"({"t":"Zo"})") + awsEvent("e", R"({"t":"ë"})"));
    }

    void readsEventsThatArriveAByteAtATime()
    {
        QFETCH(QByteArray, contentType);
        QFETCH(QByteArray, body);
        QString text;
        models::EventReader reader([&](const QJsonValue& event) { text += event["e"]["t"].toString(); });
        for (const char byte : body)
            reader.add(contentType, QByteArray(1, byte));
        reader.finish();
        QCOMPARE(text, "Zoë");
        QVERIFY(!reader.damaged());
    }

    void namesEachServicesOwnFailures_data()
    {
        QTest::addColumn<QString>("service");
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char* name, const QString& kind, int status, const QByteArray& body) {
            const QString service = QString(name).section(':', 0, 0);
            const bool binary = !body.startsWith('{') && !body.startsWith("data");
            const QByteArray type = binary ? "Content-Type: application/vnd.amazon.eventstream\r\n" : "";
            QTest::newRow(name) << service
                                << test::FakeService::http(status, body, type + "retry-after-ms: 1\r\n")
                                << kind;
        };
        const QByteArray start = awsEvent("messageStart", "{}");
        row("anthropic: limit", "cut", 200,
            R"({"type":"message","content":[{"type":"text","text":"a"}],"stop_reason":"max_tokens"})");
        row("anthropic: refusal", "refused", 200,
            R"({"type":"message","content":[],"stop_reason":"refusal"})");
        row("anthropic: no end", "cut", 200, R"(data: {"type":"message_start","message":{}})");
        row("anthropic: overloaded", "busy", 529, R"({"type":"error","error":{"type":"overloaded_error"}})");
        row("anthropic: long", "too_long", 400,
            R"({"error":{"message":"prompt is too long: 9 tokens > 8 maximum"}})");
        row("gemini: blocked prompt", "refused", 200, R"(data: {"promptFeedback":{"blockReason":"OTHER"}})");
        row("gemini: safety", "refused", 200, R"(data: {"candidates":[{"finishReason":"SAFETY"}]})");
        row("gemini: only thought", "cut", 200, R"(data: {"candidates":[{"finishReason":"MAX_TOKENS"}]})");
        row("gemini: no parts", "empty", 200,
            R"(data: {"candidates":[{"content":{},"finishReason":"STOP"}]})");
        row("gemini: bad call", "malformed", 200,
            R"(data: {"candidates":[{"finishReason":"MALFORMED_FUNCTION_CALL"}]})");
        row("groq: error in a chunk", "busy", 200,
            R"(data: {"choices":[{"delta":{}}],"x_groq":{"error":"server over capacity"}})");
        row("bedrock: guardrail", "refused", 200,
            start + awsEvent("messageStop", R"({"stopReason":"guardrail_intervened"})"));
        row("bedrock: throttled", "busy", 200,
            start + strict::awsMessage(":exception-type", "throttlingException", QJsonObject()));
        row("bedrock: half a message", "cut", 200, start + start.first(20));
        row("bedrock: impossible lengths", "malformed", 200, start + QByteArray(40, '\0'));
        row("ollama: limit", "cut", 200, R"({"message":{"content":"a"},"done":true,"done_reason":"length"})");
        row("ollama: not pulled", "rejected", 404, R"({"error":"model 'm' not found"})");
    }

    void namesEachServicesOwnFailures()
    {
        QFETCH(QString, service);
        QFETCH(QByteArray, response);
        const test::LoopbackServer server([&](const test::HttpRequest&) { return response; });
        const ModelService& known = **modelServiceNamed(service);
        const test::Environment environment{{qPrintable(known.addressVariable), server.address()},
                                            {qPrintable(known.keyVariables.first()), strict::key}};
        const auto failure =
            (*modelNamed(service + ":m"))->respond({{{ChatMessage::Role::User, "hi"}}}, {}).failure;
        QTEST(failure ? failureKey(failure->kind) : QString(), "kind");
    }
};

QUERENT_TEST(WireTest)
#include "wire_test.moc"
