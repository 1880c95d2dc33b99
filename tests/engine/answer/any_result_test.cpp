#include "engine/answer/chart_choice.h"
#include "engine/answer/chart_data.h"
#include "engine/answer/chart_options.h"
#include "engine/answer/summary.h"
#include "tests/engine/answer/example.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace querent;

class AnyResultTest : public QObject {
    Q_OBJECT

    QString oneOf(const QString& choices)
    {
        const QStringList all = choices.split(';');
        return all[m_random.bounded(all.size())];
    }

    QString cell(const QString& kind)
    {
        if (kind == "month" || kind == "day")
            return oneOf(";2023-04;2024-01;2024-02;2024-03;2024-04");
        if (kind == "category" || kind == "detail")
            return oneOf(";a;Bee;yes;%1;a name of so many words that it can never fit in a headline at all");
        return oneOf(";0;1;1;-3;0.5;2024;7;inf");
    }

    QString result()
    {
        QStringList kinds;
        QStringList header;
        for (int count = m_random.bounded(1, 5); count > 0; --count) {
            kinds << oneOf("category;category;band;day;month;year;weekday;sum;sum;sum;average;share;detail");
            header << QString("c%1:%2").arg(count).arg(kinds.last());
        }
        QString text = header.join(',');
        for (int count = m_random.bounded(7); count > 0; --count) {
            QStringList cells;
            for (const QString& kind : kinds)
                cells << cell(kind);
            text += '|' + cells.join(',');
        }
        return text;
    }

    QRandomGenerator m_random{1};

private slots:
    void getsAChartAHeadlineAndTwoTakeaways()
    {
        for (int round = 0; round < 10'000; ++round) {
            const QString text = result();
            const QStringList traits{oneOf(";;;listing;relation;correlation;change;drivers"),
                                     oneOf(";;ordered;ordered partial;top;bottom;truncated"),
                                     oneOf(";;;number;bar;hbar;line;area;pie;scatter;histogram;box;heatmap"),
                                     oneOf(";2024-04-03")};
            const test::Example example(text, traits.join(' '));
            const ChartSpec spec = buildChartSpec(example.view(), chooseChart(example.view()).choice);
            const Summary summary = summarise(example.view());
            const QString words = summary.headline + " / " + summary.takeaways.join(" / ");
            const QByteArray context = QString(text + " as " + traits.join(' ') + ": " + words).toUtf8();
            QVERIFY2(spec.series.empty() == (spec.type == ChartType::Table), context);
            QVERIFY2(!summary.headline.isEmpty() && summary.headline.split(' ').size() <= 15, context);
            QVERIFY2(summary.takeaways.size() == 2 && !summary.takeaways.contains(QString()), context);
            QVERIFY2(!words.contains("nan"), context);
        }
    }

    void everyTypeThatIsOfferedCanBeBuilt()
    {
        for (int round = 0; round < 2'000; ++round) {
            const QString text = result();
            const test::Example example(text, oneOf(";listing;top"));
            for (const auto& [choice, objection] : chartOptionsFor(example.view()).types) {
                const ChartSpec spec =
                    objection.isEmpty() ? buildChartSpec(example.view(), choice) : ChartSpec();
                const auto hasAPlace = [&](QPointF point) {
                    return spec.x.scale != ChartAxis::Scale::Categories
                           || (point.x() >= 0 && point.x() < spec.x.categories.size());
                };
                for (const ChartSeries& series : spec.series)
                    QVERIFY2(std::ranges::all_of(series.points, hasAPlace), qPrintable(text));
            }
        }
    }
};

QUERENT_TEST(AnyResultTest)
#include "any_result_test.moc"
