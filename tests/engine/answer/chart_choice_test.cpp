#include "engine/answer/chart_choice.h"
#include "tests/engine/answer/example.h"
#include "tests/support/test.h"

using namespace querent;

class ChartChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void choosesByShape_data()
    {
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("traits");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("objection");
        const auto row = [](const char* name, const QString& result, const char* traits, const char* type,
                            const char* objection = "") {
            QTest::newRow(name) << result << QString(traits) << QString(type) << QString(objection);
        };
        const QString parts = "region:category,sales:sum | N,5 | S,3 | W,2";
        const QString averages = "region:category,age:average | N,5 | S,3 | W,2";
        const QString months = "month:month,sales:sum | 2024-01,5 | 2024-02,9 | 2024-03,7 | 2024-04,8";
        row("one figure", "sales:sum | 5", "", "number");
        row("a label and a figure", "region:category,sales:sum | N,5", "ordered partial", "number");
        row("a null aggregate", "sales:sum | ", "", "table");
        row("names", "name:category | Ann | Bo", "listing", "table");
        row("stored rows", parts, "listing", "table");
        row("a few parts", parts, "", "pie");
        row("top parts", parts, "ordered partial", "bar");
        row("averages", averages, "", "bar");
        row("long labels", "job:category,age:average | Senior Laboratory Technician,5 | Clerk,3", "", "hbar");
        row("many categories", "name:category,sales:sum" + test::numberedRows(20), "", "hbar");
        row("months", months, "", "line");
        row("best months", "month:month,sales:sum | 2024-02,9 | 2024-04,8 | 2024-03,7 | 2024-01,5", "ordered",
            "bar");
        row("bands", "age:band,people:sum | 20,4 | 30,9", "", "histogram");
        row("two measures", "a:average,b:average | 1,2 | 2,3 | 3,5", "relation", "scatter");
        row("wanted area", months, "area", "area");
        row("pie of negatives", "cost:category,amount:sum | fuel,-6 | pay,-24", "pie", "bar", "negative");
        row("pie of averages", averages, "pie", "bar", "do not add up");
        row("pie of a cut result", parts, "truncated pie", "bar", "not the whole");
        row("line of categories", averages, "line", "bar", "no order");
        row("scatter of one measure", averages, "scatter", "bar", "two measures");
        row("heat map of one split", averages, "heatmap", "bar", "two ways");
        row("heat map", "a:category,b:category,n:sum | A,X,1 | A,Y,2 | B,X,3", "heatmap", "heatmap");
        row("a wide grid", test::gridOf(12, 11), "", "heatmap");
        row("boxes of single values", averages, "box", "bar", "several values");
        row("quartiles",
            "g:category,a:average,b:average,median x:average,d:average,e:average | A,1,2,3,4,9 | B,0,1,1,2,3",
            "", "box");
        row("histogram of stored values", "name:category,age:average" + test::numberedRows(90),
            "listing histogram", "histogram");
    }

    void choosesByShape()
    {
        QFETCH(QString, result);
        QFETCH(QString, traits);
        QFETCH(QString, objection);
        const ChosenChart chosen = chooseChart(test::Example(result, traits).view());
        QTEST(chartTypeKey(chosen.choice.type), "type");
        QCOMPARE(chosen.notice.isEmpty(), objection.isEmpty());
        QVERIFY2(chosen.notice.contains(objection), qPrintable(chosen.notice));
    }

    void putsTimeOnTheAxisAndTheCategoryInSeries()
    {
        const test::Example result(
            "region:category,year:year,sales:sum | N,2022,1 | N,2023,2 | N,2024,3 | S,2024,4");
        const ChartChoice choice = chooseChart(result.view()).choice;
        QCOMPARE(choice.x, "year");
        QCOMPARE(choice.series, "region");
    }

    void stacksOnlyWhatAddsUp()
    {
        const QString sums = test::gridOf(6, 5);
        QVERIFY(chooseChart(test::Example(sums).view()).choice.stacked);
        QVERIFY(!chooseChart(test::Example(test::gridOf(6, 3)).view()).choice.stacked);
        for (const test::Example& result :
             {test::Example(QString(sums).replace(":sum", ":average")), test::Example(sums, "truncated")}) {
            ChartChoice choice = chooseChart(result.view()).choice;
            QVERIFY(!std::exchange(choice.stacked, true));
            QVERIFY(objectionTo(choice, result.view()).contains("do not add up"));
        }
    }

    void stacksOnRequestOrSaysWhyNot()
    {
        test::Example result(test::gridOf(3, 2), "bar");
        result.meaning.wantedStack = true;
        QVERIFY(chooseChart(result.view()).choice.stacked);
        result.meaning.columns.back().additive = false;
        QVERIFY(!chooseChart(result.view()).choice.stacked);
        QVERIFY(chooseChart(result.view()).notice.contains("do not add up"));
    }

    void objectsToColumnsThatDoNotFit()
    {
        const test::Example result("shop:category,won:sum,rate:share | A,5,0.5 | B,3,0.3");
        QVERIFY(objectionTo({ChartType::Bar, "shop", {"won", "rate"}}, result.view())
                    .contains("different units"));
        QVERIFY(objectionTo({ChartType::Bar, "shop", {"gone"}}, result.view()).contains("no figures"));
        QCOMPARE(objectionTo({ChartType::Scatter, "rate", {"won"}}, result.view()), "");
    }

    void sharesAnAxisOnlyBetweenLikeMeasures()
    {
        const test::Example result(
            "shop:category,won:sum,lost:sum,visits:sum,rate:share | A,5,4,9000,0.5 | B,3,6,7000,0.3");
        QCOMPARE(chooseChart(result.view()).choice.y, QStringList({"won", "lost"}));
    }
};

QUERENT_TEST(ChartChoiceTest)
#include "chart_choice_test.moc"
