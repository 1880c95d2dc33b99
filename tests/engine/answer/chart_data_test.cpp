#include "engine/answer/chart_choice.h"
#include "engine/answer/chart_data.h"
#include "engine/answer/chart_limits.h"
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

    void missingPeriodsStayVisible()
    {
        const QString months = "month:month,sales:sum | 2024-01,1 | 2024-02,2 | 2024-04,4 | 2024-05,5";
        const ChartSeries line = specOf(months).series[0];
        QCOMPARE(line.gapsAfter, QList<double>{line.points[1].x()});
        const ChartSpec bars = specOf(months, "bar");
        QCOMPARE(bars.x.categories[2], "Mar 2024");
        QCOMPARE(bars.series[0].points, QList<QPointF>({{0, 1}, {1, 2}, {3, 4}, {4, 5}}));
        QCOMPARE(specOf("age:band,people:sum | 20,4 | 40,9").x.categories,
                 QStringList({"20–30", "30–40", "40–50"}));
        QCOMPARE(specOf("year:year,sales:sum | 2000,1 | 2005,2 | 2010,3").x.categories.size(), 3);
    }

    void aStackKeepsItsTotalWhenSeriesAreLeftOut()
    {
        const test::Example result(test::gridOf(14, 12));
        const ChartSpec spec = buildChartSpec(result.view(), choiceOfType(ChartType::Bar, result.view()));
        QCOMPARE(spec.x.categories.first(), "a14");
        QCOMPARE(spec.series.back().name, "Other (3)");
        QCOMPARE(spec.series.back().points.first().y(), 14 * (1 + 2 + 3));
    }

    void followsTheUsersColumnsOrderAndTitle()
    {
        const test::Example result(test::gridOf(3, 2));
        ChartChoice choice{ChartType::Bar, "b", {"n"}, "a", false, ChartChoice::Order::Smallest, "Mine"};
        const ChartSpec spec = buildChartSpec(result.view(), choice);
        QCOMPARE(spec.title, "Mine");
        QCOMPARE(spec.x.categories, QStringList({"b1", "b2"}));
        QCOMPARE(spec.series[0].name, "a3");
        QCOMPARE(spec.series[0].points, QList<QPointF>({{0, 3}, {1, 6}}));
    }

    void measuresBoxesAndBandsFromStoredValues()
    {
        const QString values = "name:category,age:average" + test::numberedRows(40) + "| far,100";
        const ChartGlyph box = specOf(values, "listing box").glyphs.at(0);
        QCOMPARE(box.readings, (decltype(box.readings){{"Upper whisker", 40},
                                                       {"Upper quartile", 31},
                                                       {"Median", 21},
                                                       {"Lower quartile", 11},
                                                       {"Lower whisker", 1}}));
        QCOMPARE(std::ranges::count(box.marks, ChartMark::Shape::Dot, &ChartMark::shape), 1);
        QCOMPARE(box.marks.back().from, QPointF(0, 100));
        const ChartSpec bands = specOf(values, "listing histogram");
        QCOMPARE(bands.x.categories.first(), "0–5");
        QCOMPARE(bands.series[0].points.first().y(), 4);
        QCOMPARE(bands.series[0].points.last(), QPointF(20, 1));
    }

    void namedTypesKeepTheirKeys()
    {
        using enum ChartType;
        QStringList keys;
        for (const ChartType type :
             {Number, Table, Bar, HorizontalBar, Line, Area, Pie, Scatter, Histogram, Box, Heatmap})
            keys << keyOf(type);
        QCOMPARE(keys.join(' '), "number table bar hbar line area pie scatter histogram box heatmap");
    }

    void zoomingBringsBackThinnedPoints()
    {
        ChartSpec spec{.type = ChartType::Line, .series = {{}}};
        for (int x = 0; x < 50'000; ++x)
            spec.series[0].points << QPointF(x, x % 7);
        spec.caption = limitPoints(spec);
        QVERIFY(spec.caption.contains("of 50,000 points"));
        const ChartSpec closer = zoomedTo(spec, {100, 0, 499, 0});
        QCOMPARE(closer.series[0].points.size(), 500);
        QCOMPARE(closer.caption, "");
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
