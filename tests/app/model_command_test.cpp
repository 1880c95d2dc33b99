#include "tests/app/program.h"
#include "tests/support/fake_service.h"
#include "tests/support/private_keychain.h"
#include "tests/support/processes.h"
#include "tests/support/tiny_model.h"

#include <QDirIterator>

#include <csignal>

using namespace querent::test;

class ModelCommandTest : public QObject {
    Q_OBJECT

    /// The program, with settings and models of its own.
    struct FreshProgram : Program {
        Environment environment{{"QUERENT_HOME", scratch.path("home").toUtf8()},
                                {"QUERENT_MODELS", scratch.path("models").toUtf8()},
                                {"QUERENT_COMPATIBLE_URL", {}},
                                {"QUERENT_COMPATIBLE_KEY", {}}};

        bool anyFileHolds(const QByteArray& text) const
        {
            for (QDirIterator files(scratch.path(), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                    return true;
            }
            return false;
        }
    };

private slots:
    void listsWhatCanBeHad()
    {
        const FakeService service({FakeService::http(200, R"({"data":[{"id":"small"}]})")});
        const FreshProgram program;
        const Finished all = program.run({"model", "list"});
        QCOMPARE(all.status, 0);
        for (const char* part :
             {"qwen2.5-coder-1.5b", "1.1 GB", "Apache-2.0", "OPENAI_API_KEY", "SQL:    none"})
            VERIFY_HOLDS(all.output, part);
        QVERIFY(!all.output.contains(FakeService::key) && service.requests().isEmpty());
        QCOMPARE(program.run({"model", "list", "openai"}).output, "openai:small\n");
        QCOMPARE(program.run({"model", "use"}).status, 2);
    }

    void givesTheSizeBeforeADownloadAndSaysWhyItFailed()
    {
        const LoopbackServer hub([](const HttpRequest&) { return FakeService::http(403, ""); });
        const Environment environment{{"HF_ENDPOINT", hub.address()}};
        const Finished done = FreshProgram().run({"model", "pull"});
        QCOMPARE(done.status, 1);
        QVERIFY(done.errors.startsWith("Qwen2.5-Coder 1.5B (Apache-2.0): 1.1 GB to download"));
        VERIFY_HOLDS(done.errors, "HTTP 403");
    }

    void theStoredModelAnswersWithoutBeingNamed()
    {
        const FakeService service({FakeService::writing("select sum(amount) as total from sales")});
        const FreshProgram program;
        const QStringList ask{"ask", "sales.csv", "--no-planner", "--json", "-q", "total amount"};
        QCOMPARE(program.run(ask).status, 1);
        QVERIFY(service.requests().isEmpty());
        VERIFY_HOLDS(program.run({"model", "use", "openai:small"}).output, "SQL:    openai:small");
        QCOMPARE(program.run(ask).json()["rows"][0]["total"], 42);
    }

    void checksEachModelInUse()
    {
        const FakeService service({FakeService::http(401, "")});
        const FreshProgram program;
        QCOMPARE(program.run({"model", "check"}).status, 1);
        const Finished done = program.run({"model", "check", tinyModel() + ",openai:small"});
        QCOMPARE(done.status, 1);
        VERIFY_HOLDS(done.output, ".gguf  Answered in");
        VERIFY_HOLDS(done.output, "Check OPENAI_API_KEY");
    }

    void leavesNoServerBehindWhenKilled()
    {
        const FreshProgram program;
        QProcess process;
        program.start(process, {"model", "check", tinyModel()});
        int server = 0;
        while ((server = modelServerOf(process.processId())) == 0)
            QVERIFY(!process.waitForFinished(5));
        // Frozen, it cannot notice anything and leave of its own accord.
        kill(server, SIGSTOP);
        process.kill();
        process.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(server), 30'000);
    }

    void keepsAKeyInTheKeychainForOneHost()
    {
        const auto agree = [](const HttpRequest&) { return FakeService::saying("{}"); };
        const LoopbackServer own(agree);
        const LoopbackServer other(agree);
        const PrivateKeychain keychain;
        const FreshProgram program;
        const auto keyHeardBy = [&](const LoopbackServer& server) {
            const Finished done = program.run({"model", "check", "compatible:m"});
            return done.status == 0 ? server.requests().last().headers["authorization"] : done.output;
        };
        QCOMPARE(program.run({"model", "connect", "compatible", own.address()}).status, 0);
        QCOMPARE(program.run({"model", "key", "compatible"}, "stored-secret\n").errors, "");
        QCOMPARE(keyHeardBy(own), "Bearer stored-secret");
        QVERIFY(!program.anyFileHolds("stored-secret"));

        qputenv("QUERENT_COMPATIBLE_URL", other.address());
        QCOMPARE(keyHeardBy(other), "");
        qunsetenv("QUERENT_COMPATIBLE_URL");
        QCOMPARE(program.run({"model", "key", "compatible", "--forget"}).status, 0);
        QCOMPARE(keyHeardBy(own), "");
    }

    void storesNoKeyWhereThereIsNoKeychain()
    {
        const FreshProgram program;
        const Environment environment{
            {"DBUS_SESSION_BUS_ADDRESS", "unix:path=" + program.scratch.path("no-bus").toUtf8()},
            {"XDG_CONFIG_HOME", program.scratch.path().toUtf8()}};
        const Finished done = program.run({"model", "key", "groq"}, "stored-secret\n");
        QCOMPARE(done.status, 1);
        VERIFY_HOLDS(done.errors, "keychain is missing or locked");
        VERIFY_HOLDS(done.errors, "GROQ_API_KEY");
        QVERIFY(!program.anyFileHolds("stored-secret"));
    }
};

QUERENT_TEST(ModelCommandTest)
#include "model_command_test.moc"
