#include "tests/app/program.h"
#include "tests/support/fake_service.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <filesystem>

using namespace querent::test;

class BadInputTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhenANameIsNotUtf8()
    {
        const Program program;
        const std::filesystem::path folder = program.scratch.path().toStdString();
        std::filesystem::create_directory(folder / "d\xe9p\xf4t");
        std::filesystem::copy(folder / "sales.csv", folder / "d\xe9p\xf4t/sales.csv");
        std::filesystem::copy(folder / "sales.csv", folder / "ao\xfbt.csv");
        // Only a shell can pass such bytes on, and take them away again.
        const auto inShell = [&](const QString& script) {
            QProcess shell;
            shell.setWorkingDirectory(program.scratch.path());
            shell.start("sh", {"-c", script, programPath()});
            return Program::finish(shell);
        };
        const auto tidy = qScopeGuard([&] { inShell("rm -r ao*t.csv d*t"); });
        for (const char* script : {"$0 schema ao*t.csv", "$0 schema .", "cd d*t && $0 schema sales.csv",
                                   "$0 sql sales.csv -q 'SELECT 1' --export x$(echo ao*t.csv)"}) {
            const Finished done = inShell(script);
            QCOMPARE(done.status, 2);
            VERIFY_HOLDS(done.errors, "is not UTF-8");
        }
    }

    void namesTheCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* command, int status, const char* cause) {
            QTest::newRow(command) << QString(command) << status << QByteArray(cause);
        };
        row("schema absent.csv", 2, "absent.csv");
        row("schema empty.csv", 2, "empty");
        row("schema damaged.sqlite", 2, "damaged");
        row("ask", 2, "Name a source");
        row("ask sales.csv", 1, "question");
        row("ask sales.csv -q \" \"", 1, "question");
        row("ask sales.csv -q x --max-rows 0", 2, "--max-rows");
        row("ask sales.csv -q x --timeout soon", 2, "--timeout");
        row("ask sales.csv -q x --chart sales.csv", 2, ".png");
        row("ask sales.csv -q x --model other:x", 2, "not a service");
        row("ask sales.csv -q x --nonsense", 2, "nonsense");
        row("ask sales.csv -q \"total amount\" --no-planner", 1, "no model");
        row("ask sales.csv -q \"total amount by region\" --chart absent/chart.png", 2, "chart.png");
        row("schema sales.csv --forget", 2, "does not go with");
        row("sql sales.csv", 2, "-q");
        row("sql sales.csv -q \"selec 1\"", 1, "selec");
        row("sql sales.sqlite -q \"select amout from sales\"", 1, "amount");
        row("correct sales.csv", 2, "--forget");
        row("correct sales.csv --column absent --type text", 2, "region, year and amount");
        row("correct sales.sqlite --header-row 2", 2, "nothing to correct");
        row("glossary sales.csv --define word", 2, "word = meaning");
        row("glossary absent.csv", 2, "absent.csv");
    }

    void namesTheCauseAndChangesNothing()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, cause);
        const Program program;
        program.scratch.write("empty.csv", "");
        program.scratch.write("damaged.sqlite", program.files()["sales.sqlite"].left(100).append(5000, 'x'));
        const auto before = program.files();
        const Finished done = program.run(QProcess::splitCommand(command));
        QTEST(done.status, "status");
        VERIFY_HOLDS(QByteArray(done.errors).replace("empty.csv", "").replace("damaged.sqlite", ""), cause);
        QCOMPARE(program.files(), before);
    }

    void aLockedDatabaseIsNamedInJsonToo()
    {
        const Program program;
        {
            QSqlDatabase writer = QSqlDatabase::addDatabase("QSQLITE", "writer");
            writer.setDatabaseName(program.scratch.path("sales.sqlite"));
            QVERIFY(writer.open() && QSqlQuery(writer).exec("begin exclusive"));
            const Finished done = program.run({"ask", "sales.sqlite", "-q", "total amount", "--json"});
            QCOMPARE(done.status, 2);
            VERIFY_HOLDS(done.json()["message"].toString(), "locked");
        }
        QSqlDatabase::removeDatabase("writer");
    }

    void aConversationOutlivesAFailingModel()
    {
        const FakeService service({FakeService::http(404, ""), FakeService::saying("nonsense"),
                                   FakeService::writing("select sum(amount) as total from sales")});
        const Finished done =
            Program().run({"ask", "sales.csv", "--model", "openai:test", "--no-planner", "--json"},
                          "total amount\ntotal amount\ntotal amount\n");
        QCOMPARE(done.status, 0);
        VERIFY_HOLDS(done.output, "HTTP 404");
        VERIFY_HOLDS(done.output, "malformed");
        QCOMPARE(done.json()["rows"][0]["total"], 42);
    }
};

QUERENT_TEST(BadInputTest)
#include "bad_input_test.moc"
