#include "engine/boards/refresh.h"
#include "engine/export/answer_document.h"
#include "engine/workspace/documents.h"
#include "tests/support/test.h"

using namespace querent;

class BoardTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;
    Workspace m_workspace;
    DatasetHandle m_march;
    QString m_april;

    std::pair<Request, Answer> converse(const QStringList& questions)
    {
        Request request{.dataset = m_march, .options = {.model = "none", .today = {2024, 4, 2}}};
        Answer answer;
        for (const QString& question : questions) {
            if (!request.text.isEmpty())
                request.earlierQuestions << request.text;
            request.kind = question.startsWith("SELECT") ? Request::Kind::Sql : Request::Kind::Question;
            request.text = question;
            request.previous = answer.plan;
            answer = ask(request);
        }
        return {request, answer};
    }

    Tile tileFor(const QStringList& questions) { return *std::apply(tileOf, converse(questions)); }

    static Answer answerFrom(const Tile& tile, const QString& source)
    {
        return refreshBoard({"b", {tile}}, {.sources = {source}, .today = {2024, 5, 2}}).tiles.at(0).answer;
    }

private slots:
    void initTestCase()
    {
        const QByteArray header = "day,region,amount\n";
        m_march = *openDataset({m_scratch.write(
            "takings.csv",
            header + "2024-03-01,West,10\n2024-03-02,East,4\n2024-03-03,West,1\n2024-03-31,East,3\n")});
        m_april = m_scratch.write(
            "export 4.csv",
            header + "2024-04-01,West,20\n2024-04-02,East,-50\n2024-04-30,West,2\n2024-04-09,East,1\n");
    }

    void isRefreshedFromAFileOfAnotherName_data()
    {
        QTest::addColumn<QStringList>("questions");
        QTest::addColumn<double>("figure");
        QTest::newRow("a question") << QStringList{"total amount"} << -27.0;
        QTest::newRow("a follow-up") << QStringList{"average amount", "total amount", "only West"} << 22.0;
        QTest::newRow("a period that moves on") << QStringList{"total amount last month"} << -27.0;
        QTest::newRow("the old table by name") << QStringList{"how many takings"} << 4.0;
        QTest::newRow("SQL") << QStringList{"SELECT max(takings.amount) FROM takings"} << 20.0;
    }

    void isRefreshedFromAFileOfAnotherName()
    {
        QFETCH(QStringList, questions);
        const QString name = QTest::currentDataTag();
        QVERIFY(pinToBoard(m_workspace, name, tileFor(questions)));
        const Answer answer = answerFrom(loadBoard(m_workspace, name)->tiles.at(0), m_april);
        QVERIFY2(answer.table, qPrintable(answer.message));
        QTEST(*toNumber(answer.table->columns.back().values[0]), "figure");
    }

    void keepsOnlyTheQuestionsThatItNeeds()
    {
        QCOMPARE(tileFor({"average amount by day", "total amount by region", "only West"}).questions,
                 QStringList({"total amount by region", "only West"}));
    }

    void keepsTheUsersChartWhileItIsTruthful()
    {
        const auto [request, answer] = converse({"total amount by region"});
        ChartChoice pie = answer.chart;
        pie.type = ChartType::Pie;
        pie.title = "Mine";
        QVERIFY(pinToBoard(m_workspace, "pie", *tileOf(request, *withChart(answer, pie))));
        const Board board = *loadBoard(m_workspace, "pie");
        QCOMPARE(refreshBoard(board, {}).tiles[0].answer.chart, pie);
        const Answer negative = answerFrom(board.tiles[0], m_april);
        QCOMPARE(negative.chart.type, ChartType::Bar);
        QVERIFY(negative.notices.last().contains("negative"));
    }

    void otherKindsOfDataAnswerNothing()
    {
        const Tile tile = tileFor({"total amount"});
        const Answer unrelated =
            answerFrom(tile, m_scratch.write("fines.csv", "driver,amount\nAnn,5\nBo,7\n"));
        QVERIFY(!unrelated.table && unrelated.message.contains("no table with the columns of takings"));
        const Handout gone =
            handoutOf(refreshBoard({"b", {tile}}, {.sources = {m_scratch.path("gone.csv")}}));
        QVERIFY(!gone.tiles[0].picture && gone.tiles[0].cautions[0].contains("gone.csv"));
    }

    void anAnswerIsPinnedOnce()
    {
        for (const char* question : {"total amount", "average amount", "total amount"})
            QVERIFY(pinToBoard(m_workspace, "twice", tileFor({question})));
        QCOMPARE(loadBoard(m_workspace, "twice")->tiles.size(), 2U);
    }

    void aRenameReplacesNoOtherBoard()
    {
        for (const char* name : {"one", "two"})
            QVERIFY(pinToBoard(m_workspace, name, tileFor({"total amount"})));
        QVERIFY(!renameBoard(m_workspace, "one", "two"));
        QVERIFY(renameBoard(m_workspace, "one", "three"));
        QCOMPARE(loadBoard(m_workspace, "three")->tiles.size(), 1U);
        QVERIFY(!boardNames(m_workspace)->contains("one"));
    }

    void aNewerOrDamagedBoardIsLeftAsItIs()
    {
        for (const int version : {1, 2}) {
            const Shelf shelf{"board", version};
            QVERIFY(saveDocument(m_workspace, shelf, {.name = "odd", .body = "{}"}));
            QVERIFY(pinToBoard(m_workspace, "odd", {}).error().message.contains("left as it is"));
            QCOMPARE(loadDocument(m_workspace, shelf, "odd")->body, "{}");
        }
    }
};

QUERENT_TEST(BoardTest)
#include "board_test.moc"
