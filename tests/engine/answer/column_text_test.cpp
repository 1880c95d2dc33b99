#include "engine/answer/column_text.h"
#include "tests/engine/answer/example.h"
#include "tests/support/test.h"

using namespace querent;

class ColumnTextTest : public QObject {
    Q_OBJECT

private slots:
    void quantitiesShareTheirDecimals()
    {
        const test::Example result(
            "year:year,rain:sum,wet:share | 2023,1226,0.15 | 2024,1232.8,0.387 | 2025,,");
        const auto columns = columnTexts(result.table, result.meaning.columns);
        QCOMPARE(columns[0].cell(0), "2023");
        QCOMPARE(columns[1].cell(0), "1,226.0");
        QCOMPARE(columns[2].cell(0), "15.0%");
        QCOMPARE(columns[2].cell(2), "");
    }

    void headingsAreLabelsUnlessTheNameSaysMore()
    {
        test::Example result("net_sales:sum,Tax 5%:sum,a_name:category,b_name:category");
        const QStringList labels{"net sales", "tax 5", "name", "name"};
        for (std::size_t column = 0; column < 4; ++column)
            result.meaning.columns[column].label = labels.value(static_cast<qsizetype>(column));
        QStringList headings;
        for (const ColumnText& column : columnTexts(result.table, result.meaning.columns))
            headings << column.heading();
        QCOMPARE(headings, QStringList({"Net sales", "Tax 5%", "a_name", "b_name"}));
    }
};

QUERENT_TEST(ColumnTextTest)
#include "column_text_test.moc"
