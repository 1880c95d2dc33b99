#include "engine/workspace/known_sources.h"
#include "engine/workspace/sql_draft.h"
#include "tests/support/test.h"
#include "tests/widgets/studio_driver.h"
#include "tests/widgets/widget_driver.h"
#include "widgets/settings/look.h"
#include "widgets/settings/preferences.h"

#include <QDialog>
#include <QDir>
#include <QListWidget>

using namespace querent;

/// The window closes, or is made anew, while work is under way.
class ClosingTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    const QString m_wells = m_scratch.write("wells.csv", "well,depth\nOld,12\nNew,30\n");

    static void startExport(const test::Studio& studio, qint64 rows, const QString& path)
    {
        studio.runSql(QString("SELECT range AS n FROM range(%1)").arg(rows));
        test::chooseFrom(studio.find<QPushButton>("export")->menu(), "All rows as CSV");
        test::enter(studio.window(), "fileNameEdit", path);
    }

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void cleanup()
    {
        setPreference("theme", QString());
        applyLook();
    }

    void inMidQueryKeepsTheAnswersBefore()
    {
        {
            const test::Studio studio({m_wells});
            studio.ask("total depth");
            bool executing = false;
            connect(&studio.window().conversation(), &Conversation::spanned,
                    [&](const Span& span) { executing |= span.node == Node::Execute; });
            studio.startSql(test::endlessSql);
            QTRY_VERIFY(executing);
            QVERIFY(studio.window().close());
        }
        const test::Studio studio({m_wells});
        const auto* earlier = studio.find<QPushButton>("earlier");
        QTRY_VERIFY(earlier->isEnabled());
        earlier->menu()->actions().first()->trigger();
        studio.settle();
        auto* history = studio.find<QListWidget>("history");
        history->setCurrentRow(history->count() - 1);
        studio.settle();
        QCOMPARE(studio.cell(0, 0), "42");
    }

    void keepsSqlUntilItIsRun()
    {
        const QString pumps = m_scratch.write("pumps.csv", "pump,flow\nA,3\nB,4\n");
        const QString sql = "SELECT 'größte', max(flow)\nFROM pumps";
        {
            const test::Studio studio({pumps});
            studio.click("writeSql");
            studio.find<QsciScintilla>("sql")->setText(sql);
            QVERIFY(studio.window().close());
        }
        {
            const test::Studio studio({pumps});
            QTRY_VERIFY(studio.banner("problem").contains("Write SQL"));
            studio.ask("total flow");
            studio.click("writeSql");
            QCOMPARE(studio.find<QsciScintilla>("sql")->text(), sql);
            studio.press(Qt::Key_Return, Qt::ControlModifier);
            studio.settle();
            QCOMPARE(studio.cell(0, 1), "4");
        }
        Workspace workspace;
        QCOMPARE(loadSqlDraft(workspace, {pumps}), "");
    }

    void storesSqlWithItsOwnDataWhileStillOpen()
    {
        const QString tanks = m_scratch.write("tanks.csv", "tank,litres\nA,3\n");
        const test::Studio studio({tanks});
        studio.click("writeSql");
        studio.find<QsciScintilla>("sql")->setText("SELECT litres");
        Workspace workspace;
        QTRY_COMPARE(loadSqlDraft(workspace, {tanks}), "SELECT litres");

        studio.drop(m_wells);
        studio.click("writeSql");
        QCOMPARE(studio.find<QsciScintilla>("sql")->text(), "");
        QCOMPARE(loadSqlDraft(workspace, {tanks}), "SELECT litres");
        QVERIFY(forgetSource(workspace, QStringList{tanks}));
        QCOMPARE(loadSqlDraft(workspace, {tanks}), "");
    }

    void inMidImportLeavesNoHalfOfATable()
    {
        const QString path =
            m_scratch.write("drops.csv", "well,litres\n" + QByteArray("Old,2\n").repeated(300'000));
        {
            const test::Studio studio({m_wells});
            QEventLoop untilBegun;
            studio.startDrop(path);
            connect(&studio.window().openData(), &OpenData::progressed, &untilBegun, &QEventLoop::quit);
            untilBegun.exec();
            QVERIFY(studio.window().close());
        }
        const test::Studio studio({path});
        studio.ask("total litres");
        QCOMPARE(studio.cell(0, 0), "600,000");
    }

    void inMidExportWaitsForTheFile()
    {
        const QString path = m_scratch.path("whole.csv");
        const test::Studio studio({m_wells});
        startExport(studio, 100'000, path);
        QVERIFY(!studio.window().close());
        QTRY_VERIFY_WITH_TIMEOUT(!studio.window().isVisible(), 60'000);
        QCOMPARE(contentOf(path).count('\n'), 100'001);
    }

    void anExportThatIsGivenUpLeavesTheEarlierFile()
    {
        const QString path = m_scratch.write("given-up/rows.csv", "earlier");
        QFile::remove(path);
        {
            const test::Studio studio({m_wells});
            startExport(studio, 1'000'000'000'000, path);
            test::awaited<QPushButton>(studio.window(), "stopTask");
            // Only now, or the file dialog would ask whether to replace it.
            m_scratch.write("given-up/rows.csv", "earlier");
            QVERIFY(!studio.window().close());
            studio.click("confirm");
            QVERIFY(!studio.window().isVisible());
        }
        QCOMPARE(contentOf(path), "earlier");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList("rows.csv"));
    }

    void anExportOutlivesAChangeOfTheme()
    {
        const QString path = m_scratch.path("themed.csv");
        const test::Studio studio({m_wells});
        startExport(studio, 300'000, path);
        studio.trigger("theme:dark");
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(path).count('\n'), 300'001, 60'000);
    }
};

QUERENT_TEST(ClosingTest)
#include "closing_test.moc"
