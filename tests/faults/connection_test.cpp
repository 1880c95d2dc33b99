#include "engine/pipeline/ask.h"
#include "tests/faults/hampered.h"
#include "tests/faults/talk.h"
#include "tests/support/database_server.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace querent::test {
namespace {

/// Passes connections on to a database on loopback, until the line fails.
class Relay : public QTcpServer {
public:
    explicit Relay(const QString& kind) : m_server(sharedServer(kind))
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] { join(nextPendingConnection()); });
    }

    QString url() const
    {
        return m_server.url("relayed?sslmode=disable")
            .replace(QString(":%1/").arg(m_server.port()), QString(":%1/").arg(serverPort()));
    }

    /// How much more the server may send.
    qint64 bytesLeft = std::numeric_limits<qint64>::max();
    /// After that the line goes dead, and nobody is told.
    bool failsSilently = false;

private:
    void join(QTcpSocket* client)
    {
        auto* server = new QTcpSocket(client);
        server->connectToHost(QHostAddress::LocalHost, m_server.port());
        connect(client, &QIODevice::readyRead, server, [=] { server->write(client->readAll()); });
        connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        connect(server, &QTcpSocket::disconnected, client, [=, this] { hangUp(client); });
        connect(server, &QIODevice::readyRead, client, [=, this] {
            const QByteArray bytes = server->readAll().left(bytesLeft);
            if (client->state() == QTcpSocket::ConnectedState)
                client->write(bytes);
            bytesLeft -= bytes.size();
            if (bytesLeft == 0)
                hangUp(client);
        });
    }

    void hangUp(QTcpSocket* client) const
    {
        if (!failsSilently)
            client->disconnectFromHost();
    }

    const DatabaseServer& m_server;
};

} // namespace

class ConnectionTest : public QObject {
    Q_OBJECT

    static constexpr int ledgerRows = 4'096;

    static Finished callThroughRelay(const Program& program, const QStringList& arguments)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        program.start(process, arguments);
        awaitLine(process);
        const bool ended =
            process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, {}, process.readAllStandardError()};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"postgresql", "mysql"})
            QTest::newRow(kind) << kind;
    }

    void initTestCase()
    {
        QString sql =
            "CREATE TABLE ledger (id int PRIMARY KEY, amount int); INSERT INTO ledger VALUES (1, 2);";
        for (int rows = 1; rows < ledgerRows; rows *= 2)
            sql += QString("INSERT INTO ledger SELECT id + %1, amount FROM ledger;").arg(rows);
        for (const char* kind : {"postgresql", "mysql"})
            sharedServer(kind).create("relayed", sql);
    }

    /// The line drops later each time: in the login, the catalog, the sample, the query and the export.
    void aDroppedLineNeverPassesPartOfAResultForAll()
    {
        QFETCH_GLOBAL(const QString, kind);
        for (qint64 bytes = 1;; bytes = bytes < 4'000 ? bytes * 4 : bytes * 5 / 4) {
            const Hampered program;
            Relay relay(kind);
            relay.bytesLeft = bytes;
            const Finished done = callThroughRelay(program, {"sql", relay.url(), "-q", "SELECT * FROM ledger",
                                                             "--max-rows", "2000", "--export", "all.csv"});
            const QByteArray exported = program.files().value("all.csv");
            if (done.status == 0) {
                QCOMPARE(exported.count('\n'), 1 + ledgerRows);
                break;
            }
            QVERIFY2(done.status > 0 && !done.errors.isEmpty() && exported.isNull(), done.errors);
            QVERIFY2(relay.bytesLeft == 0, done.errors);
        }
    }

    void waitingOnADeadLineCanBeCancelled_data()
    {
        QTest::addColumn<bool>("isRefreshed");
        QTest::newRow("asking whether the tables have changed") << false;
        QTest::newRow("having the SQL parsed") << true;
    }

    void waitingOnADeadLineCanBeCancelled()
    {
        QFETCH_GLOBAL(const QString, kind);
        QFETCH(const bool, isRefreshed);
        // The relay needs this thread's events.
        const auto beside = [](const auto& work) {
            auto result = std::async(std::launch::async, work);
            while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                QTest::qWait(1);
            return result.get();
        };
        Relay relay(kind);
        const Result<DatasetHandle> dataset = beside([url = relay.url()] { return openDataset({url}); });
        QVERIFY(dataset);
        relay.failsSilently = true;
        relay.bytesLeft = 0;
        Request request{.kind = Request::Kind::Sql, .text = "SELECT amount FROM ledger", .dataset = *dataset};
        request.isRefreshed = isRefreshed;
        std::stop_source cancel;
        QTimer::singleShot(100, &relay, [&] { cancel.request_stop(); });
        // The shorter of the two time limits.
        const QDeadlineTimer unaided(std::chrono::seconds(3));
        const Answer answer = beside([&] { return ask(request, {}, cancel.get_token()); });
        QVERIFY(!unaided.hasExpired());
        QVERIFY2(answer.message.contains("ancelled"), qPrintable(answer.message));
    }

    void aConversationOutlivesTheLine()
    {
        QFETCH_GLOBAL(const QString, kind);
        const Hampered program;
        Relay relay(kind);
        Talk talk(program, {relay.url(), "--timeout", "2"});
        for (const bool silently : {false, true}) {

            relay.failsSilently = silently;
            QCOMPARE(talk.ask("total amount")["rows"][0]["total_amount"], 2 * ledgerRows);
            const qint64 plenty = std::exchange(relay.bytesLeft, 0);
            QCOMPARE(talk.ask("average amount")["status"], "failed");
            relay.bytesLeft = plenty;
        }
        QCOMPARE(talk.ask("total amount")["rows"][0]["total_amount"], 2 * ledgerRows);
    }
};

QUERENT_TEST(ConnectionTest)

} // namespace querent::test

#include "connection_test.moc"
