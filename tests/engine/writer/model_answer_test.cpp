#include "engine/writer/privacy.h"
#include "tests/engine/writer/store.h"

using namespace querent;
using test::FakeService;
using test::firstCell;
using test::writingEach;

class ModelAnswerTest : public QObject {
    Q_OBJECT

    struct OneVerified : VerifiedAnswers {
        explicit OneVerified(VerifiedAnswer answer) : answer(std::move(answer)) {}
        std::optional<VerifiedAnswer> find(const Request& request) const override
        {
            return request.text == answer.question ? std::optional(answer) : std::nullopt;
        }
        std::vector<VerifiedAnswer> all(const Dataset&) const override { return {answer}; }

        VerifiedAnswer answer;
    };

    const test::Store m_store;

    Answer askWithPlanner(const QString& question, std::shared_ptr<const VerifiedAnswers> verified = {}) const
    {
        Request request = m_store.question(question);
        request.options.usePlanner = true;
        request.verified = std::move(verified);
        return ask(request);
    }

private slots:
    void isAskedOnlyWhatThePlannerDeclines()
    {
        const FakeService service(writingEach({"select count(*) from orders where shipping % 2 = 0"}));
        QCOMPARE(askWithPlanner("total shipping").writer, Answer::Writer::Planner);
        QCOMPARE(askWithPlanner("delete the West rows").status, Answer::Status::Declined);
        QVERIFY(service.requests().isEmpty());
        const Answer answer = askWithPlanner("how many orders have evenly divisible shipping");
        QCOMPARE(firstCell(answer), "2");
        QCOMPARE(answer.writer, Answer::Writer::Model);
        QCOMPARE(answer.model, "openai:test");
        QCOMPARE(answer.modelCalls, 1);
    }

    void thePlannersGuessIsOfferedIfTheModelFails()
    {
        const FakeService service({FakeService::saying("purple monkey")});
        const Answer answer = ask({.text = "what do people buy most",
                                   .dataset = *openDataset(*shopSample()),
                                   .options = {.model = "openai:test"}});
        QCOMPARE(answer.modelCalls, 1);
        QCOMPARE(answer.status, Answer::Status::Clarify);
        QCOMPARE(answer.choices.size(), 1);
    }

    void repairsAndKeepsEachAttempt()
    {
        const FakeService service(
            writingEach({"select sum(shiping) from orders",
                         "select sum(shipping) from orders join order_lines on id = order_id"})
            << FakeService::saying(
                   R"(```json {"plan": {"tables": ["orders"]}, "sql": "select sum(shipping) from orders"} ```)"));
        const Answer answer = ask(m_store.question("total shipping"));
        QCOMPARE(firstCell(answer), "61903");
        QCOMPARE(answer.attempts, 3);
        QCOMPARE(answer.trace.attempts[0].outcome, Attempt::Outcome::Invalid);
        QCOMPARE(answer.trace.attempts[1].outcome, Attempt::Outcome::Doubted);
        QCOMPARE(answer.trace.attempts[2].plan, "tables: orders");
        QVERIFY(service.requests().last().contains("repeats rows"));
    }

    void givesNoAnswer_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("calls");
        QTest::addColumn<bool>("draft");
        using enum Answer::Status;
        const auto writing = &FakeService::writing;
        QTest::newRow("data lacks it") << "total cost" << FakeService::saying(R"({"cannot": "No costs."})")
                                       << int(Declined) << "No costs." << 1 << false;
        QTest::newRow("no such name")
            << "how many customers in Mars" << writing("select count(*) from customers where region = 'Mars'")
            << int(Declined) << "Mars" << 1 << true;
        QTest::newRow("still in doubt")
            << "how many customers in North" << writing("select count(*) from customers") << int(Declined)
            << "left out" << 4 << true;
        QTest::newRow("no figure") << "average shipping in 2019"
                                   << writing("select avg(shipping) from orders where placed like '2019%'")
                                   << int(Declined) << "No rows" << 2 << true;
        QTest::newRow("writes") << "total shipping" << writing("drop table orders") << int(Blocked)
                                << "only reads" << 4 << false;
        QTest::newRow("nonsense") << "total shipping" << FakeService::saying("purple monkey") << int(Failed)
                                  << "malformed" << 1 << false;
        QTest::newRow("no such model")
            << "total shipping" << FakeService::http(404, "") << int(Failed) << "404" << 1 << false;
    }

    void givesNoAnswer()
    {
        QFETCH(QString, question);
        QFETCH(QByteArray, response);
        QFETCH(QString, cause);
        const FakeService service({response});
        const Answer answer = ask(m_store.question(question));
        QVERIFY2(answer.message.contains(cause), qPrintable(answer.message));
        QTEST(int(answer.status), "status");
        QTEST(answer.modelCalls, "calls");
        QTEST(answer.sqlIsDraft, "draft");
    }

    void anEmptyResultGoesBackOnce_data()
    {
        QTest::addColumn<QString>("repair");
        QTest::addColumn<int>("rows");
        QTest::newRow("mended")
            << "select id from orders where status = 'Refunded' and placed like '2024-03%'" << 1;
        QTest::newRow("loosened") << "select id from orders where status = 'Refunded'" << 0;
        QTest::newRow("broken") << "select from" << 0;
    }

    void anEmptyResultGoesBackOnce()
    {
        QFETCH(QString, repair);
        const FakeService service(
            writingEach({"select id from orders where status = 'Refunded' and placed = '2024-03'", repair}));
        const Answer answer = ask(m_store.question("Refunded orders in March 2024"));
        QVERIFY2(answer.table, qPrintable(answer.message));
        QTEST(int(answer.table->rowCount()), "rows");
        QCOMPARE(answer.modelCalls, 2);
        QCOMPARE(answer.attempts, 2);
    }

    void takesAHostedModelsWordForASynonym()
    {
        const FakeService service(
            {FakeService::writing("select count(*) from customers"),
             FakeService::saying(
                 R"({"sql": "select count(*) from customers", "synonyms": {"regulars": "customers"}})")});
        const Answer answer = ask(m_store.question("how many regulars"));
        QCOMPARE(firstCell(answer), "4");
        QCOMPARE(answer.notices, QStringList{"The model took “regulars” to mean customers."});
    }

    void boundsTheUseOfTools()
    {
        const FakeService service({FakeService::calling("get_foreign_keys", R"({"table": "orders"})")});
        const Answer answer = ask(m_store.question("total shipping"));
        QCOMPARE(answer.status, Answer::Status::Failed);
        QCOMPARE(answer.modelCalls, 6);
        QVERIFY(answer.trace.spans.back().toolCalls[0].result.contains("customer_id"));
        QVERIFY(!service.requests().last().contains("find_join_path"));
    }

    void thinkingHarderTakesTheCommonestResult()
    {
        const FakeService service(
            writingEach({"select sum(shipping) + 1 from orders", "select sum(shipping) from orders"}));
        Request request = m_store.question("total shipping");
        request.options.thinkHarder = true;
        const Answer answer = ask(request);
        QCOMPARE(firstCell(answer), "61903");
        QCOMPARE(answer.notices, QStringList{"4 of the model's 5 queries gave this result."});
    }

    void aSplitVoteIsDeclined()
    {
        QStringList statements;
        for (int extra = 0; extra < 5; ++extra)
            statements << QString("select sum(shipping) + %1 from orders").arg(extra);
        const FakeService service(writingEach(statements));
        Request request = m_store.question("total shipping");
        request.options.thinkHarder = true;
        QVERIFY(ask(request).sqlIsDraft);
    }

    void fallsBackToTheNextModel()
    {
        const FakeService service(
            {FakeService::http(404, ""), FakeService::writing("select sum(shipping) from orders")});
        Request request = m_store.question("total shipping");
        request.options.model = "openai:first,openai:second";
        QCOMPARE(ask(request).model, "openai:second");
    }

    void drawsTheChartThatTheUserNames()
    {
        const FakeService service(
            writingEach({"select region, count(*) as customers from customers group by 1"}));
        QCOMPARE(ask(m_store.question("pie chart of customers by region")).chart.type, ChartType::Pie);
    }

    void aVerifiedAnswerComesFirstWhileItFits()
    {
        const auto verified = [](const char* sql) {
            return std::make_shared<OneVerified>(VerifiedAnswer{"total shipping", sql});
        };
        const Answer answer =
            askWithPlanner("total shipping", verified("select sum(shipping) from orders where id < 5"));
        QCOMPARE(answer.writer, Answer::Writer::Verified);
        QCOMPARE(firstCell(answer), "30");
        QCOMPARE(askWithPlanner("total shipping", verified("select sum(freight) from orders")).writer,
                 Answer::Writer::Planner);
    }

    void anExampleIsSentWithStandInsForItsValues()
    {
        const FakeService service(
            writingEach({"select avg(shipping) from orders where status = '<value 1>'"}));
        Request request = m_store.question("average shipping on returns");
        request.verified = std::make_shared<OneVerified>(VerifiedAnswer{
            "total shipping on returns", "select sum(shipping) from orders where status = 'Refunded'"});
        QCOMPARE(firstCell(ask(request)), "30939");
        QVERIFY(service.requests().first().contains("total shipping on returns"));
        QVERIFY(!service.requests().join().contains("Refunded"));
    }

    void rewords_data()
    {
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("takeaway");
        QTest::addColumn<bool>("taken");
        QTest::newRow("true") << "Drinks lead with 14"
                              << "Snacks sold 11, so try a bundle." << true;
        QTest::newRow("invented figure") << "Drinks lead with 14"
                                         << "Raise prices by 37%." << false;
        QTest::newRow("another row's figure") << "Drinks lead with 11"
                                              << "Try a bundle." << false;
        QTest::newRow("wrong leader") << "Snacks are ahead"
                                      << "Try a bundle." << false;
        QTest::newRow("invented multiple") << "Drinks sell twice as well"
                                           << "Try a bundle." << false;
        QTest::newRow("invented name") << "Drinks lead"
                                       << "Try a bundle with Pastries." << false;
        QTest::newRow("too long") << QString("Drinks lead ").repeated(8) << "Try a bundle." << false;
    }

    void rewords()
    {
        QFETCH(QString, headline);
        QFETCH(QString, takeaway);
        QFETCH(bool, taken);
        const test::Store store;
        const FakeService service(
            {FakeService::saying(QString(R"({"headline": "%1", "takeaways": ["%2", "Keep stock up."]})")
                                     .arg(headline, takeaway))});
        Request request = store.question("total quantity by category");
        request.options.usePlanner = true;
        const Answer ours = ask(request);
        QCOMPARE(reworded(ours, request.options).modelCalls, 0);
        QVERIFY(savePrivacy({store.path}, {.shareValues = true}));
        const Answer theirs = reworded(ours, request.options);
        QCOMPARE(theirs.proseByModel, taken);
        QCOMPARE(theirs.headline, taken ? headline : ours.headline);
    }
};

QUERENT_TEST(ModelAnswerTest)
#include "model_answer_test.moc"
