#include "tests/app/program.h"
#include "tests/support/fake_service.h"

#include <QJsonObject>
#include <QRandomGenerator>
#include <QThread>

namespace querent::test {

class WorkspaceCommandsTest : public QObject {
    Q_OBJECT

    static QString asked(const Program& program, const QString& question)
    {
        return program.run({"ask", "sales.sqlite", "-q", question, "--json"}).json()["trace_id"].toString();
    }

    /// One member of each whole line.
    static QStringList each(const QByteArray& output, const char* member)
    {
        QStringList values;
        for (const QByteArray& line : output.left(output.lastIndexOf('\n') + 1).split('\n'))
            values << QJsonDocument::fromJson(line)[member].toString();
        values.removeLast();
        return values;
    }

    std::optional<Scratch> m_home;
    QByteArray m_sharedHome;

private slots:
    void initTestCase() { m_sharedHome = qgetenv("QUERENT_HOME"); }
    void init() { qputenv("QUERENT_HOME", m_home.emplace().path().toUtf8()); }
    void cleanup() { qputenv("QUERENT_HOME", m_sharedHome); }

    void aCorrectionIsReviewedVerifiedAndReused()
    {
        const Program program;
        const QString id = asked(program, "total amount").left(8);
        const QString sql = "SELECT sum(amount) AS total FROM sales WHERE region <> 'West'";
        QCOMPARE(program.run({"feedback", id, "--note", "West is a test", "--corrected-sql", sql}).status, 0);
        QCOMPARE(each(program.run({"feedback", "--json"}).output, "question"), QStringList("total amount"));
        VERIFY_HOLDS(QString(program.run({"traces", id}).output), "+ WHERE region <> 'West'");
        QCOMPARE(program.run({"verify", id}).status, 0);
        QCOMPARE(program.run({"feedback", "--json"}).output, "");

        const QJsonDocument reused =
            program.run({"ask", "./sales.sqlite", "-q", "Total amount?", "--json"}).json();
        QCOMPARE(reused["writer"], "verified");
        QCOMPARE(reused["rows"][0]["total"], 35);
        QCOMPARE(program.run({"verified", "sales.sqlite", "--json"}).json()["sql"], sql);
        VERIFY_HOLDS(QString(program.run({"traces", id, "--again"}).output), "+ verified");
        QCOMPARE(program.run({"verify", id, "--undo"}).status, 0);
        QCOMPARE(program.run({"traces", "--feedback", "verified", "--json"}).output, "");
    }

    void aConversationGoesOnInAnotherProcess()
    {
        const Program program;
        program.run({"ask", "sales.sqlite", "-q", "total amount by region"});
        const QString id = program.run({"history", "sales.sqlite", "--json"}).json()["id"].toString();
        const Finished next =
            program.run({"ask", "sales.sqlite", "-q", "top 2", "--conversation", id, "--json"});
        QCOMPARE(next.json()["rows"][1]["region"], "West");
        QCOMPARE(program.run({"ask", "sales.csv", "-q", "top 2", "--conversation", id}).status, 2);
        QCOMPARE(each(program.run({"history", "--conversation", id, "--json"}).output, "question"),
                 QStringList({"total amount by region", "top 2"}));
        VERIFY_HOLDS(QString(program.run({"history", "--clear"}).output), "deleted: 2");
    }

    void exportedTracesOutliveAForgottenSource()
    {
        const Program program;
        const QString id = asked(program, "total amount");
        asked(program, "zorp");
        QCOMPARE(program.run({"traces", "--status", "answered", "--export", "review.jsonl"}).status, 0);
        VERIFY_HOLDS(QString(program.run({"forget", "sales.sqlite"}).output), "deleted: 2");
        QCOMPARE(program.run({"traces", "--import", "review.jsonl"}).status, 0);
        QCOMPARE(each(program.run({"traces", "--json"}).output, "id"), QStringList(id));
    }

    void wrongCallsChangeNothing()
    {
        const Program program;
        const QString id = asked(program, "total amount");
        for (const QStringList& call : {QStringList{"traces", "--status", "fine", "--delete"},
                                        {"traces", "--since", "yesterday", "--delete"},
                                        {"traces", "--max", "1", "--delete"},
                                        {"traces", "--search", "", "--delete"},
                                        {"traces", id, "--delete"},
                                        {"traces", "nosuch"},
                                        {"history", "--conversation", "", "--clear"},
                                        {"history", "--keep-days", "-1"},
                                        {"feedback", id, "--up", "--down"},
                                        {"verify", id, "--undo"},
                                        {"forget", ""}})
            QVERIFY2(program.run(call).status == 2, qPrintable(call.join(' ')));
        QCOMPARE(each(program.run({"traces", "--feedback", "unrated", "--json"}).output, "id"),
                 QStringList(id));
    }

    void aHomeThatCannotBeWrittenStopsNoAnswer()
    {
        const Program program;
        qputenv("QUERENT_HOME", program.scratch.path("sales.csv/home").toUtf8());
        const Finished done = program.run({"ask", "sales.sqlite", "-q", "total amount"});
        QCOMPARE(done.status, 0);
        VERIFY_HOLDS(QString(done.output), "not in your history");
    }

    void tracesReachACollectorAfterTheCommandHasEnded()
    {
        const Program program;
        const FakeService collector({FakeService::http(200, "{}")});
        QCOMPARE(program.run({"collectors", "--otlp", qEnvironmentVariable("OPENAI_BASE_URL")}).status, 0);
        const QString id = asked(program, QString("is %1 my key").arg(FakeService::key));
        QTRY_VERIFY_WITH_TIMEOUT(program.run({"collectors"}).output.contains("waiting: 0"), 30'000);
        const QByteArray request = collector.requests().value(0);
        QVERIFY(request.contains(id.toUtf8()) && request.contains("is *** my key"));
    }

    void aHundredKillsLoseNoAnswerThatWasShown()
    {
        const Program program;
        QStringList shown;
        QRandomGenerator moments(1);
        for (int round = 0; round < 25; ++round) {
            std::array<QProcess, 4> askers;
            for (QProcess& asker : askers) {
                program.start(asker, {"ask", "sales.sqlite", "--json"});
                // A refused question takes little besides its write, so that is where most kills land.
                asker.write("total amount\n" + QByteArray("delete everything\n").repeated(2000));
                asker.waitForBytesWritten();
            }
            for (QProcess& asker : askers) {
                QVERIFY(asker.waitForReadyRead(60'000));
                QThread::usleep(moments.bounded(10'000));
                asker.kill();
                asker.waitForFinished();
                shown << each(asker.readAllStandardOutput(), "trace_id");
            }
        }
        const QStringList stored = each(program.run({"traces", "--max", "1000000", "--json"}).output, "id");
        QVERIFY(shown.size() >= 100);
        QCOMPARE(QSet(shown.begin(), shown.end()) - QSet(stored.begin(), stored.end()), QSet<QString>());
        qInfo("%lld answers shown, %lld stored", shown.size(), stored.size());
    }
};

QUERENT_TEST(WorkspaceCommandsTest)

} // namespace querent::test

#include "workspace_commands_test.moc"
