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
};

QUERENT_TEST(ServerQuestionsTest)
#include "server_questions_test.moc"
