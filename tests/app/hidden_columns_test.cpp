#include "tests/app/mcp_client.h"
#include "tests/app/served.h"

using namespace querent::test;

class HiddenColumnsTest : public QObject {
    Q_OBJECT

    Program program;

    static bool leaks(const QByteArray& reply)
    {
        return reply.contains("Zanzibar") || reply.contains("Quito") || reply.contains("hideout");
    }

private slots:
    void initTestCase()
    {
        program.scratch.write(
            "staff.csv", "name,team,hideout,pay\nAnn,Red,Zanzibar,10\nBo,Red,Quito,20\nCy,Blue,Quito,40\n");
        QVERIFY(
            leaks(program.run({"mcp", "staff.csv"}, toolLine("ask", {{"question", "list staff"}})).output));
        QCOMPARE(program.run({"privacy", "staff.csv", "--hide", "staff.hideout"}).status, 0);
    }

    void mcpShowsRowsButNoHiddenColumn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("part");
        const auto ask = [](const char* question, const char* part) {
            QTest::newRow(question) << toolLine("ask", {{"question", question}}) << part;
        };
        const auto sql = [](const char* text, const char* part) {
            QTest::newRow(text) << toolLine("run_sql", {{"sql", text}}) << part;
        };
        ask("total pay by team", "Blue");
        ask("list staff", "declined");
        ask("total pay by hideouts", "declined");
        ask("total pay in zanzibar", "declined");
        ask("what is in this data?", "declined");
        sql("select * from staff", "Ann");
        sql("select s::varchar from staff s", "Ann");
        sql("select #3 from staff", "40");
        sql("select hideot from staff", "failed");
        sql("select * from main.staff", "failed");
        QTest::newRow("schema") << toolLine("get_schema", {}) << "team";
        QTest::newRow("sample") << toolLine("get_sample_rows", {{"table", "staff"}}) << "Ann";
    }

    void mcpShowsRowsButNoHiddenColumn()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, part);
        QByteArray reply = program.run({"mcp", "staff.csv"}, line).output;
        VERIFY_HOLDS(reply, part.toUtf8());
        QVERIFY2(!leaks(reply.replace("by hideouts", "")), reply.constData());
    }

    void httpDoesLikewise()
    {
        const Served served(program, {"staff.csv"});
        const QByteArray earlier = program.run({"sql", "staff.csv", "-q", "select * from staff", "--json"})
                                       .json()["trace_id"]
                                       .toString()
                                       .toLatin1();
        const std::pair<HttpReply, int> replies[] = {
            {served.call("GET /schema"), 200},
            {served.post("/query", {{"question", "list staff"}, {"stream", true}}), 200},
            {served.post("/query", {{"question", "pay by team"}, {"trace", true}}), 200},
            {served.post("/validate-sql", {{"sql", "select hideot from staff"}}), 200},
            {served.call("GET /traces"), 403},
            {served.call("GET /traces/" + earlier), 403},
            {served.call("GET /traces/" + earlier + "/chart?format=svg"), 409},
        };
        for (const auto& [reply, code] : replies) {
            QCOMPARE(reply.code, code);
            QVERIFY2(!leaks(reply.body), reply.body.constData());
        }
    }
};

QUERENT_TEST(HiddenColumnsTest)
#include "hidden_columns_test.moc"
