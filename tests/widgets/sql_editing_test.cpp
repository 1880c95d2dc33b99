#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/question/node_strip.h"
#include "widgets/settings/limits.h"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QSpinBox>
#include <QTextEdit>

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
    void runsWhatWasTypedOverASelection()
    {
        const test::Studio studio;
        studio.click("writeSql");
        auto* editor = studio.find<QsciScintilla>("sql");
        editor->clear();
        studio.click("run");
        QVERIFY(studio.window().conversation().turns().isEmpty());

        editor->setText("SELECT 1");
        QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(editor, "SELECT 42");
        QCOMPARE(studio.find<QPushButton>("run")->text().trimmed(), "Run");
        studio.click("run");
        QCOMPARE(editor->text(), "SELECT 42");
        QCOMPARE(studio.cell(0, 0), "42");
    }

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

    void runningPutsTheCompletionsAway()
    {
        const test::Studio studio;
        studio.click("writeSql");
        auto* editor = studio.find<QsciScintilla>("sql");
        QTest::keyClicks(editor, "SELECT count(*) FROM orders b");
        QTRY_VERIFY(editor->isListActive());
        studio.find<QPushButton>("run")->click();
        QVERIFY(!editor->isListActive());
    }

    void namesAreCompletedAndAFaultIsUnderlined()
    {
        const test::Studio studio({m_database});
        studio.click("writeSql");
        auto* editor = studio.find<QsciScintilla>("sql");
        QTest::keyClicks(editor, "select agee from pe");
        QTRY_VERIFY(editor->isListActive());
        QTest::keyClick(editor, Qt::Key_Tab);
        QTRY_COMPARE(editor->text(), "select agee from pets");
        QTRY_VERIFY(studio.text("sqlFault").contains("agee"));
        QString underlined;
        for (int at = 0; at < editor->length(); ++at) {
            if (editor->SendScintilla(QsciScintilla::SCI_INDICATORALLONFOR, at) != 0)
                underlined += editor->text()[at];
        }
        QCOMPARE(underlined, "agee");
    }

    void whatIsFoundCanBeRunAloneAndTheRestStays()
    {
        const test::Studio studio({m_database});
        const QString script = "SELECT 1;\nSELECT max(age) FROM pets";
        studio.click("writeSql");
        studio.find<QsciScintilla>("sql")->setText(script);
        studio.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(studio.find("findText"), "select MAX(age) from pets");
        studio.click("run");
        QCOMPARE(studio.cell(0, 0), "9");
        QCOMPARE(studio.find<QsciScintilla>("sql")->text(), script);
    }

    void theToolsFormatCompareAndPlan()
    {
        const test::Studio studio({m_database});
        const auto* notes = studio.find<QTextEdit>("sqlNotes");
        studio.ask("total age by kind");
        studio.runSql(studio.answer().sql.simplified() + " limit 1");
        studio.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(studio.find<QsciScintilla>("sql")->text().endsWith("\nLIMIT 1"));
        studio.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(notes->toPlainText().contains("+ LIMIT 1"));
        QVERIFY(!notes->toPlainText().contains("- "));
        studio.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(notes->toPlainText().contains("SCAN pets"));
    }

    void aSavedQueryAndAViewOutliveTheWindow()
    {
        const QString path = m_scratch.write("herd.csv", "kind,age\ncat,3\ncat,5\ndog,9\n");
        const QString sql = "SELECT * FROM herd WHERE age > 4";
        for (const auto modifiers :
             {Qt::KeyboardModifiers(Qt::ControlModifier), Qt::ControlModifier | Qt::ShiftModifier}) {
            const test::Studio studio({path});
            studio.runSql(sql);
            studio.press(Qt::Key_S, modifiers);
            QTest::keyClicks(studio.find("name"), "veterans");
            studio.click("saveName");
            QTRY_VERIFY(!studio.window().findChild<QDialog*>());
        }
        const test::Studio studio({path});
        studio.ask("total age of veterans");
        QCOMPARE(studio.cell(0, 0), "14");
        QMenu* saved = studio.find<QPushButton>("savedQueries")->menu();
        emit saved->aboutToShow();
        QCOMPARE(saved->actions()[1]->text(), "veterans");
        saved->actions()[0]->trigger();
        QCOMPARE(studio.find<QsciScintilla>("sql")->text(), sql);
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

    void theRowLimitCutsTheAnswerButNotTheTableAndIsKept()
    {
        const test::Studio studio({m_database});
        studio.runSql("SELECT * FROM pets");
        studio.trigger("limits");
        studio.find<QSpinBox>("rowLimit")->setValue(2);
        studio.click("saveLimits");
        QCOMPARE(studio.answer().table->rowCount(), 2U);
        QTRY_COMPARE(studio.text("rowCount"), "4 rows");
        QTRY_COMPARE(studio.cell(3, 1), "1");
        QCOMPARE(withSavedLimits({}).limits.maxRows, 2U);
        QCOMPARE(withSavedLimits({.limits = {.maxRows = 7}}).limits.maxRows, 7U);
        (new LimitsDialog({}, &studio.window()))->accept();
    }
};

QUERENT_TEST(SqlEditingTest)
#include "sql_editing_test.moc"
