#include "engine/workspace/conversations.h"
#include "engine/workspace/review_file.h"
#include "engine/writer/privacy.h"
#include "tests/engine/workspace/desk.h"

namespace querent::test {

class ReviewFileTest : public QObject {
    Q_OBJECT

    /// Version 1 of the format, which later programs must still read.
    static constexpr auto header = "{\"format\":\"querent-review\",\"version\":1}\n";
    static constexpr auto line =
        R"({"id":"0123456789abcdef0123456789abcdef","asked_at":"2025-03-01T10:00:00.000Z","source_key":"k",)"
        R"("source":"a.csv","question":"how many","status":"answered","writer":"model",)"
        R"("spans":[{"node":"generate","state":"done","model_calls":[{"input_tokens":7}]}]})"
        "\n";

private slots:
    void valuesLeaveOnlyWhereTheyAreShared_data()
    {
        QTest::addColumn<bool>("shares");
        QTest::addColumn<QString>("hidden");
        QTest::addColumn<bool>("valuesLeave");
        QTest::newRow("default") << false << "" << false;
        QTest::newRow("shared") << true << "" << true;
        QTest::newRow("shared but for a column") << true << "product" << false;
    }

    void valuesLeaveOnlyWhereTheyAreShared()
    {
        QFETCH(bool, shares);
        QFETCH(QString, hidden);
        QFETCH(bool, valuesLeave);
        Desk desk;
        desk.ask("total amount by product");
        desk.ask("what is in this data?");
        const Answer mended = desk.ask("total amount for zarzaparila");
        QVERIFY(mended.sql.contains("Zarzaparrilla"));
        VERIFY_DONE(desk.correct(mended, mended.sql + " LIMIT 1"));
        desk.followUp(mended, "by region");
        Privacy privacy{shares};
        if (!hidden.isEmpty())
            privacy.hidden = {{"sales", hidden}};
        VERIFY_DONE(savePrivacy(desk.sales.dataset->paths, privacy));

        const QString file = desk.sales.scratch.path("review.jsonl");
        QCOMPARE(*exportTraces(desk.workspace, {}, file), 4);
        QCOMPARE(bytesOf(file).toLower().contains("zarzaparrilla"), valuesLeave);
        QCOMPARE(bytesOf(file).contains("product"), hidden.isEmpty());
        QVERIFY(!bytesOf(file).contains(desk.sales.scratch.path().toUtf8()));
    }

    void aReviewerWithoutTheDataSendsACorrectionBack()
    {
        Desk desk;
        const Answer answer = desk.ask("total amount for zarzaparila");
        const QString id = answer.trace.id;
        VERIFY_DONE(verifyAnswer(desk.workspace, desk.ask("total amount").trace.id));
        VERIFY_DONE(giveFeedback(desk.workspace, id, {Rating::Down, "I meant the average"}));
        const QString file = desk.sales.scratch.path("review.jsonl");
        VERIFY_DONE(exportTraces(desk.workspace, {}, file));
        QCOMPARE(importTraces(desk.workspace, file)->updated, 0);
        {
            const EmptyHome elsewhere;
            Workspace reviewer;
            QCOMPARE(importTraces(reviewer, file)->added, 2);
            QCOMPARE(findTraces(reviewer, {.mark = TraceFilter::Mark::Verified})->front().question,
                     "total amount");
            StoredTrace trace = *loadTrace(reviewer, id);
            QCOMPARE(trace.feedback.note, "I meant the average");
            QCOMPARE(trace.steps.spans.size(), answer.trace.spans.size());
            VERIFY_REFUSED(runAgain(reviewer, id, Channel::Studio, {}), "not on this computer");
            QCOMPARE(reviewer.ask(desk.sales.question("total amount"), {}).writer, Answer::Writer::Planner);
            VERIFY_DONE(giveFeedback(
                reviewer, id, {Rating::Down, {}, trace.sql.replace("sum(", "avg(", Qt::CaseInsensitive)}));
            VERIFY_DONE(exportTraces(reviewer, {.mark = TraceFilter::Mark::Down}, file));
        }
        QCOMPARE(importTraces(desk.workspace, file)->updated, 1);
        VERIFY_DONE(verifyAnswer(desk.workspace, id));
        const QString sql = desk.ask(answer.question).sql;
        QVERIFY2(sql.contains("avg(") && sql.contains("'Zarzaparrilla'"), qPrintable(sql));
    }

    void theFirstFormatIsRead()
    {
        Desk desk;
        VERIFY_DONE(
            importTraces(desk.workspace, desk.sales.scratch.write("in.jsonl", QByteArray(header) + line)));
        const StoredTrace trace = *loadTrace(desk.workspace, "0123");
        QCOMPARE(trace.askedAt, QDateTime(QDate(2025, 3, 1), QTime(10, 0), Qt::UTC));
        QCOMPARE(trace.steps.spans.at(0).modelCalls.at(0).inputTokens, 7);
    }

    void aBadFileAddsNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const QByteArray start = QByteArray(header) + line;
        QTest::newRow("empty") << QByteArray() << "not a review file";
        QTest::newRow("newer") << QByteArray(start).replace(":1}", ":2}") << "newer";
        QTest::newRow("cut short") << start + QByteArray(line).left(60) << "line 3";
        QTest::newRow("wrong type") << start + "{\"spans\":3}"
                                    << "line 3";
        QTest::newRow("unknown node") << start + QByteArray(line).replace("generate", "dream") << "dream";
        QTest::newRow("no id") << start + "{}"
                               << "proper id";
        QTest::newRow("deep") << start + "{\"a\":" + QByteArray(100'000, '[') << "nested";
    }

    void aBadFileAddsNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        Desk desk;
        VERIFY_REFUSED(importTraces(desk.workspace, desk.sales.scratch.write("in.jsonl", bytes)), reason);
        QCOMPARE(desk.found(), QStringList());
    }

    void anExportReplacesNoOtherFile()
    {
        Desk desk;
        const QString source = desk.sales.dataset->paths.first();
        VERIFY_REFUSED(exportTraces(desk.workspace, {}, source), "not replaced");
        QCOMPARE(bytesOf(source), Sales::csv);
    }
};

QUERENT_TEST(ReviewFileTest)

} // namespace querent::test

#include "review_file_test.moc"
