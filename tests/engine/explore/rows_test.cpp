#include "engine/explore/copy_cells.h"
#include "engine/explore/first_look.h"
#include "engine/explore/join_layout.h"
#include "engine/explore/row_spool.h"
#include "engine/pipeline/ask.h"
#include "tests/support/test.h"

using namespace querent;

class RowsTest : public QObject {
    Q_OBJECT

    static constexpr int rowCount = 20'500;
    static constexpr QueryLimits fewRows{.maxRows = 10};

    test::Scratch m_scratch;
    const QString m_database = m_scratch.sqlite(
        "sales.db",
        QString("CREATE TABLE sales (n INTEGER, tag TEXT, amount REAL, day DATE);\n"
                "WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < %1) "
                "INSERT INTO sales SELECT n, CASE n WHEN 7 THEN NULL WHEN 20000 THEN '50% o''ff' "
                "ELSE 'tag 50' || (n % 100) END, n % 240 + 0.5, date('2024-01-01', (n % 96) || ' days') "
                "FROM s;\n")
            .arg(rowCount));
    DatasetHandle m_dataset;

    Rows rowsUnder(const RowChoice& choice, const QString& sql = "SELECT n, tag, n FROM sales; -- all") const
    {
        const Answer answer = ask(
            {.kind = Request::Kind::Sql, .text = sql, .dataset = m_dataset, .options = {.limits = fewRows}});
        return *withChoice(rowsOf(answer), choice, fewRows);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QStringList>("paths");
        QTest::newRow("SQLite") << QStringList{m_database};
        QTest::newRow("DuckDB") << QStringList{m_database, m_scratch.write("other.csv", "a,b\nx,1\n")};
    }

    void init()
    {
        QFETCH_GLOBAL(QStringList, paths);
        m_dataset = *openDataset(paths);
    }

    void sortingCoversRowsThatAreNotLoaded()
    {
        const Rows rows = rowsUnder({.order = RowOrder{2, true}});
        QCOMPARE(toNumber(rows.first->at(0, 0)), rowCount);
        QCOMPARE(rows.first->columns[1].name, "tag");
        QVERIFY(rows.first->truncated && rows.first->rowCount() == fewRows.maxRows);
        QCOMPARE(toText(rowsUnder({.order = RowOrder{1}}).first->at(0, 1)), "50% o'ff");
    }

    void totalsCoverRowsThatAreNotLoaded()
    {
        const Totals totals = *totalsOf(rowsUnder({}), fewRows);
        QCOMPARE(totals.rows, rowCount);
        QCOMPARE(totals.columns[2].sum, rowCount * (rowCount + 1) / 2.0);
        QCOMPARE(totals.columns[1].count, 0);
    }

    void filtersNarrowTheWholeResult()
    {
        using enum RowFilter::Test;
        const auto count = [&](const RowChoice& choice) {
            return totalsOf(rowsUnder(choice), fewRows)->rows;
        };
        QCOMPARE(count({.search = "O'FF 50%"}), 1);
        QCOMPARE(count({.search = "_"}), 0);
        QCOMPARE(count({.filters = {{1, Is, Null()}}}), 1);
        QCOMPARE(count({.filters = {{1, IsNot, QString("50% o'ff")}}}), rowCount - 1);
        QCOMPARE(count({.filters = {{0, AtLeast, std::int64_t(100)}, {0, AtMost, std::int64_t(199)}}}), 100);
    }

    void theSpoolHoldsEveryRowOnce()
    {
        RowSpool spool;
        int count = 0;
        QVERIFY(spool.fill(rowsUnder({.order = RowOrder{1}}), [&](int rows) { count = rows; }, {}));
        QCOMPARE(count, rowCount);
        QSet<QString> seen;
        for (int index = 0; index * RowSpool::pageRows < rowCount; ++index) {
            const ResultTable page = *spool.page(index);
            for (const Value& value : page.columns[0].values)
                seen << toText(value);
        }
        QCOMPARE(seen.size(), rowCount);
        QVERIFY(isNull(spool.page(20)->at(499, 1)));
        QVERIFY(!spool.page(21));
    }

    void theSpoolGivesBackEveryKindOfValue()
    {
        const Answer answer =
            ask({.kind = Request::Kind::Sql,
                 .text = "SELECT NULL, true, -5, 1.50, 0.1::DOUBLE, 'Zoë', '', DATE '2024-03-01', "
                         "TIME '10:30:00', TIMESTAMP '1850-03-01 10:30:00.25', 'hi'::BLOB",
                 .dataset = *openDataset({m_scratch.write("few.csv", "a,b\n1,2\n")})});
        RowSpool spool;
        QVERIFY(spool.fill(rowsOf(answer), [](int) {}, {}));
        QVERIFY(std::ranges::equal(spool.page(0)->columns, answer.table->columns, {}, &ResultColumn::values,
                                   &ResultColumn::values));
    }

    void aDistributionCountsEveryValue()
    {
        const int table = mainTable(*m_dataset->catalog);
        for (const int column : {2, 3}) {
            const Distribution bands = *distributionOf(*m_dataset, {table, column});
            QCOMPARE(bands.bars.size(), 24U);
            std::int64_t rows = 0;
            for (const ValueCount& bar : bands.bars) {
                QVERIFY(std::abs(bar.rows - rowCount / 24) < 10);
                rows += bar.rows;
            }
            QCOMPARE(rows, rowCount);
        }
        QCOMPARE(distributionOf(*m_dataset, {table, 1})->bars.front().rows, rowCount / 100);
    }

    void copiedCellsStayWhatTheyAre()
    {
        const Rows rows = rowsUnder({}, "SELECT '=1+1' AS \"@a\", -1234, NULL, 'x\t\"y\"'");
        QCOMPARE(spreadsheetCells(*rows.first, {0, 0, 4, 9}), "'=1+1\t-1234\t\t\"x\t\"\"y\"\"\"\n");
        QCOMPARE(spreadsheetHeadings(*rows.first, {0, 0, 1, 1}), "'@a\n");
    }

    void aDiagramPutsTablesLeftOfThoseTheyReferTo()
    {
        Catalog catalog;
        catalog.tables.resize(6);
        catalog.joins = {{2, 1}, {1, 0}, {2, 3}, {3, 3}};
        QCOMPARE(joinColumns(catalog), (std::vector<std::vector<int>>{{2, 4}, {1, 3}, {0, 5}}));
        QCOMPARE(joinColumnsAround(catalog, 1), (std::vector<std::vector<int>>{{2}, {1}, {0}}));
        catalog.joins.push_back({0, 2});
        std::size_t placed = 0;
        for (const std::vector<int>& column : joinColumns(catalog))
            placed += column.size();
        QCOMPARE(placed, 6U);
    }
};

QUERENT_TEST(RowsTest)
#include "rows_test.moc"
