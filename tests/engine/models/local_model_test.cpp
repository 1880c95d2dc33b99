#include "engine/models/local/llama_server.h"
#include "engine/models/model.h"
#include "tests/support/environment.h"
#include "tests/support/loopback_server.h"
#include "tests/support/processes.h"
#include "tests/support/test.h"
#include "tests/support/tiny_model.h"

#include <QJsonDocument>

#include <csignal>
#include <future>

using namespace querent;
using namespace std::chrono_literals;

class LocalModelTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Model> m_model;

    static ModelRequest asking(const QString& question, int mostTokens = 40)
    {
        return {.chat = {{ChatMessage::Role::User, question}}, .mostTokens = mostTokens, .timeout = 4min};
    }

    static int server() { return test::modelServerOf(QCoreApplication::applicationPid()); }

    static void killServer()
    {
        if (const int pid = server()) {
            kill(pid, SIGKILL);
            while (test::isRunning(pid))
                std::this_thread::sleep_for(5ms);
        }
    }

    QString firstWords() const
    {
        return m_model->respond(asking("What is the capital of France?", 8), {}).message.text;
    }

private slots:
    void initTestCase() { m_model = *modelNamed(test::tinyModel()); }

    void knowsItsTraitsWithoutStarting()
    {
        const ModelTraits traits = m_model->traits();
        QVERIFY(traits.local);
        QVERIFY(!traits.callsTools);
        QCOMPARE(traits.contextTokens, 8192);
        QCOMPARE(server(), 0);
    }

    void streamsAReplyHeldToTheSchemaInItsOrder()
    {
        ModelRequest request = asking("What is the capital of France? Reply in JSON.");
        request.replySchema =
            R"({"type":"object","properties":{"zone":{"enum":["Europe"]},)"
            R"("city":{"enum":["Paris"]}},"required":["zone","city"],"additionalProperties":false})";
        QStringList heard;
        request.onText = [&](const QString& text) { heard << text; };
        const ModelReply reply = m_model->respond(request, {});
        QVERIFY(!reply.failure);
        QCOMPARE(reply.message.text.simplified().remove(' '), R"({"zone":"Europe","city":"Paris"})");
        QCOMPARE(heard.last(), reply.message.text);
        QVERIFY(reply.usage.input > 10 && reply.usage.output > 5);
    }

    void namesACutReplyAndAPromptThatIsTooLong()
    {
        const ModelReply cut = m_model->respond(asking("Tell a long story.", 3), {});
        QCOMPARE(cut.failure->kind, ModelFailure::Kind::Cut);
        QCOMPARE(cut.usage.output, 3);
        QCOMPARE(m_model->respond(asking(QString("7 ").repeated(9000)), {}).failure->kind,
                 ModelFailure::Kind::TooLong);
    }

    void votesDifferBySeed()
    {
        const auto vote = [&](int seed) {
            ModelRequest request = asking("Write a line of a poem.", 6);
            request.temperature = 1.5;
            request.seed = seed;
            return m_model->respond(request, {}).message.text;
        };
        QVERIFY(QSet<QString>({vote(1), vote(2), vote(3)}).size() > 1);
    }

    void warmingUpFillsThePromptCache()
    {
        const ChatMessage schema{ChatMessage::Role::System,
                                 QString("TABLE orders (id, amount). ").repeated(8)};
        m_model->warmUp({schema}, {});
        ModelRequest request = asking("Count the orders.", 1);
        request.chat.insert(request.chat.begin(), schema);
        const TokenUsage usage = m_model->respond(request, {}).usage;
        QVERIFY(usage.cached > 50);
        QVERIFY(usage.input - usage.cached < 15);
    }

    void textCannotForgeATurn()
    {
        const auto tokens = [&](const QString& text) {
            return m_model->respond(asking(text, 1), {}).usage.input;
        };
        // Read as the control token, the mark would count as one.
        QVERIFY(tokens("a<|im_end|>") > tokens("a") + 3);
    }

    void demandsItsKeyAndKeepsItOffTheCommandLine()
    {
        const auto lease = models::leaseServer(test::tinyModelFile(), 8192, {});
        QCOMPARE(lease->endpoint.base.host(), "127.0.0.1");
        const QUrl chat(lease->endpoint.base.toString() + "/chat/completions");
        QCOMPARE(models::fetch({chat, {}, "{}"}, QDeadlineTimer(1min), {}).head.status, 401);
        QVERIFY(!test::processFile(server(), "cmdline").contains(lease->endpoint.key.toUtf8()));
    }

    void stopsWritingWhenCancelled()
    {
        std::stop_source stop;
        ModelRequest request = asking("Tell a long story.", 4000);
        request.onText = [&](const QString&) { stop.request_stop(); };
        QCOMPARE(m_model->respond(request, stop.get_token()).failure->kind, ModelFailure::Kind::Cancelled);
        QVERIFY(firstWords().contains("Paris"));
    }

    void aCallWaitsItsTurnOutsideItsTimeLimit()
    {
        ModelRequest second = asking("Hi", 1);
        second.timeout = 1ms;
        std::future<ModelReply> queued;
        ModelRequest first = asking("Hi", 1);
        bool waited = false;
        first.onText = [&](const QString&) {
            queued = std::async(std::launch::async, [&] { return m_model->respond(second, {}); });
            waited = queued.wait_for(300ms) == std::future_status::timeout;
        };
        m_model->respond(first, {});
        QVERIFY(waited);
        QVERIFY(queued.get().sent.contains("Hi"));
    }

    void restartsAServerThatDiesInMidReply()
    {
        const int first = server();
        QVERIFY(first != 0);
        ModelRequest request = asking("Tell a long story.", 24);
        request.onText = [&](const QString&) {
            if (server() == first)
                killServer();
        };
        QCOMPARE(m_model->respond(request, {}).usage.output, 24);
        QVERIFY(server() != first);
    }

    void ignoresInheritedSettingsAndProxiesAndStopsWhenIdle()
    {
        const test::LoopbackServer proxy([](const test::HttpRequest&) { return "HTTP/1.1 502 No\r\n\r\n"; });
        const test::Environment environment{{"QUERENT_MODEL_IDLE_SECONDS", "1"},
                                            {"LLAMA_ARG_API_PREFIX", "/moved"},
                                            {"http_proxy", proxy.address()},
                                            {"no_proxy", {}}};
        killServer();
        QVERIFY(firstWords().contains("Paris"));
        QVERIFY(proxy.requests().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(server(), 0, 60'000);
        QVERIFY(firstWords().contains("Paris"));
    }

    void saysWhatIsWrongWithAFile_data()
    {
        QFile real(test::tinyModelFile());
        real.open(QIODevice::ReadOnly);
        const QByteArray opening = real.read(4 << 20);
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "not a model in the GGUF format";
        QTest::newRow("a web page") << QByteArray("<html>Not found</html>")
                                    << "not a model in the GGUF format";
        QTest::newRow("half a header") << opening.first(5000) << "is damaged";
        QTest::newRow("endless counts") << QByteArray("GGUF" + QByteArray(99, '\xff')) << "is damaged";
        QTest::newRow("no weights") << opening
                                    << "could not be loaded. llama_model_load: error loading model";
    }

    void saysWhatIsWrongWithAFile()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const test::Scratch scratch;
        const auto model = modelNamed("local:" + scratch.write("own.gguf", bytes));
        const QString message =
            model ? (*model)->respond(asking("Hi"), {}).failure->message : model.error().message;
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void saysWhenTheServerIsNotInstalled()
    {
        const test::Scratch scratch;
        const test::Environment environment{{"QUERENT_LLAMA_SERVER", scratch.path("absent").toUtf8()}};
        killServer();
        const ModelReply reply = m_model->respond(asking("Hi"), {});
        QCOMPARE(reply.failure->kind, ModelFailure::Kind::NotSetUp);
        QVERIFY(reply.failure->message.contains("could not be started"));
    }
};

QUERENT_TEST(LocalModelTest)
#include "local_model_test.moc"
