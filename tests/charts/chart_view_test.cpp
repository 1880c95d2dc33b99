#include "charts/chart.h"
#include "charts/chart_view.h"
#include "tests/charts/example_specs.h"
#include "tests/support/test.h"

#include <QPushButton>

using namespace querent;

class ChartViewTest : public QObject {
    Q_OBJECT

    static void open(ChartView& view, const ChartSpec& spec)
    {
        view.resize(700, 400);
        view.show();
        view.showChart(spec);
    }

    static QPoint labelled(const ChartView& view, const QString& text)
    {
        const auto& labels = view.chart()->frame().labels();
        return std::ranges::find(labels, text, &charts::Label::text)
            ->outline()
            .boundingRect()
            .center()
            .toPoint();
    }

private slots:
    void theLegendSwitchesSeriesOffButNotTheLast()
    {
        ChartView view;
        open(view, test::monthlySpec(ChartType::Line, 12, 2));
        for (const char* name : {"Series 2", "Series 1"})
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, labelled(view, name));
        QCOMPARE(view.chart()->series().size(), 1);
        QVERIFY(view.chart()->spec().series[1].hidden);
        QTest::keyClick(&view, Qt::Key_2);
        QCOMPARE(view.chart()->series().size(), 2);
    }

    void aDragZoomsInAndAButtonOut()
    {
        ChartView view;
        open(view, test::monthlySpec(ChartType::Line, 100, 1));
        const QRect plot = view.chart()->plotArea().toRect();
        const QPoint end(plot.right(), plot.center().y());
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, plot.center());
        QTest::mouseMove(view.viewport(), end);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
        QVERIFY(view.findChild<QPushButton*>()->isVisible());
        QCOMPARE(view.chart()->spec().series[0].points.size(), 50);
        view.findChild<QPushButton*>()->click();
        QCOMPARE(view.chart()->spec().series[0].points.size(), 100);
    }

    void aBarIsPickedByPointerAndByKeyboard()
    {
        ChartView view;
        open(view, test::categorySpec(ChartType::Bar, {"A", "B"}, {{5, 6}, {7, 8}}));
        QStringList picked;
        connect(&view, &ChartView::picked,
                [&](const ChartPick& pick) { picked << view.chart()->describe(pick); });
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, labelled(view, "$8.00") + QPoint(0, 30));
        view.showChart(view.chart()->spec());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&view, key);
        QCOMPARE(picked, QStringList({"B\nSeries 2: $8.00", "A\nSeries 1: $5.00"}));
    }
};

QUERENT_TEST(ChartViewTest)
#include "chart_view_test.moc"
