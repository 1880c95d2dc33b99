#include "engine/answer/chart_choice.h"
#include "engine/answer/chart_data.h"
#include "engine/answer/thinning.h"
#include "tests/engine/answer/example.h"
#include "tests/support/test.h"

using namespace querent;

class ChartDataTest : public QObject {
    Q_OBJECT

    static ChartSpec specOf(const QString& result, const QString& traits = {})
    {
        const test::Example example(result, traits);
        return buildChartSpec(example.view(), chooseChart(example.view()).choice);
    }

private slots:
    void drawsTimeInOrderWithGapsForMissingValues()
    {
        const ChartSpec spec = specOf("month:month,sales:sum | 2024-03,3 | 2024-01,1 | 2024-02, | 2024-04,4");
        QCOMPARE(spec.title, "Sales by month");
        QCOMPARE(spec.x.scale, ChartAxis::Scale::Dates);
        QCOMPARE(spec.series[0].points.size(), 3);
        QCOMPARE(spec.series[0].points[0],
                 QPointF(QDate(2024, 1, 1).startOfDay(Qt::UTC).toMSecsSinceEpoch(), 1));
    }

    void keepsABarForEachRowThatSharesAName()
    {
        QCOMPARE(specOf("name:category,age:average | Ann,30 | Ann,40").x.categories,
                 QStringList({"Ann", "Ann (2)"}));
    }

    void splitsASecondCategoryIntoSeries()
    {
        const ChartSpec spec = specOf("city:category,sex:category,n:sum | A,F,9 | A,M,2 | B,F,3 | C,M,1");
        QCOMPARE(spec.x.categories, QStringList({"A", "B", "C"}));
        QCOMPARE(spec.series[1].name, "M");
        QCOMPARE(spec.series[1].points, QList<QPointF>({{0, 2}, {2, 1}}));
    }

    void sumsTheTailOfAWhole()
    {
        const ChartSpec spec = specOf("name:category,sales:sum" + test::numberedRows(30));
        QCOMPARE(spec.x.categories.first(), "n30");
        QCOMPARE(spec.x.categories.last(), "Other (6)");
        QCOMPARE(spec.series[0].points.last(), QPointF(24, 21));
    }

    void dropsATailThatCannotBeSummed()
    {
        for (const ChartSpec& spec :
             {specOf("name:category,age:average" + test::numberedRows(30)),
              specOf("name:category,sales:sum" + test::numberedRows(30), "truncated")}) {
            QCOMPARE(spec.x.categories.last(), "n6");
            QCOMPARE(spec.series[0].points.size(), 25);
            QVERIFY(spec.caption.startsWith("25 of 30 are drawn"));
        }
    }

    void thinningKeepsExtremes()
    {
        QList<QPointF> points;
        for (int x = 0; x < 50'000; ++x)
            points << QPointF(x, x == 777 ? 99 : x == 31'313 ? -99 : x % 7);
        for (const QList<QPointF>& thinned : {thinLine(points, 500), thinScatter(points, 500)}) {
            QVERIFY(thinned.size() <= 500);
            for (const int x : {0, 777, 31'313, 49'999})
                QVERIFY(thinned.contains(points[x]));
        }
    }
};

QUERENT_TEST(ChartDataTest)
#include "chart_data_test.moc"
