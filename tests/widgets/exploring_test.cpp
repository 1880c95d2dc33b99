#include "charts/theme.h"
#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/settings/look.h"
#include "widgets/settings/preferences.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QTabWidget>

using namespace querent;

class ExploringTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_stalls =
        m_scratch.write("stalls.csv", "stall,amount\nFig,1200.5\nPlum,\nFig,30\nPear,7\n");

    static QString manyRows() { return "SELECT range AS n, 'row ' || range AS tag FROM range(200000)"; }

private slots:
    void cleanup()
    {
        setPreference("theme", QString());
        setPreference("language", QString());
        applyLook();
    }

    void openingDataShowsItsColumnsAndCharts()
    {
        const test::Studio studio;
        QVERIFY(studio.find("welcome")->isVisible());
        QTRY_COMPARE(studio.buttonsIn("previews").size(), 3);
        studio.click(studio.buttonsIn("previews").first());
        QVERIFY(studio.chart());

        studio.drop(m_stalls);
        QVERIFY(!studio.find("welcome")->isVisible());
        QAbstractItemModel* columns = studio.find<QTableView>("mainColumns")->model();
        const QAbstractItemModelTester tester(columns);
        QCOMPARE(columns->index(1, 2).data(), "1 (25%)");
        QTRY_VERIFY(columns->index(0, 4).data().toString().startsWith("Fig, "));
    }

    void aSourceAndItsConversationComeBackInTheNextWindow()
    {
        {
            const test::Studio studio({m_stalls});
            studio.ask("total amount by stall");
            studio.ask("only Pear");
        }
        const test::Studio studio;
        QTRY_VERIFY(!studio.buttonsIn("recent").isEmpty());
        studio.click(studio.buttonsIn("recent").first());
        QCOMPARE(studio.text("dataTitle"), "stalls.csv");
        const auto* earlier = studio.find<QPushButton>("earlier");
        QTRY_VERIFY(earlier->isEnabled());
        earlier->menu()->actions().first()->trigger();
        studio.settle();
        QCOMPARE(studio.cell(0, 0), "Pear");
        studio.find<QListWidget>("history")->setCurrentRow(1);
        studio.settle();
        QCOMPARE(studio.cell(0, 0), "Fig");
    }

    void tablesCanBeBrowsedAndTheirJoinsSeen()
    {
        const test::Studio studio;
        studio.click("browse");
        QTRY_COMPARE(studio.find("browsedRows")->findChild<QTableView*>()->model()->rowCount(), 10'476);
        studio.find<QTabWidget>("dataTabs")->setCurrentIndex(2);
        QPushButton* customers = studio.buttonsIn("joins").last();
        QVERIFY(!studio.buttonsIn("joins").first()->accessibleDescription().isEmpty());
        studio.click(customers);
        QCOMPARE(studio.find<QComboBox>("browsedTable")->currentText(), customers->accessibleName());
    }

    void aLongResultIsScrolledSortedFilteredAndCopiedWhole()
    {
        const test::Studio studio({m_stalls});
        studio.runSql(manyRows());
        auto* view = studio.find<QTableView>("result");
        QTRY_COMPARE(studio.text("rowCount"), "200,000 rows");
        QTRY_COMPARE_WITH_TIMEOUT(studio.cell(199'999, 1), "row 199999", 30'000);

        view->selectAll();
        view->actions().first()->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::clipboard()->text().endsWith("\n199999\trow 199999"),
                                 30'000);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("n\ttag\n0\trow 0\n"));

        view->sortByColumn(0, Qt::DescendingOrder);
        QTRY_COMPARE(studio.cell(0, 1), "row 199999");
        QTest::keyClicks(studio.find("rowSearch"), "77777");
        QTRY_COMPARE(studio.text("rowCount"), "2 rows");
        QCOMPARE(studio.cell(0, 1), "row 177777");
    }

    void anExportFollowsTheTablesSortAndFilter()
    {
        const test::Studio studio({m_stalls}, {.limits = {.maxRows = 2}, .model = "none"});
        studio.runSql("SELECT range AS n, 'row ' || range AS tag FROM range(30)");
        studio.find<QTableView>("result")->sortByColumn(0, Qt::DescendingOrder);
        QTest::keyClicks(studio.find("rowSearch"), "7");
        QTRY_COMPARE(studio.text("rowCount"), "3 rows");
        test::chooseFrom(studio.find<QPushButton>("export")->menu(), "Filtered rows as CSV");
        test::enter(studio.window(), "fileNameEdit", m_scratch.path("chosen.csv"));
        QFile file(m_scratch.path("chosen.csv"));
        QTRY_VERIFY(file.isOpen() || file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(QTextStream(&file).readAll(), "n,tag\n27,row 27\n17,row 17\n7,row 7\n");
    }

    void aCellsMenuFiltersAndTheTotalFollows()
    {
        const test::Studio studio({m_stalls});
        studio.ask("total amount by stall");
        QTRY_COMPARE(studio.find("totals")->accessibleName(), "Total 1,237.5");
        auto* view = studio.find<QTableView>("result");
        view->setCurrentIndex(view->model()->index(0, 0));
        emit view->customContextMenuRequested({});
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().last()->text(), "Filter: Stall is not Fig");
        menu->actions().last()->trigger();
        menu->close();
        QTRY_COMPARE(studio.find("totals")->accessibleName(), "Total 7");
        studio.click(studio.buttonsIn("filters").first());
        QTRY_COMPARE(studio.cell(0, 0), "Fig");
    }

    void theFirstWindowHasTheThemesFont()
    {
        qApp->setStyleSheet({});
        QApplication::setFont(QFont("serif"));
        const test::Studio studio;
        for (const char* name : {"dataTitle", "question", "tables"})
            QCOMPARE(studio.find(name)->font().families(), themeFont(13).families());
    }

    void anotherThemeOrLanguageKeepsTheWork()
    {
        const test::Studio studio({m_stalls});
        studio.ask("total amount by stall");
        studio.type("only Fi");
        studio.trigger("theme:dark");
        QCOMPARE(appearance(), Appearance::Dark);
        QVERIFY(studio.chart());
        QVERIFY(studio.window().grab().toImage().pixelColor(700, 4).lightness() < 60);
        QVERIFY(studio.find<QLineEdit>("question")->text().startsWith("only Fi"));
        studio.trigger("language:de");
        studio.settle();
        QCOMPARE(studio.cell(0, 1), "1.230,5");
        QVERIFY(!studio.find("languageNote")->isHidden());
    }

    void everyPageFitsASmallScreenAndEveryControlHasAName()
    {
        const test::Studio studio;
        studio.ask("revenue by month");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_1}) {
            QTest::keyClick(&studio.window(), key, Qt::ControlModifier);
            QTest::qWait(150);
            QCOMPARE(studio.window().size(), QSize(1'280, 720));
        }
        for (const auto* button : studio.window().findChildren<QPushButton*>())
            QVERIFY2(!(button->text() + button->accessibleName()).isEmpty(),
                     qPrintable(button->objectName()));
    }
};

QUERENT_TEST(ExploringTest)
#include "exploring_test.moc"
#include "tests/widgets/widget_driver.h"
