#include "tests/app/program.h"

#include <QFile>
#include <QJsonObject>

using namespace querent::test;

class SqlCommandTest : public QObject {
    Q_OBJECT

private slots:
    void monthsThatSqliteGivesAsTextMakeALine()
    {
        const QString sql = "select date('2024-01-15', '+' || column1 || ' months', 'start of month') as m, "
                            "column2 as n from (values (0, 5), (1, 7), (2, 6), (3, 9))";
        const Finished done = Program().run({"sql", "sales.sqlite", "--json", "-q", sql});
        QCOMPARE(done.json()["chart"].toObject()["type"].toString(), "line");
        VERIFY_HOLDS(done.json()["headline"].toString(), "Apr 2024");
    }

    void aTableAnswerIsSavedAsAPicture()
    {
        const Program program;
        QCOMPARE(program.run({"sql", "sales.csv", "-q", "select 'a' as x", "--chart", "t.svg"}).status, 0);
        QVERIFY(QFile(program.scratch.path("t.svg")).size() > 0);
    }

    void letsOnlyReadingThrough_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("status");
        const auto rows = [](const QStringList& sources, const QString& status,
                             const QStringList& statements) {
            for (const QString& source : sources) {
                for (const QString& sql : statements)
                    QTest::addRow("%s: %s", qPrintable(source), qPrintable(sql)) << source << sql << status;
            }
        };
        const QStringList both{"sales.csv", "sales.sqlite"};
        rows(both, "answered",
             {"select 'drop shipping' as update_note", "/* monthly */ select 1 as n; -- done",
              "select replace('a-b', '-', '') as s", "select 'red;blue' as tags;",
              "with recursive c(n) as (select 1 union select 2 from c) select sum(n) from c"});
        rows(both, "blocked",
             {"delete from sales", "with k as (select 1) delete from sales", "drop table sales",
              "create temp table k as select * from sales", "select 1; delete from sales",
              "attach ':memory:' as other"});
        rows({"sales.csv"}, "blocked",
             {"copy (select 1) to 'copied.csv'", "select * from read_text('sales.csv')",
              "set enable_external_access = true"});
        rows(
            {"sales.sqlite"}, "blocked",
            {"vacuum into 'copied.db'", "pragma writable_schema = on", "replace into sales values ('x', 1)"});
        rows(both, "failed", {"select sum(\"revenue\") from sales"});
    }

    void letsOnlyReadingThrough()
    {
        QFETCH(QString, source);
        QFETCH(QString, sql);
        QFETCH(QString, status);
        const Program program;
        const auto before = program.files();
        const Finished done = program.run({"sql", source, "--json", "-q", sql});
        QCOMPARE(done.json()["status"].toString(), status);
        QCOMPARE(done.status, status == "answered" ? 0 : 1);
        QCOMPARE(done.json()["sql"].toString(), sql);
        QCOMPARE(done.json()["message"].toString().isEmpty(), status == "answered");
        QCOMPARE(program.files(), before);
    }
};

QUERENT_TEST(SqlCommandTest)
#include "sql_command_test.moc"
