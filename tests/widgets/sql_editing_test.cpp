#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/question/node_strip.h"
#include "widgets/settings/limits.h"

#include <QAbstractItemModelTester>
#include <QSpinBox>

using namespace querent;

class SqlEditingTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_database = m_scratch.sqlite("pets.sqlite", "CREATE TABLE pets (kind TEXT, age INTEGER);\n"
                                                               "INSERT INTO pets VALUES ('cat', 3), "
                                                               "('cat', 5), ('dog', 9), (NULL, 1);\n");

    static void waitUntilExecuting(const test::Studio& studio)
    {
        studio.startSql(test::endlessSql);
        const auto& states = studio.window().findChild<NodeStrip*>()->states();
        test::Studio::waitFor([&] { return states.contains(Node::Execute); });
        QCOMPARE(states.at(Node::Execute), Span::State::Running);
    }

private slots:
    void editedSqlGivesANewAnswer()
    {
        const test::Studio studio({m_database});
        const QAbstractItemModelTester tester(studio.find<QTableView>("result")->model());
        studio.runSql("SELECT kind, sum(age) AS years FROM pets GROUP BY 1 ORDER BY 2 DESC");
        QVERIFY(studio.chart());
        QCOMPARE(studio.cell(0, 0), "dog");
        QCOMPARE(studio.cell(2, 0), "–");
    }

    void refusedSqlShowsWhyAndStaysInTheEditor_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("a write") << "DELETE FROM pets"
                                 << "Blocked";
        QTest::newRow("an unknown name") << "SELECT agee FROM pets"
                                         << "Not valid";
    }

    void refusedSqlShowsWhyAndStaysInTheEditor()
    {
        QFETCH(QString, sql);
        const test::Studio studio({m_database});
        studio.runSql(sql);
        QTEST(studio.text("verdict"), "verdict");
        QVERIFY(studio.find("message")->isVisible());
        QVERIFY(studio.text("message").contains(studio.answer().verdict->reason));
        QVERIFY(!studio.chart());
        QCOMPARE(studio.find<QsciScintilla>("sql")->text(), sql);
        studio.runSql("SELECT count(*) FROM pets");
        QCOMPARE(studio.cell(0, 0), "4");
    }

    void escapeCancelsAndKeepsTheLastAnswer()
    {
        const test::Studio studio({m_database});
        studio.runSql("SELECT max(age) FROM pets");
        waitUntilExecuting(studio);
        QVERIFY(studio.find("cancel")->isVisible());
        studio.press(Qt::Key_Escape);
        studio.settle();
        QVERIFY(studio.find("ask")->isVisible());
        QCOMPARE(studio.window().conversation().turns().size(), 1);
        QCOMPARE(studio.cell(0, 0), "9");
    }

    void theNewestRequestWins()
    {
        const test::Studio studio({m_database});
        waitUntilExecuting(studio);
        studio.runSql("SELECT min(age) FROM pets");
        QCOMPARE(studio.window().conversation().turns().size(), 1);
        QCOMPARE(studio.cell(0, 0), "1");
    }

    void closingInMidQueryStopsIt()
    {
        std::weak_ptr<const Dataset> dataset;
        {
            const test::Studio studio({m_database});
            dataset = studio.window().openData().dataset();
            waitUntilExecuting(studio);
        }
        QTRY_VERIFY(dataset.expired());
    }

    void aCutResultSaysSoAndTheLimitIsKept()
    {
        const test::Studio studio({m_database});
        studio.runSql("SELECT * FROM pets");
        studio.click("limits");
        studio.find<QSpinBox>("rowLimit")->setValue(2);
        studio.click("saveLimits");
        QVERIFY(studio.text("rowCount").startsWith("Cut at 2 rows."));
        QCOMPARE(savedLimitsUnless({}).maxRows, 2U);
        QCOMPARE(savedLimitsUnless({.maxRows = 7}).maxRows, 7U);
        (new LimitsDialog({}, &studio.window()))->accept();
    }
};

QUERENT_TEST(SqlEditingTest)
#include "sql_editing_test.moc"
