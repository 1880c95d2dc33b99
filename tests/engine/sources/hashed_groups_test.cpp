#include "engine/sources/sqlite/hashed_groups.h"
#include "engine/sources/sqlite/slices.h"
#include "tests/support/test.h"

#include <QThread>

#include <sqlite3.h>

using namespace querent;

/// SQLite's own result is the reference.
class HashedGroupsTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(const sqlite::Prepared& prepared)
    {
        sqlite3_stmt* statement = prepared.statement.get();
        QStringList cells;
        while (sqlite3_step(statement) == SQLITE_ROW) {
            for (int column = 0; column < sqlite3_column_count(statement); ++column) {
                cells << QString::number(sqlite3_column_type(statement, column));
                cells << reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
            }
        }
        return cells;
    }

    test::Scratch m_scratch;
    QString m_path = m_scratch.sqlite(
        "sales.db",
        "create table sales (id integer primary key, region text, shop text collate nocase, year integer, "
        "amount real, units, note);\n"
        "with recursive n(i) as (select 1 union all select i + 1 from n where i < 40000) insert into sales "
        "select i, nullif(substr('NSEW', i % 5 + 1, 1), ''), substr('aAb', i % 3 + 1, 1), 2020 + i % 4, "
        "nullif(i % 7, 0) / 4.0, "
        "iif(i % 11, i % 3, i % 3 * 1.0), iif(i % 1000, '', 'n/a at all') || printf('%20s', '') from n;\n"
        "create table keyed (region text, id integer primary key) without rowid;\n"
        "insert into keyed select region, id from sales;\n"
        "create table shadowed as select region, id % 7 as _rowid_ from sales;\n"
        "create view seen as select * from sales;\n"
        "create table ballast as select zeroblob(17000000) as bytes;\n");

private slots:
    void agreesWithSqlite_data()
    {
        QTest::addColumn<bool>("isHashed");
        QTest::newRow("select region, sum(amount), count(*), count(note), avg(amount), min(amount), "
                      "max(year), total(year) from sales group by region")
            << true;
        QTest::newRow("select s.region as r, round(sum(s.amount * 2), 1) as t from sales s where year > 2020 "
                      "group by s.region order by t desc limit 2;")
            << true;
        QTest::newRow("select year + 1, region, sum(year) from sales group by 1, 2 having count(*) > 1999 "
                      "order by sum(amount), 2 desc, 1")
            << true;
        QTest::newRow("select units, sum(units), sum(null) from sales group by units") << true;
        QTest::newRow("select cast(region as blob), sum(9007199254740993 * (id = 1)) from sales group by 1")
            << true;
        QTest::newRow("select region, count(*) from sales where id < 0 group by region") << true;
        for (const char* table : {"keyed", "shadowed", "seen"})
            QTest::addRow("select region, count(*) from %s group by region", table) << true;
        QTest::newRow("select region, max(rowid) from sales group by region") << true;
        QTest::newRow(
            "select region, count(*) from sales where id > (select avg(id) from sales) group by region")
            << true;
        QTest::newRow("select shop, count(*) from sales group by shop") << false;
        QTest::newRow("select id, sum(amount) from sales group by id order by 2") << false;
        QTest::newRow("select region, sum(note) from sales group by region") << false;
        QTest::newRow("select region, count(distinct year) from sales group by region") << false;
        QTest::newRow("select region, median(amount) from sales group by region") << false;
        QTest::newRow("select region, year, max(amount) from sales group by region") << false;
        QTest::newRow("select region, sum(sum(amount)) over () from sales group by region") << false;
        QTest::newRow("select year + units * 2, count(*) from sales group by year + units") << false;
        QTest::newRow("select year as y, count(*) from sales group by year having y = '2021'") << false;
        QTest::newRow("select sum(amount) as region from sales group by region order by region") << false;
        QTest::newRow("select region, count(*) filter (where year = 2021) from sales group by region")
            << false;
        QTest::newRow("select *, count(*) from sales group by region") << false;
        QTest::newRow(
            "select region, count(*) from sales group by region union all select 'all', count(*) from sales")
            << false;
    }

    void agreesWithSqlite()
    {
        const QString sql = QTest::currentDataTag();
        const auto connection = sqlite::Connection::open(m_path);
        QVERIFY((*connection)->restrict());
        const auto hashed = sqlite::withHashedGroups(**connection, sql);
        QTEST(hashed.has_value(), "isHashed");
        if (hashed)
            QCOMPARE(rowsOf(*hashed), rowsOf((*connection)->prepare(sql)));
    }

    void sharesOnlyAWholeScanAmongCores()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("There is one core.");
        const auto connection = sqlite::Connection::open(m_path);
        QVERIFY((*connection)->restrict());
        QVERIFY(sqlite::slicesOf(**connection, "sales", "select sum(amount) from sales").size() > 1);
        QVERIFY(
            sqlite::slicesOf(**connection, "sales", "select sum(amount) from sales where id < 9").isEmpty());
    }

    void dropsSlicesThatAWriterMayHaveComeBetween()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("There is one core.");
        const QString path = m_scratch.path("written.db");
        QVERIFY(QFile::copy(m_path, path));
        const auto connection = sqlite::Connection::open(path);
        QVERIFY((*connection)->restrict());
        const QString sql = "select region, sum(amount) from sales group by region";
        QVERIFY(sqlite::withHashedGroups(**connection, sql));
        m_scratch.sqlite("written.db", "update sales set amount = amount + 1");
        QVERIFY(!sqlite::withHashedGroups(**connection, sql));
    }

    void tellsUtf16TextsApart()
    {
        const QString path =
            m_scratch.sqlite("wide.db", "pragma encoding = 'UTF-16le';\ncreate table t (a);\ninsert into t "
                                        "values ('north'), ('norse'), ('north');\n");
        const auto connection = sqlite::Connection::open(path);
        const QString sql = "select a, count(*) from t group by a";
        QCOMPARE(rowsOf(sqlite::withHashedGroups(**connection, sql).value_or(sqlite::Prepared())),
                 rowsOf((*connection)->prepare(sql)));
    }

    void keepsTheColumnsNames()
    {
        QVERIFY(QFileInfo(m_path).size() > 1 << 20);
        const auto rows =
            (*sqlite::Connection::open(m_path))->query("select region, sum(year) from sales group by 1");
        QCOMPARE(rows->columns[1].name, "sum(year)");
        QCOMPARE(rows->rowCount(), 5);
    }
};

QUERENT_TEST(HashedGroupsTest)
#include "hashed_groups_test.moc"
