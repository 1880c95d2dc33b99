#include "charts/axis_labels.h"
#include "tests/support/test.h"

using namespace querent;

class TicksTest : public QObject {
    Q_OBJECT

private slots:
    void numbers_data()
    {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<bool>("whole");
        QTest::addColumn<QString>("expected");
        QTest::newRow("round") << 0.0 << 93.0 << false << "0 20 40 60 80 100";
        QTest::newRow("small counts") << 0.0 << 2.0 << true << "0 1 2";
        QTest::newRow("mixed signs") << -12.0 << 31.0 << false << "-20 -10 0 10 20 30 40";
        QTest::newRow("close and large")
            << 1'000'001.0 << 1'000'003.0 << true << "1,000,001 1,000,002 1,000,003";
        QTest::newRow("one value") << 5.0 << 5.0 << true << "0 1 2 3 4 5";
    }

    void numbers()
    {
        QFETCH(double, low);
        QFETCH(double, high);
        QFETCH(bool, whole);
        QTEST(charts::tickTexts(charts::rulerAround({low, high}, {.wholeNumbers = whole}, 5).ticks).join(' '),
              "expected");
    }

    void yearsAreWholeAndPlain()
    {
        const auto ticks = charts::ticksWithin({2022.9, 2025.1}, {.grain = TimeGrain::Year}, 12);
        QCOMPARE(charts::tickTexts(ticks).join(' '), "2023 2024 2025");
    }

    void datesFallOnPeriodStartsAndNeverSplitThem()
    {
        const auto at = [](int year, int month) {
            return static_cast<double>(QDate(year, month, 1).startOfDay(Qt::UTC).toMSecsSinceEpoch());
        };
        const ChartAxis months{.scale = ChartAxis::Scale::Dates, .grain = TimeGrain::Month};
        const auto few = charts::ticksWithin({at(2024, 1), at(2024, 3)}, months, 12);
        QCOMPARE(charts::tickTexts(few).join(", "), "Jan 2024, Feb 2024, Mar 2024");
        QCOMPARE(few[1].value, at(2024, 2));
        const auto many = charts::ticksWithin({at(1998, 6), at(2024, 3)}, months, 4);
        QCOMPARE(charts::tickTexts(many).join(' '), "2000 2010 2020");
        const auto seconds = charts::ticksWithin({at(2024, 1) + 900, at(2024, 1) + 11'000},
                                                 {.scale = ChartAxis::Scale::Dates}, 4);
        QCOMPARE(charts::tickTexts(seconds).join(' '), "00:00:05 00:00:10");
    }
};

QUERENT_TEST(TicksTest)
#include "ticks_test.moc"
