#include "charts/chart.h"
#include "tests/charts/example_specs.h"
#include "tests/support/test.h"

#include <QGraphicsScene>
#include <QTextDocument>
#include <QValueAxis>
#include <QXYSeries>

using namespace querent;

class ChartTest : public QObject {
    Q_OBJECT

    QGraphicsScene m_scene;

    std::unique_ptr<charts::Chart> drawn(const ChartSpec& spec, QSizeF size = {800, 450})
    {
        std::unique_ptr<charts::Chart> chart = charts::makeChart(spec);
        m_scene.addItem(chart.get());
        chart->fit(size);
        return chart;
    }

    static QStringList texts(const charts::Chart& chart)
    {
        QStringList all;
        for (const charts::Label& label : chart.frame().labels())
            all << label.text;
        return all;
    }

private slots:
    void labelsNeitherOverlapNorLeaveTheChart_data()
    {
        QTest::addColumn<ChartSpec>("spec");
        QTest::addColumn<QSize>("size");
        for (const auto& [name, spec] : test::exampleSpecs()) {
            for (const QSize size : {QSize(250, 200), QSize(340, 260), QSize(620, 380), QSize(1'400, 800)})
                QTest::addRow("%s at %d", name.constData(), size.width()) << spec << size;
        }
    }

    void labelsNeitherOverlapNorLeaveTheChart()
    {
        QFETCH(ChartSpec, spec);
        QFETCH(QSize, size);
        const auto chart = drawn(spec, size);
        const std::vector<charts::Label>& labels = chart->frame().labels();
        QVERIFY(labels.size() > 3);
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            QVERIFY2(chart->rect().contains(label->outline().boundingRect()), qPrintable(label->text));
            for (auto other = labels.begin(); other != label; ++other) {
                const QRectF shared = label->outline().intersected(other->outline()).boundingRect();
                QVERIFY2(std::min(shared.width(), shared.height()) < 0.5,
                         qPrintable(label->text + " meets " + other->text));
            }
        }
    }

    void noTextIsCut_data() { labelsNeitherOverlapNorLeaveTheChart_data(); }

    void noTextIsCut()
    {
        QFETCH(ChartSpec, spec);
        QFETCH(QSize, size);
        const auto chart = drawn(spec, size);
        QStringList wanted = spec.figures + QStringList{spec.title, spec.caption};
        // Where names outnumber the lines that fit, some are skipped whole.
        if (spec.x.categories.size() <= size.width() / 28 || spec.type == ChartType::HorizontalBar)
            wanted << spec.x.categories;
        for (const ChartSeries& series : spec.series)
            wanted << (spec.series.size() > 1 ? series.name : QString());
        const QString written = texts(*chart).join(QString()).remove(' ');
        QVERIFY(!written.contains(u'…'));
        for (QString text : wanted)
            QVERIFY2(written.contains(text.remove(' ')), qPrintable(text));
    }

    void aStackReachesAsFarAsItsPartsOfEachSign()
    {
        ChartSpec spec = test::categorySpec(ChartType::Bar, {"A"}, {{60}, {-30}, {55}, {-25}});
        spec.stacked = true;
        const auto chart = drawn(spec);
        const auto* values = qobject_cast<QValueAxis*>(chart->axes(Qt::Vertical).first());
        QVERIFY(values->min() <= -55 && values->max() >= 115);
    }

    void aLineIsBrokenAtItsGaps()
    {
        ChartSpec spec = test::monthlySpec(ChartType::Line, 9, 1);
        spec.series[0].gapsAfter = {spec.series[0].points[3].x()};
        const auto chart = drawn(spec);
        QCOMPARE(chart->series().size(), 2);
        QCOMPARE(qobject_cast<QXYSeries*>(chart->series().first())->count(), 4);
    }

    void aNarrowPieKeepsItsNamesAndItsSize()
    {
        const auto chart = drawn(
            test::categorySpec(ChartType::Pie, {"Sales agents", "Online"}, {{618'459, 275'728}}), {340, 260});
        QVERIFY(texts(*chart).contains("Sales agents"));
        QVERIFY(chart->plotArea().width() > 140);
    }

    void barsStartAtZero()
    {
        for (const ChartType type : {ChartType::Bar, ChartType::HorizontalBar, ChartType::Histogram}) {
            const auto chart = drawn(test::categorySpec(type, {"A", "B"}, {{1'000, 1'001}}));
            const auto values = chart->axes(type == ChartType::HorizontalBar ? Qt::Horizontal : Qt::Vertical);
            QCOMPARE(qobject_cast<QValueAxis*>(values.first())->min(), 0);
        }
    }

    void tooltipsGiveTheValueUnderThePointer()
    {
        for (const ChartType type : {ChartType::Bar, ChartType::HorizontalBar, ChartType::Line,
                                     ChartType::Pie, ChartType::Heatmap}) {
            const auto chart = drawn(test::categorySpec(type, {"A", "Middle", "C"}, {{900, 1'250, 800}}));
            const QRectF plot = chart->plotArea();
            const auto spot =
                chart->spotAt(plot.center() + QPointF(0, type == ChartType::Pie ? plot.height() * 0.4 : 0));
            const QString tip = chart->describe(chart->spots().at(spot.value()).pick);
            QVERIFY2(tip.startsWith("Middle") && tip.contains("$1,250"), qPrintable(tip));
            QVERIFY(!chart->spotAt({1, 1}));
        }
    }

    void markupStaysTextInTooltips()
    {
        QTextDocument shown;
        shown.setHtml(plainTip("<b>x</b> &amp;\n<img src=y>"));
        QCOMPARE(shown.toPlainText(), "<b>x</b> &amp;\n<img src=y>");
    }

    void valuesThatCannotBeDrawnGiveNoChart()
    {
        QVERIFY(!charts::makeChart(test::categorySpec(ChartType::Bar, {"A", "B"}, {{qInf(), qQNaN()}})));
        QVERIFY(!charts::makeChart({.type = ChartType::Line}));
    }
};

QUERENT_TEST(ChartTest)
#include "chart_test.moc"
