#include "engine/models/model.h"
#include "tests/support/fake_service.h"
#include "tests/support/test.h"

using namespace querent;
using namespace std::chrono_literals;
using test::FakeService;

class OpenAiModelTest : public QObject {
    Q_OBJECT

    static Result<QString> greet(std::chrono::milliseconds timeout = 30s, const std::stop_token& stop = {})
    {
        return (*modelNamed("openai:small:v2"))->reply({{ChatMessage::Role::User, "hello"}}, timeout, stop);
    }

private slots:
    void sendsTheChatWithTheKey()
    {
        const FakeService service({FakeService::saying("hi")});
        QCOMPARE(*greet(), "hi");
        const QByteArray request = service.requests().first();
        QVERIFY(request.startsWith("POST /v1/chat/completions "));
        QVERIFY(request.contains(QByteArray("Bearer ").append(FakeService::key)));
        QVERIFY(request.contains(R"("messages":[{"content":"hello","role":"user"}],"model":"small:v2")"));
    }

    void namesEachFailure_data()
    {
        const QByteArray quotingKey =
            QByteArray(R"({"error":{"message":"bad KEY here"}})").replace("KEY", FakeService::key);
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("cause");
        QTest::newRow("server error") << FakeService::http(500, quotingKey) << "(HTTP 500). bad [key] here";
        QTest::newRow("bad key") << FakeService::http(401, quotingKey) << "Check OPENAI_API_KEY";
        QTest::newRow("error in an array")
            << FakeService::http(429, R"([{"error":{"message":"slow down"}}])") << "slow down";
        QTest::newRow("redirect") << FakeService::http(307, "", "Location: /elsewhere\r\n") << "HTTP 307";
        QTest::newRow("cut") << FakeService::saying("{\"sql\": \"sel", "length") << "cut off";
        QTest::newRow("broken off") << FakeService::saying("hi").chopped(20) << "broke off";
        QTest::newRow("empty") << FakeService::saying(" ") << "empty";
        QTest::newRow("filtered") << FakeService::saying("", "content_filter") << "refused";
        QTest::newRow("refused") << FakeService::http(200, R"({"choices":[{"message":{"refusal":"No."}}]})")
                                 << "refused to answer. No.";
        QTest::newRow("not JSON") << FakeService::http(200, "<html>") << "malformed";
        QTest::newRow("huge") << FakeService::http(200, QByteArray(9 << 20, 'x')) << "more than 4 MB";
    }

    void namesEachFailure()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, cause);
        const FakeService service({response});
        const auto reply = greet();
        QVERIFY(!reply);
        QVERIFY2(reply.error().message.contains(cause), qPrintable(reply.error().message));
        QVERIFY(!reply.error().message.contains(FakeService::key));
        QCOMPARE(service.requests().size(), 1);
    }

    void saysWhenTheServiceIsDown()
    {
        std::optional<FakeService> service(std::in_place, QByteArrayList{""});
        const auto model = *modelNamed("openai:small");
        service.reset();
        QVERIFY(model->reply({}, 30s, {}).error().message.contains("cannot be reached"));
    }

    void givesUpOnASilentService()
    {
        const FakeService service({""});
        QCOMPARE(greet(50ms).error().kind, Error::Kind::TimedOut);
    }

    void canBeCancelled()
    {
        const FakeService service({""});
        std::stop_source stop;
        const std::jthread canceller([&] {
            while (service.requests().isEmpty())
                std::this_thread::sleep_for(1ms);
            stop.request_stop();
        });
        QCOMPARE(greet(1h, stop.get_token()).error().kind, Error::Kind::Cancelled);
    }

    void needsAKnownProviderAndItsSettings()
    {
        qunsetenv("OPENAI_API_KEY");
        qunsetenv("OPENAI_BASE_URL");
        QVERIFY(!*modelNamed("none"));
        QVERIFY(modelNamed("other:x").error().message.contains("openai:ID"));
        QVERIFY(modelNamed("openai:x").error().message.contains("OPENAI_API_KEY"));
    }
};

QUERENT_TEST(OpenAiModelTest)
#include "openai_model_test.moc"
