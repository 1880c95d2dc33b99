#include "tests/engine/import/imported.h"
#include "tests/support/test.h"

#include <QDir>

using namespace querent;

/// Runs cases/*.txt. A case is a line "=== title", then for each file a line "--- name" and its text
/// (t.csv needs no such line), then a line ">>>" and what tablesOf() gives, with a line "! phrase" for
/// each caution. In a file's text, ⇥ stands for a tab.
class ImportCasesTest : public QObject {
    Q_OBJECT

private slots:
    void opens_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("expected");
        for (const QFileInfo& entry :
             QDir(test::projectPath("tests/engine/import/cases")).entryInfoList({"*.txt"})) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QString& text :
                 QString::fromUtf8('\n' + file.readAll()).split("\n=== ", Qt::SkipEmptyParts)) {
                const QString body = text.section('\n', 1);
                QTest::newRow(qPrintable(entry.baseName() + ": " + text.section('\n', 0, 0)))
                    << body.section(">>>\n", 0, 0)
                    << body.section(">>>\n", 1).split('\n', Qt::SkipEmptyParts);
            }
        }
    }

    void opens()
    {
        QFETCH(QString, input);
        QFETCH(QStringList, expected);
        const test::Scratch scratch;
        QStringList paths;
        for (const QString& file :
             (input.startsWith("--- ") ? input.mid(4) : "t.csv\n" + input).split("\n--- "))
            paths << scratch.write(file.section('\n', 0, 0),
                                   file.section('\n', 1).replace(u'⇥', '\t').toUtf8());
        QStringList cautions;
        while (expected.last().startsWith("! "))
            cautions.prepend(expected.takeLast().mid(2));

        const Result<OpenedSource> opened = openSource(paths);
        const QString tables = test::tablesOf(opened);
        QVERIFY2(tables == expected.join('\n'), qPrintable("It gave:\n" + tables));
        if (opened)
            test::compareCautions(*opened, cautions);
    }
};

QUERENT_TEST(ImportCasesTest)
#include "cases_test.moc"
