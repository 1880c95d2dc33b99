#include "engine/core/home.h"
#include "engine/import/correction.h"
#include "engine/import/store/cache_files.h"
#include "tests/engine/import/imported.h"
#include "tests/support/test.h"

#include <QDir>

#include <atomic>
#include <csignal>
#include <sys/resource.h>

using namespace querent;

namespace {

/// Rows "1,<cell>,2", "2,<cell>,2" and so on, under a header.
QByteArray manyRows(int count, const QByteArray& cell = "some place")
{
    QByteArray text = "id,place,units\n";
    for (int id = 1; id <= count; ++id)
        text += QByteArray::number(id) + ',' + cell + ",2\n";
    return text;
}

QFileInfoList cacheEntries()
{
    return QDir(cacheFolder("tables")).entryInfoList(QDir::Files);
}

/// The sum of the units, and whether the file had to be read for it.
std::pair<QString, bool> sumOfUnits(const QString& path)
{
    std::atomic<bool> read = false;
    const auto opened = openSource({path}, [&](const QString&, double) { read = true; });
    return {opened ? test::rowsOf(*opened, "SELECT sum(units) FROM t") : opened.error().message, read};
}

constexpr int cachedRows = 60'000;
const std::pair<QString, bool> sumFromFile{"120000", true};
const std::pair<QString, bool> sumFromCache{"120000", false};

} // namespace

class LargeFilesTest : public QObject {
    Q_OBJECT

    /// No file can grow past `room` bytes while the action runs.
    static auto onFullDisk(rlim_t room, const auto& action)
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{room, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        return action();
    }

private slots:
    void init()
    {
        QDir(cacheFolder("tables")).removeRecursively();
        qunsetenv("QUERENT_CACHE_MB");
    }

    /// Blocks hand over their texts as lists, which differ from block to block.
    void groupsRepeatedTexts()
    {
        QByteArray csv = "id,place,units\n";
        for (int id = 0; id < 12'000; ++id) {
            const QByteArrayList places = id < 3000   ? QByteArrayList{"Bay", "A very long place name"}
                                          : id < 9000 ? QByteArrayList{"", ""}
                                                      : QByteArrayList{"", "Cove"};
            csv += QByteArray::number(id) + ',' + places[id % 2] + ",2\n";
        }
        const test::Scratch scratch;
        const auto opened = openSource({scratch.write("t.csv", csv)});
        QCOMPARE(
            test::rowsOf(*opened,
                         "SELECT place, count(*), min(id) FROM t WHERE id % 3 > 0 GROUP BY 1 ORDER BY 1"),
            "A very long place name|1000|1\nBay|1000|2\nCove|1000|9001\n~|5000|3001");
    }

    void judgesByEveryRow_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QByteArray>("lastRow");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& cell, const QByteArray& lastRow,
                            const char* expected) { QTest::newRow(name) << cell << lastRow << expected; };
        row("a decimal", "some place", "150001,z,0.25", "150001|300000.25|z");
        row("a total", "some place", "Total,,300000", "150000|300000|some place");
        row("a leading zero", "1234567890", "150001,9,1\n150002,01,1", "150002|300002|9");
        row("an accent in Latin-1", "some place", "150001,\xe9t\xe9,1", "150001|300001|été");
        row("a drawn line", "some place", "---,---,---\n150001,z,1", "150001|300001|z");
        row("a repeated header", "some place", "id,place,units\n150001,z,1", "150001|300001|z");
        row("a remark", "some place", "Checked by Ann\n150001,z,1", "150001|300001|z");
        row("a subtotal", "some place", ",Subtotal,300000\n150001,z,1", "150001|300001|z");
        row("NULL among text", "A place", "150001,NULL,1", "150001|300001|A place");
        row("a number among text", "(a)", "150001,0.50,1", "150001|300001|0.50");
        row("a negative zero among text", "(a)", "150001,-0,1", "150001|300001|-0");
        row("line breaks in every row", "\"a\n1,b,2\n\"", "150001,z,1", "150001|300001|z");
    }

    /// The file is split and loaded in several parts, which must meet exactly and stay in order.
    void judgesByEveryRow()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QByteArray, lastRow);
        QFETCH(QString, expected);
        qputenv("QUERENT_CACHE_MB", "0");
        const test::Scratch scratch;
        const auto opened = openSource({scratch.write("t.csv", manyRows(150'000, cell) + lastRow)});
        QVERIFY(opened);
        QCOMPARE(test::rowsOf(*opened, "SELECT count(*), sum(units), max(place) FROM t"), expected);
        QCOMPARE(
            test::rowsOf(
                *opened,
                "SELECT count(*) FROM (SELECT id, row_number() OVER () AS place FROM t) WHERE id <> place"),
            "0");
        QCOMPARE(test::rowsOf(*opened, "SELECT id FROM t WHERE id % 50000 = 0"), "50000\n100000\n150000");
    }

    /// Texts are listed until they are too many, and numbers take from no bytes to eight.
    void keepsEveryCell()
    {
        QByteArray text = "name,shared,wide,mixed\n";
        QStringList expected;
        for (qint64 row = 0; row < 9000; ++row) {
            const QByteArray name = "A name of more than sixteen bytes " + QByteArray::number(row) + 'x';
            const QByteArray shared = QByteArray(1 + row % 40, 'y');
            const QByteArray wide = QByteArray::number((row % 2 ? -1 : 1) * (qint64{1} << row / 160));
            const QByteArray mixed = QByteArray::number(row) + (row % 3 ? " b" : ".50");
            text += name + ',' + (row % 7 ? shared : "") + ',' + wide + ',' + mixed + '\n';
            expected << name + '|' + (row % 7 ? shared : "~") + '|' + wide + '|' + mixed;
        }
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t.csv", text),
                                scratch.write("filler.csv", manyRows(cachedRows))};
        for (const qsizetype entries : {0, 1}) {
            QCOMPARE(cacheEntries().size(), entries);
            QCOMPARE(test::rowsOf(*openSource(paths), "FROM t"), expected.join('\n'));
        }
    }

    void readsNumbersAfterALongRunOfOneWord()
    {
        const test::Scratch scratch;
        const QByteArray text = "id,cost\n0,1.5\n" + QByteArray("1,pending\n").repeated(3000)
                                + QByteArray("2,1.5\n").repeated(9999);
        QCOMPARE(test::rowsOf(*openSource({scratch.write("t.csv", text)}), "SELECT sum(cost) FROM t"),
                 "15000.0");
    }

    void numbersRowsForRowid()
    {
        const test::Scratch scratch;
        const auto opened = openSource({scratch.write("t.csv", manyRows(cachedRows))});
        const QString sql =
            "WITH last AS (SELECT max(t.rowid) AS n FROM t) SELECT id FROM t, last WHERE rowid = n";
        QCOMPARE(opened->source->check(sql).tables, QStringList("t"));
        QCOMPARE(test::rowsOf(*opened, sql), "60000");
    }

    void reportsProgressAndCancels()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", manyRows(cachedRows));
        for (const double cancelAt : {0.0, 0.5}) {
            std::stop_source stop;
            const auto cancel = [&](const QString& step, double fraction) {
                if (step.contains("t.csv") && fraction >= cancelAt)
                    stop.request_stop();
            };
            const auto opened = openSource({path}, cancel, stop.get_token());
            QVERIFY(!opened && opened.error().kind == Error::Kind::Cancelled);
        }
        QVERIFY(cacheEntries().isEmpty());
    }

    void cachesUntilTheFileChanges()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", "A title\n" + manyRows(cachedRows));
        QCOMPARE(sumOfUnits(path), sumFromFile);
        QCOMPARE(sumOfUnits(path), sumFromCache);
        test::compareCautions(*openSource({path}), {"“A title”"});

        const QDateTime modified = QFileInfo(path).lastModified();
        scratch.write("t.csv", "A title\n" + manyRows(cachedRows).replace(",2\n", ",3\n"));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(modified, QFile::FileModificationTime));
        QCOMPARE(sumOfUnits(path).first, "180000");
        QCOMPARE(cacheEntries().size(), 1);
    }

    void cachesDerivedTables()
    {
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t_1.csv", manyRows(cachedRows)),
                                scratch.write("t_2.csv", manyRows(1))};
        for (int time = 0; time < 2; ++time)
            QCOMPARE(test::rowsOf(*openSource(paths), "SELECT sum(units) FROM combined"), "120002");
        QCOMPARE(cacheEntries().size(), 1);
    }

    void scansAStackAsOneTable_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<bool>("isOneScan");
        QTest::newRow("in another order") << QByteArray("units,id,place\n5,0,Bay\n") << "0|Bay|5|t_2" << true;
        QTest::newRow("a column less") << QByteArray("id,units\n0,5\n") << "0|~|5|t_2" << true;
        QTest::newRow("another type")
            << QByteArray("id,place,units\n0,Bay,0.5\n") << "0|Bay|0.5|t_2" << false;
    }

    /// The second time is from the cache.
    void scansAStackAsOneTable()
    {
        QFETCH(QByteArray, second);
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t_1.csv", manyRows(cachedRows)),
                                scratch.write("t_2.csv", second)};
        for (int time = 0; time < 2; ++time) {
            const auto opened = openSource(paths);
            QTEST(test::rowsOf(*opened, "SELECT * FROM combined OFFSET 60000"), "rows");
            QTEST(!opened->source->explain("SELECT * FROM combined", {})->contains("UNION"), "isOneScan");
        }
    }

    void readsManyFilesInTheirOrder()
    {
        const test::Scratch scratch;
        QStringList paths;
        for (int file = 0; file < 100; ++file)
            paths << scratch.write(QString("t_%1.csv").arg(file), manyRows(file % 2 ? 1 : 3000));
        const auto opened = openSource(paths);
        for (int file = 0; file < paths.size(); ++file)
            QCOMPARE(opened->receipts[file].file, paths[file]);
        scratch.write("t_50.csv", "");
        scratch.write("t_51.csv", "");
        QVERIFY(openSource(paths).error().message.startsWith("t_50.csv cannot be opened"));
    }

    void letsSeveralOpenOneFile()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", manyRows(cachedRows));
        for (int time = 0; time < 2; ++time) {
            const auto first = openSource({path});
            QCOMPARE(sumOfUnits(path).first, sumFromFile.first);
            QCOMPARE(test::rowsOf(*first, "SELECT count(*) FROM t"), "60000");
        }
        QCOMPARE(cacheEntries().size(), 1);
    }

    void replacesADamagedEntry()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", manyRows(cachedRows));
        QCOMPARE(sumOfUnits(path), sumFromFile);
        QVERIFY(QFile::resize(cacheEntries().at(0).filePath(), 20'000));
        QCOMPARE(sumOfUnits(path), sumFromFile);
        QCOMPARE(sumOfUnits(path), sumFromCache);
    }

    void neverAnswersFromADamagedColumn()
    {
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t.csv", manyRows(cachedRows))};
        QCOMPARE(sumOfUnits(paths[0]), sumFromFile);
        QFile entry(cacheEntries().at(0).filePath());
        QVERIFY(entry.open(QIODevice::ReadWrite) && entry.seek(20'000) && entry.write("junk")
                && entry.flush());
        const auto opened = openSource(paths);
        QVERIFY(test::rowsOf(*opened, "SELECT sum(id) FROM t").contains("was damaged"));
        QVERIFY(isOutdated(*opened, paths));
        QCOMPARE(test::rowsOf(*openSource(paths), "SELECT sum(id) FROM t"), "1800030000");
    }

    void forgetsOnlyWhatWasMadeFromAFile()
    {
        const test::Scratch first;
        const test::Scratch second;
        const QString kept = first.write("t.csv", manyRows(cachedRows));
        const QString forgotten = second.write("t.csv", manyRows(cachedRows));
        QVERIFY(sumOfUnits(kept) == sumFromFile && sumOfUnits(forgotten) == sumFromFile);
        files::forgetCaches([&](const QString& origin) { return origin == forgotten; });
        QCOMPARE(cacheEntries().size(), 1);
        QCOMPARE(sumOfUnits(kept), sumFromCache);
    }

    void leavesNoEntryWhenTheDiskIsFull()
    {
        const test::Scratch scratch;
        const QString path = scratch.write("t.csv", manyRows(cachedRows));
        QCOMPARE(onFullDisk(100'000, [&] { return sumOfUnits(path); }), sumFromFile);
        QVERIFY(cacheEntries().isEmpty() && QDir(cacheFolder("scratch")).isEmpty());
    }

    void keepsCorrectionsWhenTheDiskIsFull()
    {
        const test::Scratch scratch;
        const QStringList paths{scratch.write("t.csv", "a\nx\n")};
        QVERIFY(rememberCorrection(openSource(paths)->receipts[0], {.column = "a", .name = "b"}));
        const Receipt receipt = openSource(paths)->receipts[0];
        // Room for the lock, but not for the corrections.
        QVERIFY(!onFullDisk(150, [&] { return rememberCorrection(receipt, {.column = "b", .name = "c"}); }));
        QCOMPARE(test::tablesOf(openSource(paths)), "t(b)\nx");
    }

    void dropsTheLeastLatelyUsed()
    {
        const test::Scratch first;
        const test::Scratch second;
        const QByteArray rows = manyRows(cachedRows);
        const QString older = first.write("t.csv", rows + "1," + QByteArray(1 << 20, 'x') + ",0");
        const QString newer = second.write("t.csv", rows + "1," + QByteArray(1 << 20, 'y') + ",0");
        QCOMPARE(sumOfUnits(older), sumFromFile);
        qputenv("QUERENT_CACHE_MB", QByteArray::number((cacheEntries().at(0).size() >> 20) + 1));
        QCOMPARE(sumOfUnits(newer), sumFromFile);
        QCOMPARE(sumOfUnits(newer), sumFromCache);
        QCOMPARE(sumOfUnits(older), sumFromFile);
    }
};

QUERENT_TEST(LargeFilesTest)
#include "large_files_test.moc"
