#include "tests/engine/planner/expectation.h"
#include "tests/engine/planner/outfitter.h"

using namespace querent;

/// Asks the questions of data/small_files.txt and exports.txt, each of the lone file above it. Every reading
/// is confirmed, so that this tests how questions are read and not how far the readings are trusted.
class SmallFilesTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QStringList>("parts");
        const QString text = test::projectText("tests/engine/planner/data/small_files.txt")
                             + test::projectText("tests/engine/planner/data/exports.txt");
        for (const QString& file : text.split("## ", Qt::SkipEmptyParts)) {
            const QStringList sections = file.trimmed().split("\n? ");
            const QString name = sections.first().section('\n', 0, 0);
            for (const QString& line : sections.mid(1)) {
                QTest::newRow(qUtf8Printable(name + ": " + line.section(" => ", 0, 0)))
                    << name << sections.first().section('\n', 1) << line.split(" => ");
            }
        }
    }

    void reads()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, cells);
        QFETCH(const QStringList, parts);
        const test::Scratch scratch;
        const Result<DatasetHandle> dataset = openDataset({scratch.write(name, cells.toUtf8())});
        QVERIFY(dataset);
        Answer answer;
        for (const QString& question : parts.first().split(" >> "))
            answer = test::askPlanner(*dataset, question + ", as you read it", answer.plan);
        for (const QString& expectation : parts.mid(1)) {
            const QString fault = test::shortfall(answer, expectation);
            QVERIFY2(fault.isEmpty(), qUtf8Printable(fault + " | " + test::transcript(answer)));
        }
    }
};

QUERENT_TEST(SmallFilesTest)
#include "small_files_test.moc"
