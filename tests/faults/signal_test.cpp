#include "tests/faults/hampered.h"

#include <QDir>

#include <csignal>

namespace querent::test {

/// The program is told to end while it works.
class SignalTest : public QObject {
    Q_OBJECT

    static QStringList entriesOf(const QString& folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static void send(const QProcess& process, int signal)
    {
        kill(static_cast<pid_t>(process.processId()), signal);
    }

private slots:
    void anExportLeavesNothingBehind_data()
    {
        QTest::addColumn<QList<int>>("sent");
        QTest::addColumn<QList<int>>("statuses");
        QTest::newRow("terminated") << QList{SIGTERM} << QList{143};
        QTest::newRow("terminal closed") << QList{SIGHUP} << QList{129};
        QTest::newRow("Ctrl-C") << QList{SIGINT} << QList{2};
        // Signals that arrive together count as one.
        QTest::newRow("Ctrl-C again and again") << QList<int>(200, SIGINT) << QList{2, 130};
    }

    void anExportLeavesNothingBehind()
    {
        QFETCH(const QList<int>, sent);
        QFETCH(const QList<int>, statuses);
        const Hampered program;
        program.scratch.write("out/rows.parquet", "earlier");
        const QString folder = program.scratch.path("out");
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        program.start(process, {"sql", "sales.csv", "-q", "SELECT range FROM range(1000000000000)",
                                "--export", "out/rows.parquet"});
        QTRY_VERIFY_WITH_TIMEOUT(entriesOf(folder).size() > 1, 60'000);
        for (const int signal : sent)
            send(process, signal);
        const int status = Program::finish(process).status;
        QCOMPARE(entriesOf(folder), QStringList("rows.parquet"));
        QCOMPARE(QFileInfo(folder + "/rows.parquet").size(), 7);
        QVERIFY2(statuses.contains(status), QByteArray::number(status));
    }

    void theWindowWindsUpItsWork()
    {
        const Hampered program;
        QProcess process;
        program.start(process, {"sales.csv"}, {{"QT_QPA_PLATFORM", "offscreen"}});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.scratch.path("home/data/workspace")), 60'000);
        send(process, SIGTERM);
        QCOMPARE(Program::finish(process).status, 143);
    }
};

QUERENT_TEST(SignalTest)

} // namespace querent::test

#include "signal_test.moc"
