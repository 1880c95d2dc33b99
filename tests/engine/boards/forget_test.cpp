#include "engine/boards/board.h"
#include "engine/boards/forget.h"
#include "tests/engine/workspace/desk.h"

namespace querent::test {

class ForgetTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardKeepsItsTilesOfOtherSources()
    {
        const EmptyHome home;
        Workspace workspace;
        VERIFY_DONE(pinToBoard(workspace, "mixed", {.id = "gone", .sources = {"/data/a.csv"}}));
        VERIFY_DONE(pinToBoard(workspace, "mixed", {.id = "kept", .sources = {"/data/b.csv"}}));
        VERIFY_DONE(pinToBoard(workspace, "pure", {.id = "gone", .sources = {"/data/a.csv"}}));
        VERIFY_DONE(unpinAndForget(workspace, {.paths = {"/data/a.csv"}}));
        QCOMPARE(*boardNames(workspace), QStringList("mixed"));
        const Board board = *loadBoard(workspace, "mixed");
        QCOMPARE(board.tiles.size(), 1);
        QCOMPARE(board.tiles.front().id, "kept");
    }
};

QUERENT_TEST(ForgetTest)

} // namespace querent::test

#include "forget_test.moc"
