#include "engine/catalog/named_views.h"
#include "engine/core/save_file.h"
#include "engine/explore/views.h"
#include "engine/pipeline/ask.h"
#include "tests/support/test.h"

using namespace querent;

class ViewsTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_database = m_scratch.sqlite(
        "deals.db", "CREATE TABLE deals (region TEXT, amount INTEGER);\n"
                    "INSERT INTO deals VALUES ('North', 100), ('North', 5), ('South', 70), ('South', 1);\n");
    const NamedView m_whales{"whales", "SELECT * FROM deals WHERE amount > 50; -- the large ones"};
    DatasetHandle m_dataset;

    QString figure(const QString& text, Request::Kind kind = Request::Kind::Question)
    {
        const Answer answer =
            ask({.kind = kind, .text = text, .dataset = m_dataset, .options = {.model = "none"}});
        m_dataset = answer.dataset;
        return answer.table ? toText(answer.table->columns.back().values.front()) : answer.message;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::newRow("SQLite") << QStringList{m_database};
        QTest::newRow("DuckDB") << QStringList{m_database, m_scratch.write("other.csv", "a,b\nx,y\n")};
    }

    void init()
    {
        QFETCH_GLOBAL(QStringList, paths);
        QFile::remove(viewsPath(glossaryPath(paths)));
        m_dataset = *openDataset(paths);
        QVERIFY(saveView(*m_dataset, m_whales));
    }

    void aQuestionUsesAViewOnlyIfItNamesIt()
    {
        QCOMPARE(figure("total amount of whales by region"), "100");
        QCOMPARE(figure("how many whales are there"), "2");
        QCOMPARE(figure("total amount"), "176");
        QCOMPARE(figure("total amount by region"), "105");
        QCOMPARE(figure("total amount in South"), "71");
    }

    void sqlUsesViewsThatUseViews()
    {
        QVERIFY(saveView(*m_dataset, {"north whales", "WITH n AS (SELECT 'North') SELECT * FROM whales "
                                                      "WHERE region IN (SELECT * FROM n)"}));
        QCOMPARE(figure(R"(WITH RECURSIVE w AS (SELECT * FROM "North Whales") SELECT sum(amount) FROM w)",
                        Request::Kind::Sql),
                 "100");
        QVERIFY(removeView(*m_dataset, "whales").error().message.contains("north whales"));
        QVERIFY(removeView(*m_dataset, "north whales"));
        QVERIFY(figure(R"(SELECT * FROM "north whales")", Request::Kind::Sql).contains("no table"));
    }

    void aChangedViewIsStudiedAgain()
    {
        QCOMPARE(figure("how many whales are there"), "2");
        QVERIFY(saveView(*m_dataset, {"whales", "SELECT * FROM deals WHERE amount > 90"}));
        QCOMPARE(figure("how many whales are there"), "1");
        QCOMPARE(m_dataset->catalog->tables.back().rowCount, 1);
    }

    void theGuardStillStands()
    {
        QVERIFY(!saveView(*m_dataset, {"gone", "DELETE FROM deals"}));
        QVERIFY(!saveView(*m_dataset, {"Deals", "SELECT 1"}));
        QVERIFY(!saveView(*m_dataset, {"whales", "SELECT * FROM whales"}));
        m_dataset = *refreshed(m_dataset);
        QCOMPARE(
            m_dataset->opened.source->check("DELETE FROM deals WHERE amount IN (SELECT amount FROM whales)")
                .kind,
            sql::Verdict::Kind::Blocked);
        QVERIFY(m_dataset->views.named == std::vector{m_whales});
    }

    void aBrokenViewIsLeftOutAndANewerFileIsLeftAlone()
    {
        const QString path = viewsPath(m_dataset->glossaryPath);
        QVERIFY(
            saveFile(path, R"({"format": 1, "views": [{"name": "old", "sql": "SELECT lost FROM deals"}]})"));
        QVERIFY((*refreshed(m_dataset))->views.leftOut.value(0).contains("old"));
        QVERIFY(saveFile(path, R"({"format": 2, "views": []})"));
        QVERIFY(saveView(*m_dataset, m_whales).error().message.contains("newer"));
        QVERIFY(!readViews(path));
    }
};

QUERENT_TEST(ViewsTest)
#include "views_test.moc"
