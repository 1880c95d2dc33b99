#include "tests/app/program.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace querent::test;

/// DISPLAY is left over from an ssh session, whose port now hangs up on whoever calls.
class StaleDisplayTest : public QObject {
    Q_OBJECT

    QTcpServer m_port;
    const Program m_program;

    Finished run(const QStringList& arguments) const
    {
        constexpr int portOfFirstDisplay = 6'000;
        QProcess process;
        m_program.start(process, arguments,
                        {{"DISPLAY", QString("127.0.0.1:%1").arg(m_port.serverPort() - portOfFirstDisplay)}});
        std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000);
        const bool ended =
            process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_port.listen(QHostAddress::LocalHost));
        connect(&m_port, &QTcpServer::newConnection, [this] { m_port.nextPendingConnection()->close(); });
    }

    void theWindowSaysWhyItCannotOpen()
    {
        const Finished done = run({"sales.csv"});
        QCOMPARE(done.status, 2);
        VERIFY_HOLDS(done.errors, "could not connect to display 127.0.0.1:");
        VERIFY_HOLDS(done.errors, "Set DISPLAY");
        QCOMPARE(done.errors.count('\n'), 1);
    }

    void commandsWork()
    {
        QCOMPARE(run({"schema", "sales.csv"}).status, 0);
        QCOMPARE(run({"ask", "sales.csv", "-q", "total amount by region", "--chart", "chart.png"}).status, 0);
    }
};

QUERENT_TEST(StaleDisplayTest)
#include "stale_display_test.moc"
