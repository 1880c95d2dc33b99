#include "tests/support/fake_service.h"
#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "widgets/chart/chart_button.h"
#include "widgets/question/node_strip.h"

#include <QListWidget>
#include <QMenu>
#include <QTextEdit>
#include <QTreeWidget>

using namespace querent;

class AskingTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_sales = m_scratch.write("sales.csv", "region,product,amount\n"
                                                         "North,Tea,\"1,200\"\n"
                                                         "North,Coffee,300\n"
                                                         "South,Tea,700\n"
                                                         "South,Coffee,50\n"
                                                         "<b>x</b>,Tea,25\n");

private slots:
    void aDroppedFileAndAQuestionGiveAChart()
    {
        const test::Studio studio;
        studio.drop(m_sales);
        studio.ask("total amount by region");

        QVERIFY(studio.text("headline").contains("North"));
        QVERIFY(studio.chart());
        QCOMPARE(studio.chart()->spec().x.categories, QStringList({"North", "South", "<b>x</b>"}));
        QCOMPARE(studio.cell(0, 1), "1,500");
        QCOMPARE(studio.text("rowCount"), "3 rows");
        QCOMPARE(studio.text("verdict"), "Read-only");
        QCOMPARE(studio.find<QsciScintilla>("sql")->text(), studio.answer().sql);
        QVERIFY(!studio.text("explanation").isEmpty());
        studio.find<QTabBar>("details")->setCurrentIndex(2);
        QCOMPARE(studio.find<QTreeWidget>("spans")->topLevelItemCount(), 8);
        QVERIFY(studio.find<QTextEdit>("spanFields")->toPlainText().contains("total amount by region"));
        QCOMPARE(studio.window().findChild<NodeStrip*>()->states().at(Node::Execute), Span::State::Done);
        for (const QLabel* label : studio.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void everyExampleOnTheSampleIsAnswered()
    {
        const test::Studio studio;
        QTRY_VERIFY(studio.buttonsIn("examples").size() >= 3);
        for (QPushButton* example : studio.buttonsIn("examples")) {
            studio.click(example);
            QVERIFY2(studio.answer().table, qPrintable(example->text()));
            studio.click("newConversation");
        }
    }

    void suggestionsFollowAnAnswerOrARefusal()
    {
        const test::Studio studio({m_sales});
        studio.ask("total amount by region");
        QTRY_VERIFY(!studio.buttonsIn("suggestions").isEmpty());
        studio.click(studio.buttonsIn("suggestions").first());
        QVERIFY(studio.answer().table);

        studio.ask("weather on Mars");
        QCOMPARE(studio.answer().status, Answer::Status::Declined);
        QTRY_VERIFY(!studio.buttonsIn("tryInstead").isEmpty());
        QVERIFY(studio.buttonsIn("suggestions").isEmpty());
    }

    void aFollowUpEditsTheAnswerThatIsShowing()
    {
        const test::Studio studio({m_sales});
        studio.ask("total amount by region");
        studio.ask("what is the average amount?");
        QCOMPARE(studio.cell(0, 0), "455");
        studio.find<QListWidget>("history")->setCurrentRow(1);
        QCOMPARE(studio.cell(0, 1), "1,500");
        studio.ask("only Tea");
        QCOMPARE(studio.cell(0, 1), "1,200");
        QCOMPARE(studio.find<QListWidget>("history")->count(), 3);
        QCOMPARE(studio.window().conversation().current()->request.earlierQuestions,
                 QStringList{"total amount by region"});
    }

    void aPartOfTheReadingCanBeChanged()
    {
        const test::Studio studio({m_sales});
        studio.ask("total amount by region");
        const QString before = studio.answer().sql;
        QVERIFY(!studio.buttonsIn("reading").isEmpty());
        studio.buttonsIn("reading").first()->menu()->actions().first()->trigger();
        studio.settle();
        QVERIFY(studio.answer().table);
        QVERIFY(studio.answer().sql != before);
    }

    void aChoiceSettlesAnAmbiguousQuestion()
    {
        const test::Studio studio(
            {m_scratch.write("trips.csv", "origin,destination,fare\n"
                                          "Oslo,Rome,10\nRome,Oslo,20\nOslo,Rome,40\n")});
        studio.ask("total fare for Oslo");
        QCOMPARE(studio.buttonsIn("choices").size(), 2);
        studio.click(studio.buttonsIn("choices").first());
        QVERIFY(QStringList({"50", "20"}).contains(studio.cell(0, 0)));
    }

    void tabCompletesAName()
    {
        const test::Studio studio({m_sales});
        studio.type("total amount by regi");
        QTRY_VERIFY(studio.find("completions")->isVisible());
        QTRY_COMPARE(studio.find<QTreeWidget>("completions")->topLevelItem(0)->text(0), "region");
        studio.press(Qt::Key_Tab);
        QCOMPARE(studio.find<QLineEdit>("question")->text(), "total amount by region ");
        QVERIFY(!studio.find("completions")->isVisible());
    }

    void anUnknownWordCanBeTaught()
    {
        const test::Studio studio({m_scratch.write("till.csv", "shop,amount\nA,5\nA,6\nB,7\n")});
        studio.ask("total wonga by shop");
        QVERIFY(studio.text("message").contains("wonga"));
        QTest::keyClicks(studio.find("meaning"), "amount");
        studio.click("teach");
        QCOMPARE(studio.cell(0, 1), "11");
    }

    void aQuestionThatSeemsOffTopicCanBeTaughtToo()
    {
        const test::Studio studio({m_scratch.write("jar.csv", "shop,amount\nA,5\nB,7\n")});
        studio.ask("total wonga");
        QTest::keyClicks(studio.find("meaning"), "amount");
        studio.click("teach");
        QCOMPARE(studio.cell(0, 0), "12");
    }

    void aMeaningThatIsNotUnderstoodIsReportedUntilItIsMended()
    {
        const test::Studio studio({m_scratch.write("purse.csv", "shop,amount\nA,5\nB,7\n")});
        studio.ask("total wonga");
        QTest::keyClicks(studio.find("meaning"), "lovely jubbly");
        studio.click("teach");
        QVERIFY(studio.banner("glossaryCaution").contains("wonga"));
        QTest::keyClicks(studio.find("meaning"), "amount");
        studio.click("teach");
        QVERIFY(!studio.find("glossaryCaution")->isVisible());
    }

    void onlyAFirstPlaceIsCalledTheHighest()
    {
        const test::Studio studio({m_sales});
        studio.ask("which region has the highest total amount");
        QCOMPARE(studio.text("headline"), "North has the highest total amount, at 1,500");
        studio.ask("second highest region by total amount");
        QCOMPARE(studio.text("headline"), "South: total amount is 750");
    }

    void aChangedChartStaysWithItsAnswer()
    {
        const test::Studio studio({m_sales});
        studio.ask("total amount by region");
        Answer changed = studio.answer();
        changed.chartSpec.title = "Takings";
        emit studio.window().findChild<ChartButton*>()->changed(changed);
        studio.ask("only Tea");
        studio.find<QListWidget>("history")->setCurrentRow(1);
        QCOMPARE(studio.chart()->spec().title, "Takings");
    }

    void theModelCanBeAskedInsteadAndItsAnswerIsMarked()
    {
        const test::FakeService service({test::FakeService::writing("SELECT sum(amount) FROM sales")});
        const test::Studio studio({m_sales}, {.model = "openai:test"});
        studio.ask("total amount");
        QVERIFY(service.requests().isEmpty());
        QVERIFY(!studio.find("writer")->isVisible());
        QTRY_VERIFY(studio.find<QAction>("askModel")->isEnabled());
        studio.press(Qt::Key_M, Qt::ControlModifier);
        studio.settle();
        QCOMPARE(studio.cell(0, 0), "2,275");
        QCOMPARE(studio.text("writer"), "Written by a model");
    }

    void aSmallWindowScrollsAndNothingOverlaps()
    {
        const test::Studio studio({m_sales});
        studio.window().resize(900, 420);
        studio.ask("total amount by region");
        const auto placeOf = [&](const QWidget* widget) {
            return QRect(widget->mapTo(&studio.window(), QPoint()), widget->size());
        };
        QTRY_VERIFY(placeOf(studio.find("chart")).bottom() < placeOf(studio.find("suggestions")).top());
        QVERIFY(studio.find("chart")->height() > 250);
    }
};

QUERENT_TEST(AskingTest)
#include "asking_test.moc"
