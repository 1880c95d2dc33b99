#include "engine/models/hosted/services.h"
#include "engine/models/model.h"
#include "tests/engine/models/fakes/strict.h"
#include "tests/support/environment.h"
#include "tests/support/test.h"

using namespace querent;
namespace strict = test::strict;

/// The same behaviour from every service.
class ProvidersTest : public QObject {
    Q_OBJECT

    /// The fake that the current row names, with the environment pointing at it.
    struct Connected {
        explicit Connected(const QByteArray& wrongly = {})
        {
            QFETCH(QByteArray, path);
            qputenv(qPrintable(service.addressVariable), QByteArray(server.address() + path));
            if (QByteArray(QTest::currentDataTag()).contains("signed")) {
                qputenv("AWS_REGION", "eu-west-1");
                qputenv("AWS_ACCESS_KEY_ID", strict::awsKeyId);
                qputenv("AWS_SECRET_ACCESS_KEY", QByteArray(strict::awsSecret + wrongly));
                qputenv("AWS_SESSION_TOKEN", strict::awsToken);
            } else {
                qputenv(qPrintable(service.keyVariables.first()), QByteArray(strict::key + wrongly));
            }
        }

        static QString rowModel()
        {
            QFETCH(QString, model);
            return model;
        }

        ModelReply respond(const ModelRequest& request) const
        {
            return (*modelNamed(rowModel()))->respond(request, {});
        }

        const QMap<QString, QByteArray (*)(const test::HttpRequest&)> fakes{{"anthropic", strict::anthropic},
                                                                            {"gemini", strict::gemini},
                                                                            {"bedrock", strict::bedrock},
                                                                            {"ollama", strict::ollama}};
        const ModelService& service = **modelServiceNamed(rowModel().section(':', 0, 0));
        test::LoopbackServer server{fakes.value(service.key, strict::openAi)};
        test::Environment environment{{"AWS_BEARER_TOKEN_BEDROCK", {}}};
    };

    static void addServices()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QByteArray>("path");
        // How often a first request with a schema is turned down before one gets through.
        QTest::addColumn<int>("rejections");
        QTest::addColumn<bool>("callsTools");
        const auto row = [](const char* name, const char* model, const char* path = "", int rejections = 0,
                            bool callsTools = true) {
            QTest::newRow(name) << model << QByteArray(path) << rejections << callsTools;
        };
        row("OpenAI", "openai:gpt-4o-mini", "/v1/");
        row("OpenAI, reasoning", "openai:gpt-5.5", "/v1");
        row("OpenAI, no tools", "openai:gpt-6-astra", "/v1", 0, false);
        row("Groq", "groq:openai/gpt-oss-120b", "/groq");
        row("Groq, no schemas", "groq:qwen/qwen3.6-27b", "/groq", 1);
        row("Azure", "azure:our-gpt-5", "/openai/v1/", 1);
        row("Azure, older paths", "azure:our-gpt-5", "/?api-version=2024-10-21", 1);
        row("a bare-bones server", "compatible:any", "/basic", 4, false);
        row("Anthropic", "anthropic:claude-sonnet-5");
        row("Gemini", "gemini:models/gemini-flash-latest");
        row("Bedrock", "bedrock:us.anthropic.claude-sonnet-5-v1:0");
        row("Bedrock, signed", "bedrock:arn:aws:bedrock:eu-west-1:1:inference-profile/claude-v1:0");
        row("Bedrock, a lesser model", "bedrock:meta.llama3-8b-instruct-v1:0", "", 2);
        row("Ollama", "ollama:qwen3:4b");
        row("Ollama, no tools", "ollama:gemma", "", 0, false);
    }

    static ModelRequest question()
    {
        return {.chat = {{ChatMessage::Role::System, "Reply in JSON."},
                         {ChatMessage::Role::User, "Who is “Zoë”?"}},
                .replySchema = R"({"type":"object","properties":{"why":{"maxLength":90,"type":"string"},)"
                               R"("sql":{"type":"string", "maxLength": 900}},"required":["why","sql"],)"
                               R"("additionalProperties":false})"};
    }

    static QString outcome(const ModelReply& reply)
    {
        return reply.failure ? reply.failure->message : reply.message.text;
    }

private slots:
    void answersAndRemembersWhatWasRejected_data() { addServices(); }

    void answersAndRemembersWhatWasRejected()
    {
        QFETCH(int, rejections);
        const Connected connected;
        ModelRequest request = question();
        QString heard;
        request.onText = [&](const QString& text) { heard = text; };
        const ModelReply reply = connected.respond(request);
        QCOMPARE(outcome(reply), strict::answer);
        QCOMPARE(heard, strict::answer);
        QCOMPARE(reply.usage.input, 30);
        QCOMPARE(reply.usage.output, 7);
        QCOMPARE(connected.server.requests().size(), rejections + 1);
        QCOMPARE(reply.sent, connected.server.requests().last().body);
        QVERIFY(reply.sent.contains("Reply in JSON.") && reply.sent.contains("Who is “Zoë”?"));
        const QByteArray first = connected.server.requests().first().body;
        QVERIFY(first.contains("why") && first.indexOf("why") < first.indexOf("sql"));

        QCOMPARE(outcome(connected.respond(request)), strict::answer);
        QCOMPARE(connected.server.requests().size(), rejections + 2);
    }

    void callsToolsOrAnswersWithout_data() { addServices(); }

    void callsToolsOrAnswersWithout()
    {
        QFETCH(bool, callsTools);
        const Connected connected;
        ModelRequest request = question();
        request.tools = {{"count_rows", "Counts rows.", {{"type", "object"}, {"properties", QJsonObject()}}}};
        const ModelReply first = connected.respond(request);
        QCOMPARE(outcome(first), callsTools ? QString() : strict::answer);
        if (!callsTools)
            return;
        request.chat.push_back(first.message);
        QStringList tables;
        for (const ToolCall& call : first.message.toolCalls) {
            QCOMPARE(call.name, "count_rows");
            tables << call.arguments["table"].toString();
            request.chat.push_back(ChatMessage::toolResult(call, tables.size() == 1 ? "4711 rows" : ""));
        }
        QCOMPARE(tables, strict::tables);
        const ModelReply second = connected.respond(request);
        QCOMPARE(outcome(second), strict::answer);
        QVERIFY(second.sent.contains("4711 rows"));

        request.tools.clear();
        const ModelReply closing = connected.respond(request);
        QCOMPARE(outcome(closing), strict::answer);
        QVERIFY(closing.sent.contains("4711 rows"));
    }

    void namesAWrongKey_data() { addServices(); }

    void namesAWrongKey()
    {
        const Connected connected("-wrong");
        const ModelReply reply = connected.respond(question());
        QVERIFY(reply.failure);
        QCOMPARE(reply.failure->kind, ModelFailure::Kind::Denied);
        QVERIFY(reply.failure->message.contains(statusOf(connected.service).keyVariable));
        QCOMPARE(connected.server.requests().size(), 1);
        QVERIFY(!listModels(connected.service, {}));
    }

    void listsModels_data() { addServices(); }

    void listsModels()
    {
        const Connected connected;
        const auto ids = listModels(connected.service, {});
        QCOMPARE(ids ? ids->join(' ') : ids.error().message, "a b");
    }

    void isHostedAndIsNeverWarmed_data() { addServices(); }

    void isHostedAndIsNeverWarmed()
    {
        const Connected connected;
        const auto model = *modelNamed(Connected::rowModel());
        model->warmUp(question().chat, {});
        QVERIFY(!model->traits().local);
        QVERIFY(connected.server.requests().isEmpty());
    }
};

QUERENT_TEST(ProvidersTest)
#include "providers_test.moc"
