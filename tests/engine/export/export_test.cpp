#include "engine/export/answer_document.h"
#include "engine/export/cell_text.h"
#include "engine/export/export.h"
#include "engine/pipeline/ask.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextDocument>

#include <csignal>
#include <sys/resource.h>

using namespace querent;

class ExportTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    DatasetHandle m_data;

    static Answer run(const DatasetHandle& data, const QString& sql, std::size_t maxRows = 100)
    {
        return ask({.kind = Request::Kind::Sql,
                    .text = sql,
                    .dataset = data,
                    .options = {.limits = {maxRows}, .model = "none"}});
    }

    QString exported(const Answer& answer, const QString& name)
    {
        const auto rows = exportRows(answer, m_scratch.path(name));
        if (!rows)
            QTest::qFail(qPrintable(rows.error().message), __FILE__, __LINE__);
        return m_scratch.path(name);
    }

    static QByteArray bytesOf(const QString& path)
    {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        return file.readAll();
    }

    /// Each row as text, with a null as "∅".
    static QStringList readBack(const QString& path, const QString& columns = "*")
    {
        const auto data = openDataset({path});
        const Answer answer =
            run(*data, QString("SELECT %1 FROM %2").arg(columns, (*data)->catalog->tables[0].name));
        QStringList rows(answer.table->rowCount());
        for (const ResultColumn& column : answer.table->columns) {
            for (qsizetype row = 0; row < rows.size(); ++row)
                rows[row] += (isNull(column.values[row]) ? "∅" : toText(column.values[row])) + '|';
        }
        return rows;
    }

private slots:
    void initTestCase()
    {
        QByteArray rows = "n,name\n";
        for (int n = 1; n <= 20'000; ++n)
            rows += QByteArray::number(n) + ",item " + QByteArray::number(n % 7) + '\n';
        QDir(m_scratch.path()).mkdir("data");
        m_scratch.write("data/items.csv", rows);
        m_data = *openDataset({m_scratch.path("data")});
    }

    void holdsEveryRowPastTheLimit_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"csv", "xlsx", "parquet", "json"})
            QTest::newRow(ending) << ending;
    }

    void holdsEveryRowPastTheLimit()
    {
        QFETCH(QString, ending);
        const Answer answer = run(m_data, "SELECT n, name FROM items", 10);
        QVERIFY(answer.table->truncated);
        QCOMPARE(readBack(exported(answer, "whole." + ending), "count(*), sum(n)"),
                 QStringList{"20000|200010000|"});
    }

    void csvOpensInASpreadsheetAsItIs()
    {
        const Answer answer = run(
            m_data, R"(SELECT 'Zoë, "Z"' AS "=a", '=1+1' AS b, -5 AS c, -1.50 AS d, '-2+3' AS e, ' @x' AS f,
                                                    TIMESTAMP '2024-03-01 10:30:00' AS g, NULL AS h)");
        QCOMPARE(bytesOf(exported(answer, "cells.csv")),
                 "\xEF\xBB\xBF'=a,b,c,d,e,f,g,h\r\n\"Zoë, \"\"Z\"\"\",'=1+1,-5,-1.50,'-2+3,' @x,2024-03-01 "
                 "10:30:00,\r\n");
    }

    void theFirstLookClearsNoFormula()
    {
        for (char16_t first = 0; first < 0xD800; ++first) {
            for (const QString& text : {QChar(first) + QString("a"), QChar(first) + QString("=a")})
                QVERIFY2(!looksLikeFormula(text) || mayLookLikeFormula(text.toStdString()), qPrintable(text));
        }
    }

    void aResultThatIsReadAgainGivesTheSameFile_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"csv", "parquet", "json", "md"})
            QTest::newRow(ending) << ending;
    }

    /// The one is written from the answer's values, and the other from DuckDB's columns.
    void aResultThatIsReadAgainGivesTheSameFile()
    {
        QFETCH(QString, ending);
        const QString sql = R"(SELECT name, name::ENUM('item 1', 'item 2', 'item 3') AS listed,
            unnest(['=1+1', '+1', '-2', '-x', '@a', chr(39) || '=a', chr(9) || '=a', chr(160) || '=a',
                    'Zoë;', chr(34), '', 'a' || chr(10), NULL]) AS words,
            nullif(n - 2, 1) * 0.05 AS small, n * 12345678901234567890.25 AS large,
            n::HUGEINT << 31 * n AS whole, n / 3 AS third, DATE '2024-02-28' + n::INTEGER AS day,
            TIMESTAMP '2024-03-01 10:30:00.5' AS moment, TIME '01:02:03' AS clock, n = 1 AS flag,
            repeat('a', n - 1)::BLOB AS bytes, [-n] AS list, NULL AS nothing
            FROM items WHERE n <= 3)";
        const Answer cut = run(m_data, sql, 1);
        QVERIFY2(cut.table && cut.table->truncated, qPrintable(cut.message));
        QCOMPARE(bytesOf(exported(cut, "cut." + ending)),
                 bytesOf(exported(run(m_data, sql), "held." + ending)));
    }

    /// The one is staged as text, and the other goes from DuckDB's columns straight to its writer.
    void parquetOfSettledTypesIsTheSameUnstaged()
    {
        const QString sql =
            R"(SELECT n, n::UTINYINT AS "a ""b", nullif(name, 'item 2') AS name, n / 3 AS third,
            (n * 0.05)::DECIMAL(6, 2) AS price, n = 1 AS flag, repeat('a', n - 1)::BLOB AS bytes,
            if(n = 1, 'infinity', DATE '2024-02-28' + n::INTEGER) AS day,
            [TIMESTAMP '1969-03-01 10:30:00.123456', '-infinity', '2024-03-01 10:30:00.999999'][n] AS moment
            FROM items WHERE n <= 3)";
        const Answer cut = run(m_data, sql, 1);
        QVERIFY2(cut.table && cut.table->truncated, qPrintable(cut.message));
        QCOMPARE(bytesOf(exported(cut, "cut.parquet")), bytesOf(exported(run(m_data, sql), "held.parquet")));
    }

    void batchesStayInOrder_data() { holdsEveryRowPastTheLimit_data(); }

    void batchesStayInOrder()
    {
        QFETCH(QString, ending);
        const int copies = ending == "xlsx" ? 1 : 15;
        const Answer answer = run(m_data, QString("SELECT row_number() OVER () AS place, name FROM items, "
                                                  "(SELECT n FROM items LIMIT %1)")
                                              .arg(copies));
        QCOMPARE(readBack(exported(answer, "ordered." + ending), "count(*) FILTER (place = rowid + 1)"),
                 QStringList{QString::number(copies * 20'000) + '|'});
    }

    void aLongResultInHandIsWrittenWhole()
    {
        QCOMPARE(
            readBack(exported(run(m_data, "SELECT * FROM items", 30'000), "held.json"), "count(*), sum(n)"),
            QStringList{"20000|200010000|"});
    }

    void aCancelledParquetLeavesNothing()
    {
        const test::Scratch folder;
        std::stop_source stop;
        const auto rows = exportRows(run(m_data, "SELECT * FROM items"), folder.path("a.parquet"),
                                     {stop.get_token(), [&](std::size_t) { stop.request_stop(); }});
        QCOMPARE(rows.error().kind, Error::Kind::Cancelled);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void theQuickSpellingIsTheUsualOne()
    {
        const std::vector<Value> values{Null(),
                                        true,
                                        INT64_MIN,
                                        Decimal{"-0.50"},
                                        0.0,
                                        1e-7,
                                        -1e-6,
                                        0.1 + 0.2,
                                        123456789012345.6,
                                        1e17,
                                        1e300,
                                        QString("Zoë 😀"),
                                        QDate(2024, 1, 9),
                                        QDate(9999, 12, 31),
                                        QDate(987, 3, 4),
                                        QDate(),
                                        QTime(1, 2, 3)};
        for (const Value& value : values) {
            std::string text = "|";
            appendText(text, value);
            QCOMPARE(QString::fromStdString(text), '|' + toText(value));
        }
    }

    void xlsxKeepsTextAndLongIds()
    {
        const Answer answer =
            run(m_data, "SELECT '=1+1' AS a, '<b>é</b>' AS b, 9007199254740993 AS c, -2.5 AS d, "
                        "DATE '2024-03-01' AS e, DATE '1850-01-02' AS f FROM items LIMIT 3");
        QCOMPARE(readBack(exported(answer, "cells.xlsx")).last(),
                 "=1+1|<b>é</b>|9007199254740993|-2.5|2024-03-01|1850-01-02|");
    }

    void parquetKeepsValuesAndTypes()
    {
        QDir(m_scratch.path()).mkdir("q[1]");
        const Answer answer = run(m_data, "SELECT 'a\"\r\nb' AS a, '' AS b, NULL::INTEGER AS c, "
                                          "12345678901234567890.25 AS d, 0.1::DOUBLE AS e, "
                                          "TIMESTAMP '2024-03-01 10:30:00' AS f, true AS g, 'hi'::BLOB AS h");
        const QString path = m_scratch.path("cells.parquet");
        QFile::rename(exported(answer, "q[1]/cells.parquet"), path);
        QCOMPARE(readBack(path),
                 QStringList{"a\"\r\nb||∅|12345678901234567890.25|0.1|2024-03-01T10:30:00|true|6869|"});
    }

    void parquetWidensAColumnThatChangesType()
    {
        const auto data = openDataset({m_scratch.sqlite(
            "mixed.sqlite", "CREATE TABLE t (a);\nINSERT INTO t VALUES (1), (NULL), (2.5);\n")});
        QCOMPARE(readBack(exported(run(*data, "SELECT a FROM t", 1), "mixed.parquet")),
                 QStringList({"1|", "∅|", "2.5|"}));
    }

    void anEmptyResultStillGivesAFile()
    {
        const Answer answer = run(m_data, "SELECT n FROM items WHERE n < 0");
        QCOMPARE(QJsonDocument::fromJson(bytesOf(exported(answer, "none.json"))),
                 QJsonDocument(QJsonArray()));
        QVERIFY(bytesOf(exported(answer, "none.parquet")).endsWith("PAR1"));
        QCOMPARE(bytesOf(exported(answer, "none.md")), "| n |\n| ---: |\n");
    }

    void markupStaysTextInDocuments()
    {
        const QString cell = "<b>x</b> | *y* [z](u) &amp; ```";
        const Answer answer = run(m_data, QString("SELECT '%1' AS note, 5 AS n").arg(cell));
        QTextDocument shown;
        for (const QString& markdown :
             {QString(bytesOf(exported(answer, "cells.md"))), answerMarkdown(answer).section("````", 0, 0)}) {
            shown.setMarkdown(markdown);
            QVERIFY2(shown.toPlainText().contains(cell), qPrintable(shown.toPlainText()));
        }
        shown.setHtml(answerHtml(answer, {}));
        QVERIFY(shown.toPlainText().contains(cell) && !answerHtml(answer, {}).contains("<b>"));
    }

    void aFailureLeavesTheEarlierFileAndNothingElse()
    {
        const test::Scratch folder;
        std::stop_source stop;
        const auto cancelled = exportRows(run(m_data, "SELECT * FROM items"), folder.write("a.csv", "kept"),
                                          {stop.get_token(), [&](std::size_t) { stop.request_stop(); }});
        QCOMPARE(cancelled.error().kind, Error::Kind::Cancelled);
        const auto tooLong =
            exportRows(run(m_data, "SELECT repeat('x', 40000) AS a"), folder.write("b.xlsx", "kept"));
        QVERIFY(tooLong.error().message.contains("32,767"));
        QCOMPARE(bytesOf(folder.path("a.csv")) + bytesOf(folder.path("b.xlsx")), "keptkept");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                 2);
    }

    void aFullDiskLeavesTheEarlierFile_data() { holdsEveryRowPastTheLimit_data(); }

    void aFullDiskLeavesTheEarlierFile()
    {
        QFETCH(QString, ending);
        const Answer answer = run(m_data, "SELECT md5(n::TEXT) AS a FROM items");
        const QString path = m_scratch.write("full." + ending, "kept");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{200'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto rows = exportRows(answer, path);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!rows);
        QCOMPARE(bytesOf(path), "kept");
    }

    void aSourceIsNeverReplaced()
    {
        const QString source = m_scratch.path("data/items.csv");
        const QByteArray before = bytesOf(source);
        QVERIFY(QFile::link(source, m_scratch.path("link.csv")));
        for (const QString& path :
             {source, m_scratch.path("link.csv"), m_scratch.path("data/../data/items.csv")})
            QVERIFY(exportRows(run(m_data, "SELECT 1"), path).error().message.contains("open as a source"));
        QCOMPARE(bytesOf(source), before);
    }

    void aWrongPathIsRefusedWithItsReason()
    {
        const Answer answer = run(m_data, "SELECT 1");
        QVERIFY(exportRows(answer, m_scratch.path("rows.txt")).error().message.contains(".parquet"));
        QVERIFY(exportRows(answer, m_scratch.path("absent/rows.csv")).error().message.contains("absent"));
    }
};

QUERENT_TEST(ExportTest)
#include "export_test.moc"
