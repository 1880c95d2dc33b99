#include "engine/workspace/verified/occasion.h"
#include "engine/workspace/verified/stored_answers.h"
#include "tests/engine/workspace/desk.h"
#include "tests/support/fake_service.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace querent::test {

class VerifiedTest : public QObject {
    Q_OBJECT

    static constexpr auto answerOf42 = "SELECT sum(amount) - 1 AS total FROM sales";

    static bool isReused(const Answer& answer) { return answer.writer == Answer::Writer::Verified; }

private slots:
    void aThumbOnlyNominatesAndVerifyingCanBeUndone()
    {
        Desk desk;
        const Answer first = desk.ask("total amount by region");
        VERIFY_DONE(giveFeedback(desk.workspace, first.trace.id, {Rating::Up}));
        QVERIFY(!isReused(desk.ask(first.question)));
        VERIFY_DONE(verifyAnswer(desk.workspace, first.trace.id));
        const Answer reused = desk.ask(first.question);
        QVERIFY(isReused(reused));
        QCOMPARE(reused.headline, first.headline);
        QCOMPARE(desk.followUp(reused, "only Tea").sql, desk.followUp(first, "only Tea").sql);
        QVERIFY(!isReused(desk.workspace.ask(desk.sales.question(first.question), {Channel::Evaluation})));

        QVERIFY(loadTrace(desk.workspace, reused.trace.id)->verified);
        VERIFY_DONE(unverifyAnswer(desk.workspace, reused.trace.id));
        QVERIFY(!isReused(desk.ask(first.question)));
    }

    void onlyTheSameQuestionGetsIt_data()
    {
        QTest::addColumn<QString>("verified");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<bool>("reused");
        QTest::newRow("case and marks") << "Total amount in 2024?"
                                        << " total  AMOUNT in 2024" << true;
        QTest::newRow("beyond the planner") << "what is our zorp index"
                                            << "What is our zorp index?" << true;
        QTest::newRow("another year") << "total amount in 2024"
                                      << "total amount in 2023" << false;
        QTest::newRow("another sign") << "sales with amount > 5"
                                      << "sales with amount < 5" << false;
        QTest::newRow("another number") << "sales with amount over 1.5"
                                        << "sales with amount over 15" << false;
        QTest::newRow("a minus") << "sales with amount over -5"
                                 << "sales with amount over 5" << false;
        QTest::newRow("a word more") << "total amount for Tea"
                                     << "total amount not for Tea" << false;
    }

    void onlyTheSameQuestionGetsIt()
    {
        QFETCH(QString, verified);
        QFETCH(QString, asked);
        QFETCH(bool, reused);
        Desk desk;
        VERIFY_DONE(desk.correct(desk.ask(verified), answerOf42));
        QCOMPARE(desk.ask(asked, QDate(2025, 1, 1)).sql == answerOf42, reused);
    }

    void noDateIsFrozen()
    {
        Desk desk;
        const QString april =
            "SELECT sum(amount) FROM sales WHERE \"sold on\" BETWEEN '2024-04-01' AND '2024-04-30'";
        for (const QString question : {"total amount last month", "zorp index last month"}) {
            VERIFY_DONE(desk.correct(desk.ask(question, QDate(2024, 5, 10)), april));
            QVERIFY(isReused(desk.ask(question, QDate(2024, 5, 10))));
            QVERIFY(!isReused(desk.ask(question, QDate(2024, 6, 1))));
        }
        QVERIFY(isReused(desk.ask("total amount last month", QDate(2024, 5, 31))));
    }

    void datesThatDependOnTheDay_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<bool>("frozen");
        QTest::newRow("named year") << "sales in 2024"
                                    << "d >= '2024-01-01' AND d < '2025-01-01'" << false;
        QTest::newRow("by the clock") << "sales last month"
                                      << "d >= current_date - 30" << false;
        QTest::newRow("last name") << "people by last name"
                                   << "true" << false;
        QTest::newRow("long ago") << "sales since the merger"
                                  << "d >= '2015-03-02'" << false;
        QTest::newRow("bare month") << "sales last month"
                                    << "month(d) = 4" << true;
        QTest::newRow("open end") << "from March 2024 until today"
                                  << "d BETWEEN '2024-03-01' AND '2024-05-10'" << true;
        QTest::newRow("past days") << "in the past 30 days"
                                   << "d >= '2024-04-10'" << true;
        QTest::newRow("German") << "Umsatz im letzten Jahr"
                                << "year(d) = 2023" << true;
        QTest::newRow("an age") << "people under 30"
                                << "born > '1994-05-10'" << true;
    }

    void datesThatDependOnTheDay()
    {
        QFETCH(QString, question);
        QFETCH(QString, condition);
        QFETCH(bool, frozen);
        QCOMPARE(verified::freezesADate(question, "SELECT * FROM t WHERE " + condition, QDate(2024, 5, 10)),
                 frozen);
    }

    void aFollowUpKeepsToItsConversation()
    {
        Desk desk;
        const Answer totals = desk.ask("total amount by region");
        const Answer averages = desk.ask("average amount by product");
        for (const QString followUp :
             {"only Tea", "and their zorp index?", "total zorp amount in that region"}) {
            VERIFY_DONE(desk.correct(desk.followUp(totals, followUp), answerOf42));
            QVERIFY(isReused(desk.followUp(totals, followUp)));
            QVERIFY(!isReused(desk.followUp(averages, followUp)));
            QVERIFY(!isReused(desk.ask(followUp)));
        }
        for (const QString whole : {"how many sales are there", "what is the zorp index of each region"}) {
            VERIFY_DONE(desk.correct(desk.followUp(totals, whole), answerOf42));
            QVERIFY(isReused(desk.followUp(averages, whole)));
            QVERIFY(isReused(desk.ask(whole)));
        }
        QCOMPARE(verified::StoredAnswers(desk.workspace.database()).all(*desk.sales.dataset).size(), 2);
    }

    void anOutgrownAnswerIsFlaggedAndNotUsed_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("phrase");
        QTest::addColumn<QString>("flag");
        const QByteArray same = Sales::csv;
        QTest::newRow("more rows, now decimal") << QByteArray(same + "West,Tea,2024-05-01,2.5\n") << ""
                                                << "";
        QTest::newRow("unrelated term") << same << "turnover"
                                        << "";
        QTest::newRow("column gone") << QByteArray(same).replace("amount", "value") << ""
                                     << "sales.amount is gone";
        QTest::newRow("column retyped") << QByteArray("region,amount\nNorth,lots\nWest,few\n") << ""
                                        << "another kind";
        QTest::newRow("term redefined") << same << "takings"
                                        << "“takings”";
        QTest::newRow("term that it builds on") << same << "money"
                                                << "“money”";
    }

    void anOutgrownAnswerIsFlaggedAndNotUsed()
    {
        QFETCH(QByteArray, csv);
        QFETCH(QString, phrase);
        QFETCH(QString, flag);
        Desk desk;
        const QString path = desk.sales.dataset->glossaryPath;
        const QString glossary = withEntries({}, {.terms = {{"money", "amount"}, {"takings", "money"}}});
        VERIFY_DONE(saveGlossaryText(path, glossary));
        VERIFY_DONE(desk.correct(desk.ask("total takings"), answerOf42));
        desk.sales.scratch.write("sales.csv", csv);
        if (!phrase.isEmpty())
            VERIFY_DONE(
                saveGlossaryText(path, withEntries(glossary, {.terms = {{phrase, "amount times 2"}}})));

        const Answer answer = desk.ask("total takings");
        const QString outgrown = verifiedAnswers(desk.workspace, *answer.dataset)->front().outgrown;
        QCOMPARE(isReused(answer), flag.isEmpty());
        QCOMPARE(outgrown.isEmpty(), flag.isEmpty());
        QVERIFY2(outgrown.contains(flag), qPrintable(outgrown));
        QCOMPARE(answer.notices.join(' ').contains("out of date"), !flag.isEmpty());
    }

    void aModelIsShownItAsAnExample()
    {
        Desk desk;
        VERIFY_DONE(desk.correct(desk.ask("zorp index of all sales"), answerOf42));
        const FakeService service(
            {FakeService::writing("SELECT region, sum(amount) - 1 FROM sales GROUP BY 1")});
        Request request = desk.sales.question("zorp index of sales by region");
        request.options.model = "openai:small";
        QCOMPARE(desk.send(request).writer, Answer::Writer::Model);
        QVERIFY(service.requests().first().contains(answerOf42));
    }

    void onlySoundSqlIsVerified()
    {
        Desk desk;
        const Answer answer = desk.ask("total amount");
        VERIFY_REFUSED(desk.correct(answer, "DELETE FROM sales"), "does not run");
        VERIFY_REFUSED(desk.correct(answer, "SELECT amout FROM sales"), "amout");
        VERIFY_REFUSED(desk.correct(answer, {}), "marked as wrong");
        VERIFY_REFUSED(verifyAnswer(desk.workspace, desk.ask("zorp").trace.id), "No SQL");
        VERIFY_REFUSED(verifyAnswer(desk.workspace, desk.send(desk.sales.sql("SELECT 1")).trace.id),
                       "a question");
        QCOMPARE(desk.found({.mark = TraceFilter::Mark::Verified}), QStringList());
    }

    void feedbackBecomesAGoldenCase()
    {
        Desk desk;
        const QString file =
            desk.sales.scratch.write("cases/golden.jsonl", R"({"id":"mine","sources":["x.csv"]})");
        const Answer answer = desk.followUp(desk.ask("total amount"), "only Tea");
        VERIFY_DONE(addGoldenCase(desk.workspace, answer.trace.id, file));
        VERIFY_DONE(desk.correct(answer, answerOf42));
        VERIFY_DONE(addGoldenCase(desk.workspace, answer.trace.id, file));
        const QByteArrayList lines = bytesOf(file).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        const QJsonDocument golden = QJsonDocument::fromJson(lines.last());
        QCOMPARE(golden["sources"], QJsonArray{"../sales.csv"});
        QCOMPARE(golden["context"], QJsonArray{"total amount"});
        QCOMPARE(golden["question"], "only Tea");
        QCOMPARE(golden["gold"], QJsonArray{answerOf42});
        VERIFY_REFUSED(addGoldenCase(desk.workspace, answer.trace.id, desk.sales.dataset->paths.first()),
                       "line 1");
    }
};

QUERENT_TEST(VerifiedTest)

} // namespace querent::test

#include "verified_test.moc"
