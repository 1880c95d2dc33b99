#include "charts/theme.h"
#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/data/drop_zones.h"
#include "widgets/glossary/glossary_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QPointer>
#include <QSpinBox>
#include <QTreeWidget>

using namespace querent;

class OpeningTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_towns = m_scratch.write("towns.csv", "town,people\nAlba,1200\nBree,40\n");

    static QStringList tablesIn(const test::Studio& studio)
    {
        const auto* tree = studio.find<QTreeWidget>("tables");
        QStringList names;
        for (int index = 0; index < tree->topLevelItemCount(); ++index)
            names << tree->topLevelItem(index)->text(0);
        names.sort();
        return names;
    }

    static void openReceipt(const test::Studio& studio)
    {
        const auto* tree = studio.find<QTreeWidget>("tables");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->model()->index(0, 2)).center());
    }

private slots:
    void escapeLeavesTheGlossary()
    {
        const test::Studio studio;
        studio.click("glossary");
        const QPointer dialog = studio.window().findChild<GlossaryDialog*>();
        auto* editor = dialog->findChild<QsciScintilla*>();
        dialog->activateWindow();
        QTRY_VERIFY(editor->hasFocus());
        QTest::keyClick(editor, Qt::Key_Escape);
        QTRY_VERIFY(!dialog || !dialog->isVisible());
    }

    void theFileDialogsCompletionsCanBeRead()
    {
        const test::Studio studio;
        studio.press(Qt::Key_O, Qt::ControlModifier);
        QAbstractItemView* list = studio.find<QLineEdit>("fileNameEdit")->completer()->popup();
        list->show();
        const QImage picture = list->grab().toImage();
        list->hide();
        QCOMPARE(picture.pixelColor(picture.rect().bottomRight() - QPoint(20, 20)), colours().surface);
    }

    void aDraggedFileShowsWhereToDropUntilItLeaves()
    {
        const test::Studio studio({m_towns});
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(m_towns)});
        QDragEnterEvent enter({800, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(studio.find("shell"), &enter);
        const auto* zones = studio.window().findChild<DropZones*>();
        QVERIFY(zones->isVisible());
        QDragLeaveEvent leave;
        QApplication::sendEvent(studio.find("shell"), &leave);
        QVERIFY(!zones->isVisible());
    }

    void aBadFileSaysWhyAndKeepsWhatWasOpen_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("missing") << m_scratch.path("missing.csv");
        QTest::newRow("empty") << m_scratch.write("empty.csv", "");
        QTest::newRow("damaged") << m_scratch.write("bad.sqlite",
                                                    QByteArray("SQLite format 3\0", 16).repeated(99));
    }

    void aBadFileSaysWhyAndKeepsWhatWasOpen()
    {
        QFETCH(QString, path);
        const test::Studio studio({m_towns});
        studio.drop(path);
        QVERIFY2(studio.banner("problem").contains(QFileInfo(path).fileName()),
                 qPrintable(studio.banner("problem")));
        QCOMPARE(tablesIn(studio), QStringList{"towns"});
        studio.runSql("SELECT sum(people) FROM towns");
        QCOMPARE(studio.cell(0, 0), "1,240");
        QCOMPARE(studio.banner("problem"), "");
    }

    void aViewThatCannotBeReadIsNamed()
    {
        const test::Studio studio(
            {m_scratch.sqlite("broken.db", "create table t (n);\ncreate view v as select * from gone;\n")});
        QVERIFY(studio.find("leftOut")->isVisible());
        QVERIFY(studio.text("leftOut").contains("“v” was left out"));
    }

    void aBadFileAtTheStartLeavesAWorkingWindow()
    {
        const test::Studio studio({m_scratch.path("missing.csv")});
        QVERIFY(studio.banner("problem").contains("missing.csv"));
        studio.ask("how many rows");
        studio.drop(m_towns);
        QCOMPARE(tablesIn(studio), QStringList{"towns"});
    }

    void aDropOnTheDataPanelAddsAndElsewhereReplaces()
    {
        const test::Studio studio({m_towns});
        studio.drop(m_scratch.write("more/rivers.csv", "river,length\nAnduin,2200\n"), {100, 300});
        QCOMPARE(tablesIn(studio), QStringList({"rivers", "towns"}));
        studio.drop(m_scratch.path("more"));
        QCOMPARE(tablesIn(studio), QStringList{"rivers"});
    }

    void aCancelledOpeningKeepsWhatWasOpen()
    {
        const test::Studio studio({m_towns});
        QGuiApplication::clipboard()->setText("a\tb\n1\t2\n");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(studio.window().openData().busy());
        studio.find<QPushButton>("cancelOpening")->click();
        studio.runSql("SELECT count(*) FROM towns");
        QCOMPARE(studio.cell(0, 0), "2");
    }

    void aQuestionAskedWhileTheDataOpensIsAnswered()
    {
        const test::Studio studio;
        studio.type("total people");
        studio.startDrop(m_towns);
        studio.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(studio.window().conversation().current(), 30'000);
        QCOMPARE(studio.cell(0, 0), "1,240");
    }

    void pastedCellsBecomeATable()
    {
        const test::Studio studio({m_towns});
        QGuiApplication::clipboard()->setText("fruit\tweight\nfig\t4\nplum\t7\n");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        studio.settle();
        studio.runSql("SELECT sum(weight) FROM " + sql::quoteName(tablesIn(studio).first()));
        QCOMPARE(studio.cell(0, 0), "11");
    }

    void aColumnsTooltipHoldsItsProfile()
    {
        const test::Studio studio({m_towns});
        const QTreeWidgetItem* people = studio.find<QTreeWidget>("tables")->topLevelItem(0)->child(1);
        QVERIFY(people->toolTip(0).contains("From 40 to 1,200"));
    }

    void aCorrectedDateOrderChangesTheAnswerAndEndsTheNotice()
    {
        const test::Studio studio(
            {m_scratch.write("days.csv", "n,day\n1,03/04/2024\n2,05/06/2024\n3,07/01/2024\n")});
        studio.runSql("SELECT month(day) AS m FROM days WHERE n = 1");
        QVERIFY(!studio.banner("notices").isEmpty());
        openReceipt(studio);
        QCOMPARE(studio.find<QComboBox>("column")->currentText(), "day");
        for (const auto& [order, month] : {std::pair(1, 4), std::pair(2, 3)}) {
            studio.find<QComboBox>("dateOrder")->setCurrentIndex(order);
            studio.click("applyColumn");
            QCOMPARE(toNumber(studio.answer().table->at(0, 0)), month);
            QCOMPARE(studio.banner("notices"), "");
        }
    }

    void theHeaderRowAndANameCanBeCorrectedAndForgotten()
    {
        const test::Studio studio({m_scratch.write("notes.csv", "a,b\nname,size\nx,big\ny,small\n")});
        const auto firstColumn = [&] { return studio.find<QComboBox>("column")->itemText(0); };
        openReceipt(studio);
        const QString assumed = firstColumn();
        studio.find<QSpinBox>("headerRow")->setValue(2);
        studio.click("applyHeader");
        QCOMPARE(firstColumn(), "name");
        studio.find<QLineEdit>("columnName")->setText("title");
        studio.click("applyColumn");
        QCOMPARE(firstColumn(), "title");
        studio.click("forget");
        QCOMPARE(firstColumn(), assumed);
    }

    void theGlossaryNamesABadLineAndFillsFromADictionary()
    {
        const test::Studio studio({m_towns});
        studio.click("glossary");
        auto* editor = studio.find<QsciScintilla>("glossaryText");
        QTRY_VERIFY(editor->isEnabled());
        const QString outline = editor->text();
        editor->setText("# one\n# two\nnonsense\n");
        QTRY_VERIFY(studio.banner("glossaryProblem").contains("3"));
        QVERIFY(!studio.find("saveGlossary")->isEnabled());

        editor->setText(outline);
        studio.click("fillGlossary");
        studio.chooseFile(
            m_scratch.write("dictionary.csv", "table,column,description\ntowns,people,Heads counted\n"));
        QTRY_VERIFY(editor->text().contains("Heads counted"));
        studio.click("saveGlossary");
        QTRY_COMPARE(studio.window().openData().dataset()->catalog->glossary.descriptions.size(), 1U);
    }
};

QUERENT_TEST(OpeningTest)
#include "opening_test.moc"
