#include "engine/sources/sqlite/connection.h"
#include "engine/sql/build.h"
#include "engine/sql/render.h"
#include "tests/engine/sources/shop.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <thread>

using namespace querent;
using namespace std::chrono_literals;

class SourceTest : public QObject {
    Q_OBJECT
    test::Shop m_shop;

    static QMap<QString, QByteArray> contents(const test::Scratch& scratch)
    {
        QMap<QString, QByteArray> files;
        for (const QString& name : QDir(scratch.path()).entryList(QDir::Files)) {
            QFile file(scratch.path(name));
            files[name] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        return files;
    }

    static void readsWithoutATrace(const test::Scratch& scratch, const QString& name, const QString& rows)
    {
        const auto before = contents(scratch);
        {
            const auto source = openSqlite(scratch.path(name));
            QVERIFY(source);
            QCOMPARE(test::firstRow(**source, "select count(*) from t"), rows);
        }
        QCOMPARE(contents(scratch).keys(), before.keys());
        QVERIFY(contents(scratch) == before);
    }

private slots:
    void keepsDuckDbValuesExact()
    {
        QCOMPARE(
            test::firstRow(
                *m_shop.duckDb,
                "select sum(amount), -0.05::decimal(9,2), 2::hugeint * 9223372036854775807, "
                "date '1969-12-31', timestamp '1969-12-31 23:59:59.5', time '01:02:03', true from sales"),
            "16|-0.05|18446744073709551614|1969-12-31|1969-12-31T23:59:59.500|01:02:03|true");
        QCOMPARE(
            test::firstRow(*m_shop.duckDb,
                           "select [1, null], {'a': [2]}, map {'k': 3}, [4, 5]::int[2], 'b'::enum('a', 'b'), "
                           "interval '1 day 26 hours', 'a'::blob, null, union_value(n := 6)"),
            "[1, NULL]|{a: [2]}|{k=3}|[4, 5]|b|1 day 26:00:00|61||6");
    }

    void doesNotCutTheMedianOfDecimals()
    {
        const QString sql = "select median(p), quantile_cont(p, 0.25), percentile_cont(0.5) within group "
                            "(order by p desc), median(d) "
                            "from (values (1.0, date '2024-01-01'), (1.5, date '2024-01-03')) t(p, d)";
        QCOMPARE(test::firstRow(*m_shop.duckDb, sql), "1.25|1.125|1.25|2024-01-02T00:00:00");
        QCOMPARE(m_shop.duckDb->run(sql, {}, {})->columns[0].name, "median(p)");
    }

    void pivotsWithoutAList()
    {
        QCOMPARE(test::firstRow(*m_shop.duckDb, "pivot sales on region using sum(amount)"), "3|13|");
    }

    void matchesAnyLettersCase()
    {
        const sql::Expr matches = sql::builtin(sql::Builtin::Matches, {sql::literal(QString("ÉMILE [5%]")),
                                                                       sql::literal(QString("é_i%[5\\%]"))});
        const sql::Select select{.items = {{sql::cast(matches, "INTEGER")}}};
        for (const Source* source : m_shop.both())
            QCOMPARE(test::firstRow(*source, sql::render(select, source->dialect())), "1");
    }

    void noticesAWriterThatNoLockKeptAway()
    {
        const test::Scratch scratch;
        const QString path =
            scratch.sqlite("log.db", "pragma journal_mode = wal;\ncreate table t (n);\n"
                                     "with recursive up(n) as (select 1 union all select n + 1 from up where "
                                     "n < 3000) insert into t select n from up;\n");
        const auto write = [&](const ResultTable&) {
            scratch.sqlite("log.db", "insert into t select zeroblob(9000);\n");
            return Done();
        };
        const auto source = openSqlite(path);
        const Status read = (*source)->stream("select n from t", write, {});
        QVERIFY(!read && read.error().message.contains("written to"));
        QCOMPARE(test::firstRow(**source, "select count(*) from t"), "3001");
    }

    void streamsAndExplains()
    {
        const QString many =
            "with recursive up(n) as (select 1 union all select n + 1 from up where n < 3000) "
            "select n, n from up";
        for (const Source* source : m_shop.both()) {
            QStringList batches;
            const auto note = [&](const ResultTable& batch) {
                batches << batch.columns.back().name + ' ' + QString::number(batch.rowCount());
                return Done();
            };
            QVERIFY(source->stream(many, note, {}) && source->stream(many + " where n < 0", note, {}));
            QCOMPARE(batches, QStringList({"n_2 2048", "n_2 952", "n_2 0"}));
            QVERIFY(source->explain("select sum(amount) from sales", {})->contains("SCAN"));
            QCOMPARE(source->check("select 'é🎵' from sales where and").position, 30);
        }
    }

    void hasStatistics()
    {
        for (const Source* source : m_shop.both()) {
            QCOMPARE(test::firstRow(*source, "select median(amount), round(stddev_samp(amount), 3), "
                                             "round(corr(amount, -amount), 3) from sales"),
                     "3|3.559|-1");
            QCOMPARE(test::firstRow(*source, "select median(amount) over (order by amount rows 1 preceding) "
                                             "from sales where amount > 0 order by amount desc"),
                     "6.5");
        }
        QCOMPARE(
            test::firstRow(*m_shop.sqlite, "select percentile_cont(amount, 0.25), median(null) from sales"),
            "1.75|");
    }

    void limitsRowsAndNamesColumns()
    {
        for (const Source* source : m_shop.both()) {
            const QString sql = "select region as a, amount as a, 1 as a_2 from sales";
            const auto cut = source->run(sql, {.maxRows = 4}, {});
            QVERIFY(cut->truncated && cut->rowCount() == 4);
            QCOMPARE(cut->columns[1].name, "a_3");
            QVERIFY(!source->run(sql, {.maxRows = 5}, {})->truncated);
        }
    }

    void stopsAnEndlessQuery()
    {
        const QString endless =
            "with recursive c(n) as (select 1 union all select n + 1 from c) select count(*) from c";
        for (const Source* source : m_shop.both()) {
            QCOMPARE(source->run(endless, {.timeout = 20ms}, {}).error().kind, Error::Kind::TimedOut);
            Error::Kind kind = Error::Kind::Failed;
            std::jthread worker(
                [&](const std::stop_token& stop) { kind = source->run(endless, {}, stop).error().kind; });
            std::this_thread::sleep_for(20ms);
            QCOMPARE(test::firstRow(*source, "select 1"), "1");
            worker = {};
            QCOMPARE(kind, Error::Kind::Cancelled);
        }
    }

    void readsSqliteSchemas()
    {
        const test::Scratch scratch;
        const auto source = *openSqlite(scratch.sqlite(
            "odd ?#%.db",
            "create table Shop (Id integer primary key);\n"
            "create table sale (s references SHOP, gone references nowhere(id), note);\n"
            "insert into sale values (1, 1, cast(x'61ff' as text));\n"
            "create view recent as select note from sale;\ncreate view broken as select * from nowhere;\n"
            "create virtual table words using fts5(body);\n"));
        QCOMPARE(tableNames(source->tables()).join(' '), "Shop sale recent words");
        const auto& keys = source->tables()[1].foreignKeys;
        QCOMPARE(keys.size(), 1U);
        QCOMPARE(keys[0].parentTable + '.' + keys[0].parentColumns[0], "Shop.Id");
        QCOMPARE(test::firstRow(*source, "select * from recent"), "a\uFFFD");
        QCOMPARE(source->check("select * from recent").tables, {"recent"});
        QCOMPARE(test::firstRow(*source, "select count(*) from words where words match 'x'"), "0");
    }

    void leavesWalDatabasesAlone()
    {
        const test::Scratch scratch;
        const QString path = scratch.sqlite("a.db", "pragma journal_mode = wal;\ncreate table t (a);\n");
        readsWithoutATrace(scratch, "a.db", "0");
        const auto early = *openSqlite(path);
        QSqlDatabase writer = QSqlDatabase::addDatabase("QSQLITE", "wal writer");
        writer.setDatabaseName(path);
        QVERIFY(writer.open() && QSqlQuery(writer).exec("insert into t values (1)"));
        QCOMPARE(test::firstRow(*early, "select count(*) from t"), "1");

        const test::Scratch copy;
        for (const char* name : {"a.db", "a.db-wal"})
            QVERIFY(QFile::copy(scratch.path(name), copy.path(name)));
        readsWithoutATrace(copy, "a.db", "1");
        QVERIFY(QFile::copy(scratch.path("a.db-shm"), copy.path("a.db-shm")));
        readsWithoutATrace(copy, "a.db", "1");
    }

    void readsAheadNoStalePage_data()
    {
        QTest::addColumn<QString>("journal");
        QTest::newRow("rollback") << "delete";
        QTest::newRow("log") << "wal";
    }

    /// The first query stops short of pages that were read ahead, and the second starts in them.
    void readsAheadNoStalePage()
    {
        QFETCH(const QString, journal);
        const test::Scratch scratch;
        const QString path = scratch.sqlite(
            "a.db", "pragma journal_mode = " + journal
                        + ";\ncreate table t (n, filler);\n"
                          "with recursive up(n) as (select 1 union all select n + 1 from up where n < 200) "
                          "insert into t select 1, zeroblob(3000) from up;\n");
        QSqlDatabase writer = QSqlDatabase::addDatabase("QSQLITE", journal + " updater");
        writer.setDatabaseName(path);
        QVERIFY(writer.open() && QSqlQuery(writer).exec("update t set n = 2"));
        QVERIFY(QSqlQuery(writer).exec("pragma wal_checkpoint(truncate)"));
        const auto reader = sqlite::Connection::open(path);
        const auto sumOf = [&](const QString& rows) {
            return toText((*reader)->query("select sum(n) from t where rowid " + rows)->at(0, 0));
        };
        QCOMPARE(sumOf("<= 10"), "20");
        QVERIFY(QSqlQuery(writer).exec("update t set n = 3")
                && QSqlQuery(writer).exec("pragma wal_checkpoint(truncate)"));
        QCOMPARE(sumOf("> 10"), "570");
    }

    void namesWhyAFileCannotBeOpened()
    {
        const test::Scratch scratch;
        const auto cause = [](const QString& path) { return openSqlite(path).error().message; };
        QVERIFY(cause(scratch.path("none.db")).contains("no file"));
        QVERIFY(cause(scratch.write("empty.db", "")).contains("is empty"));
        QVERIFY(cause(scratch.write("secret.db", QByteArray(4096, 'x'))).contains("encrypted"));
        const QString path = scratch.sqlite("whole.db", test::Shop::script);
        QVERIFY(cause(scratch.write("cut.db", contents(scratch)["whole.db"].left(200))).contains("damaged"));
        QSqlDatabase writer = QSqlDatabase::addDatabase("QSQLITE", "locking writer");
        writer.setDatabaseName(path);
        QVERIFY(writer.open() && QSqlQuery(writer).exec("begin exclusive"));
        QVERIFY(cause(path).contains("locked"));
    }
};

QUERENT_TEST(SourceTest)
#include "source_test.moc"
