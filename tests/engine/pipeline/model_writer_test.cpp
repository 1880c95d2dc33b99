#include "tests/engine/pipeline/sales.h"
#include "tests/support/fake_service.h"

using namespace querent;
using test::FakeService;

class ModelWriterTest : public QObject {
    Q_OBJECT

    static Answer askModel(const QString& question = "total amount", bool usePlanner = false)
    {
        const test::Sales sales;
        Request request = sales.question(question);
        request.options.model = "openai:test";
        request.options.usePlanner = usePlanner;
        request.earlierQuestions = {"an earlier question"};
        return ask(request);
    }

private slots:
    void isAskedOnlyWhatThePlannerDeclines()
    {
        const FakeService service({FakeService::writing("select 1 as n")});
        QCOMPARE(askModel("total amount", true).writer, Answer::Writer::Planner);
        QCOMPARE(askModel("delete the West rows", true).status, Answer::Status::Declined);
        QVERIFY(service.requests().isEmpty());
        const Answer answer = askModel("kurtosis of amount", true);
        QCOMPARE(answer.writer, Answer::Writer::Model);
        QCOMPARE(answer.status, Answer::Status::Answered);
        QCOMPARE(answer.modelCalls, 1);
    }

    void repairsWithoutSeeingACell()
    {
        const FakeService service(
            {FakeService::writing("select sum(amout) from sales"),
             FakeService::writing("select sum(cast(product as integer)) from sales where amount = 20"),
             FakeService::saying("```json\n{\"sql\": \"select sum(amount) from sales\"}\n```")});
        const Answer answer = askModel();
        QCOMPARE(answer.attempts, 3);
        QCOMPARE(toNumber(answer.table->at(0, 0)), 43);
        const QByteArray sent = service.requests().join();
        for (const char* expected : {"sold on", "an earlier question", "amout", "could not be converted"})
            QVERIFY2(sent.contains(expected), expected);
        for (const char* cell : {"Zarzaparrilla", "North", "Cocoa", "2024-02-20"})
            QVERIFY2(!sent.contains(cell), cell);
    }

    void theTraceShowsWhatWasSentAndNoKey()
    {
        const FakeService service(
            {FakeService::writing(QString("select '%1' as echo").arg(FakeService::key))});
        QString traced;
        for (const Span& span : askModel().trace.spans) {
            for (const auto& fields : {span.input, span.output}) {
                for (const TraceField& field : fields)
                    traced += field.text;
            }
        }
        QVERIFY(traced.contains("TABLE \"sales\""));
        QVERIFY(!traced.contains(FakeService::key));
    }

    void stopsAfterThreeRepairs()
    {
        const FakeService service({FakeService::writing("drop table sales")});
        const Answer answer = askModel();
        QCOMPARE(answer.status, Answer::Status::Blocked);
        QCOMPARE(answer.modelCalls, 4);
        QCOMPARE(service.requests().size(), 4);
    }

    void mendsTheSpellingOfAValue()
    {
        const FakeService service(
            {FakeService::writing("select count(*) from sales where region = 'north'")});
        const Answer answer = askModel();
        QCOMPARE(toText(answer.table->at(0, 0)), "2");
        QCOMPARE(answer.notices, QStringList{"“north” was read as “North”."});
    }

    void givesNoAnswer_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<bool>("declined");
        QTest::addColumn<QString>("cause");
        QTest::newRow("data lacks it")
            << FakeService::saying(R"({"cannot": "No costs."})") << true << "No costs.";
        QTest::newRow("no such value")
            << FakeService::writing("select count(*) from sales where region = 'Mars'") << true << "Mars";
        QTest::newRow("nonsense") << FakeService::saying("purple monkey") << false << "malformed";
        QTest::newRow("overloaded") << FakeService::http(503, "") << false << "HTTP 503";
    }

    void givesNoAnswer()
    {
        QFETCH(QByteArray, response);
        QFETCH(bool, declined);
        QFETCH(QString, cause);
        const FakeService service({response});
        const Answer answer = askModel();
        QCOMPARE(answer.status, declined ? Answer::Status::Declined : Answer::Status::Failed);
        QVERIFY2(answer.message.contains(cause), qPrintable(answer.message));
        QCOMPARE(answer.modelCalls, 1);
    }
};

QUERENT_TEST(ModelWriterTest)
#include "model_writer_test.moc"
