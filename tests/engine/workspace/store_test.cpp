#include "engine/workspace/conversations.h"
#include "engine/workspace/documents.h"
#include "engine/workspace/known_sources.h"
#include "engine/workspace/saved_queries.h"
#include "engine/workspace/store/database.h"
#include "tests/engine/workspace/desk.h"

namespace querent::test {

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsThereForAnotherProgram()
    {
        Desk desk;
        const Answer answer = desk.ask("total amount by region");
        Workspace other;
        const auto trace = loadTrace(other, answer.trace.id.left(shortIdLength));
        VERIFY_DONE(trace);
        QCOMPARE(trace->sql, answer.sql);
        QCOMPARE(trace->outcome, answer.headline);
        QCOMPARE(trace->sourceTitle, "sales.csv");
        QCOMPARE(trace->asker.channel, Channel::CommandLine);
        QCOMPARE(trace->result.rows.first(), QStringList({"North", "30"}));
        QCOMPARE(trace->steps.spans.size(), answer.trace.spans.size());
        QCOMPARE(trace->steps.spans[2].output.back().text, answer.trace.spans[2].output.back().text);
        QVERIFY(trace->askedAt.secsTo(QDateTime::currentDateTime()) >= 0);
    }

    void aTraceShowsThatTheDataOrTheGlossaryChanged()
    {
        Desk desk;
        const auto circumstances = [&] {
            return loadTrace(desk.workspace, desk.ask("total amount").trace.id)->circumstances;
        };
        const Circumstances first = circumstances();
        VERIFY_DONE(saveGlossaryText(desk.sales.dataset->glossaryPath,
                                     withEntries({}, {.terms = {{"takings", "amount"}}})));
        const Circumstances second = circumstances();
        QVERIFY(first.glossaryVersion != second.glossaryVersion && first.sourceState == second.sourceState);
        desk.sales.scratch.write("sales.csv", QByteArray(Sales::csv) + "West,Tea,2024-05-01,2\n");
        QVERIFY(circumstances().sourceState != second.sourceState);
    }

    void threadsAndProgramsWriteAtOnce()
    {
        Desk desk;
        {
            std::vector<std::jthread> askers(8);
            for (bool shares = false; std::jthread & asker : askers) {
                asker = std::jthread([&desk, shares = std::exchange(shares, !shares)] {
                    Workspace own;
                    for (int turn = 0; turn < 5; ++turn)
                        (shares ? desk.workspace : own).ask(desk.sales.sql("SELECT 1"), {});
                });
            }
        }
        QCOMPARE(desk.found().size(), 40);
    }

    void aStoreThatCannotBeUsedStopsNoAnswerAndIsLeftAlone_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << "CREATE TABLE later (x);\nPRAGMA user_version = 2"
                               << "newer Querent";
        QTest::newRow("damaged") << ""
                                 << "not a database";
    }

    void aStoreThatCannotBeUsedStopsNoAnswerAndIsLeftAlone()
    {
        QFETCH(QString, script);
        QFETCH(QString, reason);
        Desk desk;
        const QByteArray bytes = script.isEmpty() ? QByteArray(5000, 'x')
                                                  : bytesOf(desk.sales.scratch.sqlite("made.sqlite", script));
        desk.home.folder.write("data/workspace/workspace.sqlite", bytes);
        const Answer answer = desk.ask("total amount");
        QCOMPARE(answer.status, Answer::Status::Answered);
        QVERIFY2(answer.notices.join(' ').contains(reason), qPrintable(answer.notices.join(' ')));
        VERIFY_REFUSED(deleteTraces(desk.workspace, {}), reason);
        QCOMPARE(bytesOf(desk.home.storePath()), bytes);
    }

    void aFullDiskLosesOnlyTheTracesThatDoNotFit()
    {
        Desk desk;
        desk.ask("total amount");
        VERIFY_DONE(desk.workspace.database().change("PRAGMA max_page_count = 1", {}));
        const Answer unstored = desk.send(desk.sales.sql("SELECT '" + QString(20'000, 'x') + "' AS long"));
        QCOMPARE(unstored.status, Answer::Status::Answered);
        QVERIFY(unstored.notices.join(' ').contains("full"));
        desk.ask("average amount");
        QCOMPARE(desk.found(), QStringList({"average amount", "total amount"}));
    }

    void noPasswordIsStored()
    {
        Desk desk;
        const QString url = "postgresql://ann:hunter2@db.example.com/sales";
        VERIFY_DONE(rememberSource(desk.workspace, {url}));
        VERIFY_DONE(saveQuery(desk.workspace, {url}, {"one", "SELECT 1"}));
        const Answer answer = desk.ask("what is in " + url + " or mysql://db/sales?password=hunter2");
        VERIFY_DONE(giveFeedback(desk.workspace, answer.trace.id, {Rating::Down, "try " + url}));
        QVERIFY(desk.home.holds("db.example.com"));
        QVERIFY(!desk.home.holds("hunter2"));
        const auto traces =
            desk.workspace.database().all("SELECT trace FROM details", {}, &store::Row::bytes);
        const QByteArray json = qUncompress(traces->at(0));
        QVERIFY(json.contains("db.example.com") && !json.contains("hunter2"));
        QCOMPARE(sourceKey({url}), sourceKey({"postgresql://ann@db.example.com/sales"}));
    }

    void recentSourcesComeLastUsedFirst()
    {
        Desk desk;
        for (const QStringList& paths :
             {QStringList{"/a.csv", "/b.csv"}, {"/c.csv"}, {"/b.csv", "/x/../a.csv"}})
            VERIFY_DONE(rememberSource(desk.workspace, paths));
        const auto recent = *recentSources(desk.workspace);
        QCOMPARE(recent.size(), 2);
        QCOMPARE(recent.front().paths, QStringList({"/b.csv", "/a.csv"}));
    }

    void forgettingASourceLeavesNothingOfItAndAllOfOthers()
    {
        Desk desk;
        const QStringList paths = desk.sales.dataset->paths;
        const QString other = desk.sales.scratch.write("staff.csv", "name,age\nAnn,30\nBo,40\n");
        VERIFY_DONE(
            saveGlossaryText(desk.sales.dataset->glossaryPath,
                             withEntries({}, {.terms = {{"root beer", "product is Zarzaparrilla"}}})));
        VERIFY_DONE(verifyAnswer(desk.workspace, desk.ask("total amount for Zarzaparrilla").trace.id));
        VERIFY_DONE(saveQuery(desk.workspace, paths, {"mine", "SELECT 'Zarzaparrilla'"}));
        VERIFY_DONE(saveDocument(desk.workspace, {"board"}, {"b", {}, "Zarzaparrilla", {sourceKey(paths)}}));
        desk.workspace.ask(
            {.text = "total amount by product", .dataset = *openDataset({other, paths.first()})}, {});
        desk.workspace.ask({.text = "average age", .dataset = *openDataset({other})}, {});
        QVERIFY(desk.home.holds("zarzaparrilla"));

        QCOMPARE(*forgetSource(desk.workspace, paths), 2);
        QVERIFY(!desk.home.holds("zarzaparrilla"));
        QCOMPARE(desk.found(), QStringList("average age"));
        QCOMPARE(recentSources(desk.workspace)->size(), 1);
        QVERIFY(recentConversations(desk.workspace, {})->empty());
        QCOMPARE(bytesOf(paths.first()), Sales::csv);
    }

    void savedQueriesBelongToTheirSource()
    {
        Desk desk;
        for (const SavedQuery& query :
             {SavedQuery{"b", "SELECT 1"}, {"a", "SELECT 2"}, {"B", "SELECT 3"}, {"c", "SELECT 4"}})
            VERIFY_DONE(saveQuery(desk.workspace, {"/a.csv"}, query));
        VERIFY_DONE(removeQuery(desk.workspace, {"/a.csv"}, "c"));
        QCOMPARE(*savedQueries(desk.workspace, {"/a.csv"}),
                 std::vector<SavedQuery>({{"a", "SELECT 2"}, {"B", "SELECT 3"}}));
        QVERIFY(savedQueries(desk.workspace, {"/b.csv"})->empty());
    }

    void aDocumentOfALaterVersionIsNeitherReadNorReplaced()
    {
        Desk desk;
        VERIFY_DONE(saveDocument(desk.workspace, {"board", 2}, {"q1", "three pins", QByteArray("a\0b", 3)}));
        VERIFY_REFUSED(loadDocument(desk.workspace, {"board", 1}, "q1"), "newer");
        VERIFY_REFUSED(saveDocument(desk.workspace, {"board", 1}, {"q1"}), "newer");
        VERIFY_REFUSED(
            changeDocument(desk.workspace, {"board", 2}, "q1", [](Document&) { return Error{"no"}; }), "no");
        QCOMPARE(loadDocument(desk.workspace, {"board", 3}, "q1")->body, QByteArray("a\0b", 3));
        QCOMPARE(listDocuments(desk.workspace, {"board"})->front().summary, "three pins");
        VERIFY_DONE(removeDocument(desk.workspace, {"board", 2}, "q1"));
        VERIFY_REFUSED(loadDocument(desk.workspace, {"board", 2}, "q1"), "Nothing");
    }
};

QUERENT_TEST(StoreTest)

} // namespace querent::test

#include "store_test.moc"
