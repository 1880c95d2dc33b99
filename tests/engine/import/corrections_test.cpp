#include "engine/import/correction.h"
#include "engine/import/store/corrections.h"
#include "tests/engine/import/imported.h"
#include "tests/support/test.h"

using namespace querent;

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void corrects_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Correction>("correction");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const Correction& correction,
                            const char* expected) { QTest::newRow(name) << text << correction << expected; };
        const QByteArray dates = "day\n02/03/2024\n";
        row("a date order", dates, {.column = "day", .dateOrder = DateOrder::DayFirst},
            "t(day date)\n2024-03-02");
        row("a date order confirmed for all columns", dates, {.dateOrder = DateOrder::MonthFirst},
            "t(day date)\n2024-02-03");
        row("dates as text", dates, {.column = "day", .type = ValueType::Text}, "t(day)\n02/03/2024");
        row("a header confirmed", "Title\n\na,n\nx,1\ny,2\nTotal,3\n", {.headerRow = 3},
            "t(a, n integer)\nx|1\ny|2");
        row("a header moved", "a,n\nb,7\nx,1\n", {.headerRow = 2}, "t(b, 7 integer)\nx|1");
        row("a header given", "1,2\n3,4\n", {.headerRow = 1}, "t(1 integer, 2 integer)\n3|4");
        row("a header taken away", "Ann,Ops\nBo,Web\n", {.headerRow = 0},
            "t(column_1, column_2)\nAnn|Ops\nBo|Web");
        row("a name", "a,n\nx,1\n", {.column = "n", .name = "units"}, "t(a, units integer)\nx|1");
        row("codes as numbers", "a\n007\nA1\n", {.column = "a", .type = ValueType::Integer},
            "t(a integer, a (unread))\n7|~\n~|A1");
        row("a decimal mark", "a;n\nx;1.250\n", {.column = "n", .type = ValueType::Decimal},
            "t(a, n decimal)\nx|1.250");
        row("numbers as dates", "a\n45292\n", {.column = "a", .type = ValueType::Date},
            "t(a date)\n2024-01-01");
        row("flags", "a\nYes\nno\nN\n1\n", {.column = "a", .type = ValueType::Boolean},
            "t(a boolean)\ntrue\nfalse\nfalse\ntrue");
        row("no value is rounded", "a\n1.5\n", {.column = "a", .type = ValueType::Integer},
            "t(a decimal)\n1.5");
    }

    void corrects()
    {
        QFETCH(QByteArray, text);
        QFETCH(Correction, correction);
        QFETCH(QString, expected);
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t.csv", text)};
        const auto before = openSource(paths);
        QVERIFY(rememberCorrection(before->receipts[0], correction));
        QVERIFY(currentFingerprint(paths) != before->fingerprint);
        const auto after = openSource(paths);
        QCOMPARE(test::tablesOf(after), expected);
        test::compareCautions(*after, {});

        QVERIFY(forgetCorrections(after->receipts[0]));
        QCOMPARE(test::tablesOf(openSource(paths)), test::tablesOf(before));
    }

    void followsRenamedColumnsAndChangedFiles()
    {
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t.csv", "a,n\nx,1\n")};
        for (const Correction& correction :
             {Correction{.column = "n", .name = "m"}, Correction{.column = "m", .type = ValueType::Text},
              Correction{.column = "a", .name = "n"}})
            QVERIFY(rememberCorrection(openSource(paths)->receipts[0], correction));
        scratch.write("t.csv", "n,a\n2,y\n");
        QCOMPARE(test::tablesOf(openSource(paths)), "t(m, n)\n2|y");
    }

    void confirmsAStack()
    {
        const test::Scratch scratch;
        const QStringList paths{scratch.write("sales_jan.csv", "a,n\nx,1\n"),
                                scratch.write("sales_feb.csv", "a,n\ny,2\n")};
        const auto before = openSource(paths);
        test::compareCautions(*before, {"together"});
        QVERIFY(!rememberCorrection(before->receipts.back(), {.headerRow = 0}));
        QVERIFY(rememberCorrection(before->receipts.back(), {.headerRow = 1}));
        test::compareCautions(*openSource(paths), {});
    }

    void refusesWhatCannotApply()
    {
        const test::Scratch scratch;
        const auto opened = openSource({scratch.write("t.csv", "a,2023,2024\nx,1,2\n")});
        for (const Correction& wrong :
             {Correction{.headerRow = 9}, Correction{.column = "b", .name = "c"},
              Correction{.column = "a", .name = "2023"}, Correction{.column = "a", .name = " "}})
            QVERIFY(!rememberCorrection(opened->receipts[0], wrong));
        QVERIFY(!rememberCorrection(opened->receipts.at(1), {.headerRow = 1}));
    }

    void leavesNewerCorrectionsAlone()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", "a\n1\n");
        const Receipt receipt = openSource({path})->receipts[0];
        QFile stored(files::correctionsPath(path));
        QVERIFY(stored.open(QIODevice::WriteOnly) && stored.write(R"({"version": 2})") > 0 && stored.flush());
        QVERIFY(test::tablesOf(openSource({path})).contains("newer Querent"));
        QVERIFY(!rememberCorrection(receipt, {.headerRow = 1}));
    }
};

QUERENT_TEST(CorrectionsTest)
#include "corrections_test.moc"
