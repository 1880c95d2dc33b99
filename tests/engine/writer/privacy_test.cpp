#include "engine/core/home.h"
#include "engine/core/save_file.h"
#include "engine/writer/schema_tools.h"
#include "tests/engine/writer/store.h"

#include <QDir>
#include <QJsonDocument>

using namespace querent;
using test::FakeService;

class PrivacyTest : public QObject {
    Q_OBJECT

    static QString leakIn(const QString& text)
    {
        for (const char* cell : {"Quillfeather", "Ostrovski", "Wu-Tanaka", "North", "Zarzaparrilla",
                                 "Refunded", "XK-", "61873", "2023-11-05"}) {
            if (text.contains(cell))
                return cell;
        }
        return {};
    }

    static QString textOf(const Trace& trace)
    {
        QString text;
        for (const Span& span : trace.spans) {
            for (const TraceField& field : span.input)
                text += field.text;
            for (const TraceField& field : span.output)
                text += field.text;
            for (const ModelCallRecord& call : span.modelCalls) {
                for (const SentMessage& message : call.sent)
                    text += message.text;
            }
        }
        for (const Attempt& attempt : trace.attempts)
            text += attempt.sql + attempt.fault;
        return text;
    }

    static QByteArrayList everyToolCall()
    {
        return {FakeService::calling("run_query", R"({"sql": "select * from customers"})"),
                FakeService::calling("get_sample_rows", R"({"table": "customers"})"),
                FakeService::calling("get_distinct_values", R"({"table": "products", "column": "title"})"),
                FakeService::calling("get_column_details", R"({"table": "orders", "column": "shipping"})"),
                FakeService::calling("get_schema", "{}")};
    }

private slots:
    void aHostedModelGetsNoCell()
    {
        test::Store store;
        QVERIFY(saveGlossaryText(
            store.dataset->glossaryPath,
            withEntries({}, {.terms = {{"returned", "status is Refunded"}},
                             .descriptions = {{"customers.name", "such as Quillfeather"}}})));
        const FakeService service(
            everyToolCall()
            + test::writingEach(
                {"select count(*) from customers where region = 'Atlantis' and name = 'wu tanaka'",
                 "select '<value 1>' '<value 2>' '<value 3>' '<value 4>' '<value 5>' from",
                 "select json_extract('{}', name) from orders join customers c on c.id = customer_id where "
                 "status = 'returned' and region = 'north'",
                 "select count(*) from orders join customers c on c.id = customer_id where status = "
                 "'returned' and region = 'north'"}));
        Request request = store.question("returned orders in north");
        request.earlierQuestions = {"orders of Ostrovski"};
        request.previousSql =
            "select name, shipping = 61873 from customers, orders where name = 'Ostrovski' -- Wu-Tanaka";
        const Answer answer = ask(request);
        QCOMPARE(test::firstCell(answer), "1");
        QCOMPARE(answer.trace.attempts[2].outcome, Attempt::Outcome::Failed);
        QCOMPARE(leakIn(service.requests().join()), "");
        QVERIFY(service.requests().first().contains("orders of <value"));
        QVERIFY(textOf(answer.trace).contains("CREATE TABLE \"orders\""));
        QVERIFY(!textOf(answer.trace).contains(FakeService::key));
        QCOMPARE(leakIn(textOf(filtered(answer.trace, {{}, Audience::Outside}, request.text))), "");
    }

    void aPlannersTraceIsExportedWithoutCells()
    {
        const test::Store store;
        const Answer answer = ask({.text = "quantity by product for north", .dataset = store.dataset});
        QVERIFY(!leakIn(textOf(answer.trace)).isEmpty());
        const QString exported = textOf(filtered(answer.trace, {{}, Audience::Outside}, answer.question));
        QCOMPARE(leakIn(exported), "");
        QVERIFY(exported.contains("order_lines"));
    }

    void sharingLeavesAHiddenColumnOut()
    {
        const test::Store store;
        QVERIFY(savePrivacy({store.path}, {true, {{"customers", "secret_code"}}}));
        const FakeService service(everyToolCall()
                                  + test::writingEach({"select nothing_known from customers"}));
        ask(store.question("list customers"));
        const QByteArray sent = service.requests().join();
        QVERIFY(sent.contains("Quillfeather"));
        QVERIFY(!sent.contains("XK-"));
        QVERIFY(!sent.contains("secret_code"));
    }

    void noQueryReadsAHiddenColumn_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("runs");
        QTest::newRow("star") << "select * from people;" << true;
        QTest::newRow("row value") << "select p from people p" << true;
        QTest::newRow("pattern") << "select columns('.*') from people" << true;
        QTest::newRow("by name") << "select pin from people" << false;
        QTest::newRow("by place") << "select b from people p(a, b)" << false;
        QTest::newRow("with its schema") << "select * from main.people" << false;
        QTest::newRow("through an error") << "select cast(cast(p as text) as integer) from people p" << false;
    }

    void noQueryReadsAHiddenColumn()
    {
        QFETCH(QString, sql);
        const test::Scratch scratch;
        const DatasetHandle dataset =
            *openDataset({scratch.write("people.csv", "name,pin\nAda,XK-1\nBo,XK-2\n")});
        const auto rows =
            SchemaTools(dataset->grounds(), {{true, {{"people", "pin"}}}, Audience::Local}).runQuery(sql);
        QTEST(bool(rows), "runs");
        QCOMPARE(leakIn(rows ? QJsonDocument(rows->json()).toJson() : rows.error().message), "");
    }

    void noQueryListsAHiddenColumn_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("runs");
        QTest::newRow("catalog") << "select sql from sqlite_master" << false;
        QTest::newRow("catalog as a text") << "select sql from main.'SQLite_Schema'" << false;
        QTest::newRow("pragma") << "select name from pragma_table_info('customers')" << false;
        QTest::newRow("under another table's name")
            << "with orders as (select * from customers) select * from orders" << true;
    }

    void noQueryListsAHiddenColumn()
    {
        QFETCH(QString, sql);
        const test::Store store;
        const PrivacyFilter filter({true, {{"customers", "secret_code"}}}, Audience::Local);
        const auto rows = SchemaTools(store.dataset->grounds(), filter).runQuery(sql);
        QTEST(bool(rows), "runs");
        const QString text = rows ? QJsonDocument(rows->json()).toJson() : rows.error().message;
        QVERIFY2(!text.contains("secret_code") && !text.contains("XK-"), qPrintable(text));
    }

    void aModelCannotUseAHiddenColumn()
    {
        const test::Store store;
        QVERIFY(savePrivacy({store.path}, {false, {{"customers", "secret_code"}}}));
        const FakeService service(test::writingEach({"select secret_code from customers"}));
        QCOMPARE(ask(store.question("list customers")).status, Answer::Status::Failed);
    }

    void choicesFollowEachFile()
    {
        const test::Scratch scratch;
        const QString first = scratch.write("first.csv", "a\n1\n");
        const QString second = scratch.write("second.csv", "b\n1\n");
        const Privacy chosen{true, {{"first", "a"}}};
        QVERIFY(savePrivacy({first}, chosen));
        QCOMPARE(*readPrivacy({first}), chosen);
        QCOMPARE(*readPrivacy({first, second}), (Privacy{false, chosen.hidden}));
        QCOMPARE(*readPrivacy({scratch.path()}), (Privacy{false, chosen.hidden}));
    }

    void newerSettingsStopEveryCall()
    {
        const test::Store store;
        QDir folder(dataFolder("privacy"));
        QVERIFY(folder.removeRecursively());
        QVERIFY(savePrivacy({store.path}, {}));
        QVERIFY(saveFile(folder.entryInfoList(QDir::Files).first().filePath(), R"({"version": 2})"));
        const FakeService service(test::writingEach({"select count(*) from orders"}));
        QVERIFY(ask(store.question("how many orders")).message.contains("newer"));
        QVERIFY(service.requests().isEmpty());
        QVERIFY(!savePrivacy({store.path}, {}));
    }
};

QUERENT_TEST(PrivacyTest)
#include "privacy_test.moc"
