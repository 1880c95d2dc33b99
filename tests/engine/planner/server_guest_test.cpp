#include "tests/engine/planner/outfitter_on_server.h"
#include "tests/support/database_server.h"

using namespace querent;

/// Questions about servers' tables that are large, changing, in other schemas, or named in jargon.
class ServerGuestTest : public QObject {
    Q_OBJECT

    static const test::DatabaseServer& postgres() { return test::sharedServer("postgresql"); }
    static const test::DatabaseServer& mariaDb() { return test::sharedServer("mysql"); }

    static QString rowsFor(const DatasetHandle& dataset, const QString& question)
    {
        const Answer answer = test::askPlanner(dataset, question);
        return answer.table ? test::comparableRows(*answer.table).join("; ") : test::transcript(answer);
    }

    DatasetHandle m_clinic;

private slots:
    void initTestCase()
    {
        mariaDb().create("clinic", test::projectText("samples/clinic/clinic.sql"));
        m_clinic = *openDataset(
            {mariaDb().url("clinic?glossary=" + test::projectPath("samples/clinic/clinic.glossary"))});
        QCOMPARE(m_clinic->planner.unreadTerms(), QStringList());
    }

    void cleanupTestCase() { m_clinic.reset(); }

    void answersOnTheClinic_data()
    {
        QTest::addColumn<QString>("sql");
        const auto row = [](const char* question, const char* sql) { QTest::newRow(question) << sql; };
        row("how many active patients are there", "SELECT count(*) FROM pt WHERE pt_stat = 'ACT'");
        row("number of prescriptions by city", "SELECT city, count(*) FROM rx JOIN enc USING (enc_id) JOIN "
                                               "prv USING (prv_id) JOIN svc USING (svc_id) "
                                               "JOIN fac USING (fac_id) GROUP BY 1");
        row("revenue by specialty in 2024",
            "SELECT specialty, sum(charge) FROM enc JOIN prv USING (prv_id) JOIN svc USING (svc_id) "
            "WHERE year(enc_date) = 2024 GROUP BY 1");
        row("how many cancelled appointments did Dr Hoang have",
            "SELECT count(*) FROM enc JOIN prv USING (prv_id) WHERE enc_stat = 'CXL' AND prv_name = 'Dr "
            "Hoang'");
        row("median wait minutes",
            "SELECT avg(wait_minutes) FROM (SELECT wait_minutes, 2.0 * row_number() OVER (ORDER BY "
            "wait_minutes) - count(*) OVER () AS place "
            "FROM enc WHERE wait_minutes IS NOT NULL) AS waits WHERE place BETWEEN 0 AND 2");
    }

    void answersOnTheClinic()
    {
        QFETCH(const QString, sql);
        QCOMPARE(rowsFor(m_clinic, QTest::currentDataTag()),
                 test::comparableRows(*m_clinic->opened.source->run(sql, {}, {})).join("; "));
    }

    void filtersByABinaryKey()
    {
        const QString id = mariaDb().execute("SELECT hex(min(pt_id)) FROM enc", "clinic");
        QCOMPARE(rowsFor(m_clinic, "how many appointments with pt_id " + id),
                 mariaDb().execute("SELECT count(*) FROM enc WHERE pt_id = 0x" + id, "clinic"));
    }

    void findsValuesCommittedSince()
    {
        const test::DatabaseServer& server = postgres();
        server.create("depots",
                      R"(CREATE SCHEMA "Stock"; CREATE TABLE "Stock"."Crates" ("Port" text, weight int);
            COMMENT ON COLUMN "Stock"."Crates".weight IS 'In kilograms';
            INSERT INTO "Stock"."Crates" VALUES ('Bergen', 2), ('Bergen', 3), ('Cork', 7))");
        const DatasetHandle dataset = *openDataset({server.url("depots")});
        QCOMPARE(dataset->catalog->glossary.descriptions.at(0).text, "In kilograms");
        QCOMPARE(rowsFor(dataset, "total weight in Bergen"), "5");
        server.execute(R"(INSERT INTO "Stock"."Crates" VALUES ('Gdansk', 11))", "depots");
        QCOMPARE(rowsFor(dataset, "total weight in Gdansk"), "11");
    }

    void computesWithMoney()
    {
        postgres().create("tolls",
                          "CREATE TABLE tolls (fee money); INSERT INTO tolls VALUES (1.5), (2.5), (1000)");
        const DatasetHandle dataset = *openDataset({postgres().url("tolls")});
        QCOMPARE(rowsFor(dataset, "average fee of tolls with fee under 5"), "2");
    }

    /// Three rows in the middle are unlike all that a sample sees.
    void samplesALargeTable()
    {
        if (qEnvironmentVariableIsSet("QUERENT_MYSQLD"))
            QSKIP("Only MariaDB counts the rows that were read.");
        constexpr int rows = 400'000;
        const test::DatabaseServer& server = mariaDb();
        server.create("meters", QString(R"(
            CREATE TABLE readings (id int PRIMARY KEY, colour text, taken date, amount int, spare int, other int);
            INSERT INTO readings SELECT seq, if(seq % 2, 'red', 'green'), DATE '2024-01-01' + INTERVAL seq % 90 DAY,
                seq % 50, 0, 0 FROM seq_1_to_%1;
            UPDATE readings SET colour = NULL, taken = '2019-05-05' WHERE id BETWEEN 200001 AND 200003;
            ANALYZE TABLE readings; SET GLOBAL userstat = 1)")
                                    .arg(rows));
        const auto rowsRead = [&] {
            return server
                .execute(
                    "SELECT rows_read FROM information_schema.table_statistics WHERE table_name = 'readings'")
                .toInt();
        };
        const DatasetHandle dataset = *openDataset({server.url("meters")});
        QVERIFY(rowsRead() > 0 && rowsRead() < rows / 20);
        QVERIFY(!dataset->catalog->column({0, 1}).indexed);
        QCOMPARE(rowsFor(dataset, "how many readings are red"), "199998");
        QCOMPARE(rowsFor(dataset, "how many readings are not red"), "200002");
        QCOMPARE(rowsFor(dataset, "how many readings in 2019"), "3");
    }

    void studiesATableWhenItIsNamed()
    {
        const test::DatabaseServer& server = postgres();
        server.create("slow",
                      "CREATE TABLE ferries (pier text); INSERT INTO ferries VALUES ('North'), ('South');"
                      "CREATE VIEW sailings AS SELECT pier FROM ferries, pg_sleep(0.6)");
        const DatasetHandle dataset = *openDataset({server.url("slow?tables=sailings")});
        QCOMPARE(dataset->catalog->tables.at(0).studied, Table::Studied::NotYet);
        QVERIFY(test::askPlanner(dataset, "how many sailings").dataset->catalog->column({0, 0}).indexed);
    }
};

QUERENT_TEST(ServerGuestTest)
#include "server_guest_test.moc"
