#include "engine/answer/sql_text.h"
#include "tests/support/test.h"

using namespace querent;

class SqlTextTest : public QObject {
    Q_OBJECT

    static constexpr sql::Dialect dialect = sql::Dialect::DuckDb;

private slots:
    void findsTheRowsOfAGroup_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("rows");
        QTest::newRow("plain") << "SELECT sum(x), t.a FROM t GROUP BY 2 ORDER BY 1 LIMIT 3"
                               << "SELECT * FROM t WHERE t.a = 1";
        QTest::newRow("either condition") << "select count(*), f(a, b) as c from t where x or y group by c"
                                          << "SELECT * from t WHERE (x or y) AND (f(a, b)) = 1";
        QTest::newRow("a bare alias") << "select count(*) n, t.a b from t group by b"
                                      << "SELECT * from t WHERE t.a = 1";
        QTest::newRow("keywords in text")
            << "WITH w AS (SELECT a FROM t GROUP BY a) SELECT 'from, x', a + b FROM w -- where\nGROUP BY 2"
            << "WITH w AS (SELECT a FROM t GROUP BY a) SELECT * FROM w WHERE (a + b) = 1";
        QTest::newRow("not grouped") << "SELECT x, a FROM t"
                                     << "";
        QTest::newRow("subtotals") << "SELECT sum(x), a FROM t GROUP BY ROLLUP (a)"
                                   << "";
        QTest::newRow("a union") << "SELECT sum(x), a FROM t GROUP BY a UNION SELECT 1, 2"
                                 << "";
    }

    void findsTheRowsOfAGroup()
    {
        QFETCH(QString, sql);
        QTEST(rowsOfGroup(sql, dialect, {{1, "= 1"}}).value_or(QString()).simplified(), "rows");
    }

    void aShapeIgnoresConstantsAndAliases()
    {
        QVERIFY(haveSameShape("SELECT count(*) AS n FROM t WHERE d > '2024' ORDER BY n",
                              R"(SELECT count(*) AS m FROM "t" WHERE d > '2025' ORDER BY m)", dialect));
        QVERIFY(!haveSameShape("SELECT sum(a) AS n FROM t", "SELECT sum(b) AS n FROM t", dialect));
    }

    void renamesATableAndNothingElse()
    {
        QCOMPARE(withTableRenamed(R"(SELECT 'sales', sales, Sales.x FROM "sales" JOIN sales_2)", dialect,
                                  "sales", "\"april\"", {"sales"}),
                 R"(SELECT 'sales', sales, "april".x FROM "april" JOIN sales_2)");
    }
};

QUERENT_TEST(SqlTextTest)
#include "sql_text_test.moc"
