#include "tests/engine/planner/outfitter_on_server.h"
#include "tests/support/database_server.h"

using namespace querent;

/// Each question of cases/*.txt must get from PostgreSQL and MariaDB what it gets from DuckDB.
class ServerQuestionsTest : public QObject {
    Q_OBJECT

    std::vector<DatasetHandle> m_servers;

private slots:
    void initTestCase()
    {
        for (const QString kind : {"postgresql", "mysql"}) {
            const test::DatabaseServer& server = test::sharedServer(kind);
            server.create("outfitter", test::outfitterStatements().join(";\n"));
            m_servers.push_back(test::openOutfitter(server.url("outfitter")));
        }
    }

    void cleanupTestCase() { m_servers.clear(); }

    void agrees_data() { test::addOutfitterConversations(); }

    void agrees()
    {
        QFETCH(const QStringList, conversation);
        for (const DatasetHandle& server : m_servers) {
            const QString difference = test::differenceFromFiles(server, conversation);
            QVERIFY2(difference.isEmpty(), qUtf8Printable(difference));
        }
    }

    void aTotalRepeatedOnEachLineIsTakenOnce()
    {
        for (const QString kind : {"postgresql", "mysql"}) {
            const test::DatabaseServer& server = test::sharedServer(kind);
            server.create(
                "nursery",
                "CREATE TABLE order_lines (order_id varchar(9), plant varchar(9), line_price decimal(9, 2), "
                "order_total decimal(9, 2));"
                "INSERT INTO order_lines VALUES ('A1', 'Fern', 10, 40), ('A1', 'Ivy', 30, 40), ('A2', "
                "'Fern', 21, 21), ('A3', 'Ivy', 11, 39), ('A3', 'Moss', 8, 39), ('A3', 'Rose', 20, 39)");
            const auto dataset = openDataset({server.url("nursery")});
            QVERIFY(dataset);
            const Answer answer = test::askPlanner(*dataset, "sum of order total");
            QVERIFY2(answer.table, qUtf8Printable(test::transcript(answer)));
            QCOMPARE(test::comparableRows(*answer.table), QStringList{"100"});
        }
    }
};

QUERENT_TEST(ServerQuestionsTest)
#include "server_questions_test.moc"
