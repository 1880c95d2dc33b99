#include "engine/eval/compare.h"
#include "tests/support/test.h"

using namespace querent;

namespace {

/// "a,1;b,2" is two rows of text, and "-" a missing value.
ResultTable tableOf(const QString& rows)
{
    ResultTable table;
    for (const QString& row : rows.split(';', Qt::SkipEmptyParts)) {
        const QStringList cells = row.split(',');
        table.columns.resize(cells.size());
        for (qsizetype column = 0; column < cells.size(); ++column)
            table.columns[column].values.push_back(cells[column] == "-" ? Value() : Value(cells[column]));
    }
    return table;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void scoresRows_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("actual");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<double>("f1");
        const auto row = [](const char* name, const char* expected, const char* actual, const char* rules,
                            double f1) { QTest::newRow(name) << expected << actual << rules << f1; };
        row("any order of rows and columns", "a,1;b,2", "2,B;1, a", "", 1);
        row("an extra column", "a;b", "7,a;8,b", "", 1);
        row("a missing column", "a,1;b,2", "a;b", "", 0);
        row("one column cannot stand for two", "1,1", "1,2", "", 0);
        row("values swapped between rows", "a,1;b,2", "a,2;b,1", "", 0);
        row("one wrong figure", "a,1;b,2;c,3;d,4", "a,1;b,2;c,9;d,4", "", 0.75);
        row("too few rows", "a;b;c", "b", "", 0.5);
        row("too many rows", "b", "a;b;c", "", 0.5);
        row("out of place", "a;b;c;d", "a;c;b;d", "ordered", 0.5);
        row("repeats count", "a;a;b", "a;b", "", 0.8);
        row("repeats in sets", "a;a;b", "a;b;b", "sets ordered", 1);
        row("rounded", "2.345,0.1234", "2.35,0.123", "", 1);
        row("a cent off", "2.34", "2.35", "", 0);
        row("a small figure", "0.12", "0.124", "", 0);
        row("a large count", "5000000000", "5000000001", "", 0);
        row("past a double's digits", "9007199254740993", "9007199254740992", "", 0);
        row("a code is not a number", "007", "7", "", 0);
        row("times", "2024-03-01,2024-03-01 09:30:00", "2024-03-01T00:00:00,2024-03-01T09:30:00", "", 1);
        row("missing is not zero", "a,-;b,-", "a,0;b,-", "", 0.5);
        row("both empty", "", "", "", 1);
        row("one empty", "a", "", "", 0);
        row("columns with the same values", "1,2,3;2,3,1;3,1,2", "3,2,1;1,3,2;2,1,3", "ordered", 1);
    }

    void scoresRows()
    {
        QFETCH(QString, expected);
        QFETCH(QString, actual);
        QFETCH(QString, rules);
        const eval::RowRules by{rules.contains("ordered"), rules.contains("sets")};
        QTEST(eval::compareResults(tableOf(expected), tableOf(actual), by).f1(), "f1");
    }

    void comparesAcrossTypes()
    {
        const ResultTable stored{
            {{.values = {true}}, {.values = {Decimal{"12.50"}}}, {.values = {QDate(2024, 3, 1)}}}};
        QVERIFY(eval::compareResults(tableOf("1,12.5,2024-03-01"), stored, {}).isComplete());
    }

    void givesUpOnEndlessPairings()
    {
        const QString zeros = QString("0,").repeated(19), ones = QString("1,").repeated(19);
        QVERIFY(
            !eval::compareResults(tableOf(zeros + "0;" + ones + "1"), tableOf(zeros + "1;" + ones + "0"), {})
                 .isComplete());
    }
};

QUERENT_TEST(CompareTest)
#include "compare_test.moc"
