#include "engine/workspace/collectors.h"
#include "engine/workspace/experiments.h"
#include "engine/workspace/store/trace_rows.h"
#include "tests/engine/workspace/desk.h"
#include "tests/engine/workspace/strict_collector.h"
#include "tests/support/fake_service.h"

namespace querent::test {

class CollectorsTest : public QObject {
    Q_OBJECT

    static QByteArray withStatus(int status) { return FakeService::http(status, "{}"); }
    static QString fakeUrl() { return qEnvironmentVariable("OPENAI_BASE_URL").chopped(3); }

    static constexpr auto attributeOf = StrictCollector::attributeOf;

private slots:
    void cleanup()
    {
        qunsetenv("OTEL_EXPORTER_OTLP_HEADERS");
        qunsetenv("OPIK_API_KEY");
    }

    void onlyTracesAskedWhileItIsOnAreSent()
    {
        Desk desk;
        const StrictCollector collector;
        qputenv("OTEL_EXPORTER_OTLP_HEADERS", "x-team=a%20b,authorization=Bearer%20t");
        desk.ask("total amount");
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = collector.url()}));
        const Answer answer = desk.ask("total amount by product");
        QCOMPARE(*sendWaitingTraces(desk.workspace), 1);
        QCOMPARE(*sendWaitingTraces(desk.workspace), 0);

        const HttpRequest request = collector.requests().first();
        QCOMPARE(request.headers["x-team"], "a b");
        QVERIFY(answer.headline.contains("Tea") && !request.raw.contains("Tea"));
        const QList<QJsonObject> spans = collector.taken("v1/traces");
        QCOMPARE(spans.size(), answer.trace.spans.size() + 1);
        QCOMPARE(attributeOf(spans[0], "input.value"), answer.question);
        QSet<QString> ids;
        for (const QJsonObject& span : spans) {
            QCOMPARE(span["traceId"], answer.trace.id);
            QCOMPARE(span["parentSpanId"].toString(),
                     ids.isEmpty() ? QString() : spans[0]["spanId"].toString());
            ids << span["spanId"].toString();
        }
        QCOMPARE(ids.size(), spans.size());
    }

    void aModelCallIsASpanWithItsTokens()
    {
        Desk desk;
        const StrictCollector collector;
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = collector.url() + "/v1/traces"}));
        Answer answer = desk.ask("total amount");
        answer.trace.spans.back().modelCalls = {
            {.model = "openai:small", .sent = {{"user", "hello"}}, .inputTokens = 12}};
        VERIFY_DONE(amendTrace(desk.workspace, answer));
        VERIFY_DONE(sendWaitingTraces(desk.workspace));
        const QJsonObject call = collector.taken("v1/traces").last();
        QCOMPARE(call["name"], "chat openai:small");
        QCOMPARE(attributeOf(call, "gen_ai.request.model"), "small");
        QCOMPARE(attributeOf(call, "gen_ai.usage.input_tokens"), "12");
        QVERIFY(attributeOf(call, "gen_ai.input.messages").toString().contains("hello"));
    }

    void aTraceThatIsTooLargeTakesNoOtherWithIt()
    {
        Desk desk;
        const StrictCollector collector(30'000);
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = collector.url()}));
        for (int number = 0; number < 12; ++number)
            desk.send(desk.sales.sql("SELECT 1 AS " + QString(number == 4 ? 40'000 : 1, 'a')));
        VERIFY_REFUSED(sendWaitingTraces(desk.workspace), "413");
        QCOMPARE(std::ranges::count(collector.taken("v1/traces"), "ask",
                                    [](const QJsonObject& span) { return span["name"].toString(); }),
                 11);
        QCOMPARE(collectorState(desk.workspace)->waiting, 0);
    }

    void spansThatWereLeftOutAreReportedAndNotSentAgain()
    {
        Desk desk;
        const FakeService collector({FakeService::http(200, R"({"partialSuccess":{"rejectedSpans":"3"}})")});
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl()}));
        desk.ask("total amount");
        desk.ask("total amount by product");
        VERIFY_REFUSED(sendWaitingTraces(desk.workspace), "take: 3");
        QCOMPARE(*sendWaitingTraces(desk.workspace), 0);
        QCOMPARE(collector.requests().size(), 1);
    }

    void whatIsNotDeliveredWaitsUnlessItWasRejected_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("waiting");
        QTest::newRow("busy") << 503 << 1;
        QTest::newRow("wrong key") << 401 << 1;
        QTest::newRow("rejected") << 400 << 0;
    }

    void whatIsNotDeliveredWaitsUnlessItWasRejected()
    {
        QFETCH(int, status);
        QFETCH(int, waiting);
        Desk desk;
        const FakeService collector({withStatus(status), withStatus(200)});
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl()}));
        desk.ask("total amount");
        VERIFY_REFUSED(sendWaitingTraces(desk.workspace), QString::number(status));
        QVERIFY(collectorState(desk.workspace)->problem.contains(QString::number(status)));
        QCOMPARE(*sendWaitingTraces(desk.workspace), waiting);
        QCOMPARE(collectorState(desk.workspace)->problem, "");
    }

    void aShortRetryAfterIsWaitedOut()
    {
        Desk desk;
        const FakeService collector({FakeService::http(429, "{}", "Retry-After: 1\r\n"), withStatus(200)});
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl()}));
        desk.ask("total amount");
        const QDeadlineTimer asked(990, Qt::PreciseTimer);
        VERIFY_DONE(sendWaitingTraces(desk.workspace));
        QVERIFY(asked.hasExpired());
        QCOMPARE(collector.requests().size(), 2);
    }

    void aLongRetryAfterHoldsForEveryProcess_data()
    {
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<bool>("isOpik");
        QTest::newRow("seconds") << QByteArray("3600") << false;
        QTest::newRow("a date") << QByteArray("Fri, 01 Jan 2100 00:00:00 GMT") << true;
    }

    void aLongRetryAfterHoldsForEveryProcess()
    {
        QFETCH(const QByteArray, after);
        QFETCH(const bool, isOpik);
        Desk desk;
        const FakeService collector(
            {FakeService::http(503, "{}", "Retry-After: " + after + "\r\n"), withStatus(200)});
        Collectors collectors;
        QString& url = isOpik ? collectors.opikUrl : collectors.otlpUrl;
        url = fakeUrl();
        VERIFY_DONE(setCollectors(desk.workspace, collectors));
        desk.ask("total amount");
        VERIFY_REFUSED(sendWaitingTraces(desk.workspace), "503");
        Workspace another(Workspace::Forwarding::LeftToCaller);
        VERIFY_REFUSED(sendWaitingTraces(another), "no traces before");
        QCOMPARE(collector.requests().size(), 1);

        url += "/elsewhere";
        VERIFY_DONE(setCollectors(desk.workspace, collectors));
        QCOMPARE(*sendWaitingTraces(desk.workspace), 1);
    }

    void answersGoOnWhileACollectorHangs()
    {
        Desk desk;
        const FakeService collector({QByteArray()});
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl()}));
        {
            Workspace serving;
            serving.ask(desk.sales.sql("SELECT 1"), {});
            QTRY_COMPARE(collector.requests().size(), 1);
            serving.ask(desk.sales.sql("SELECT 2"), {});
        }
        // Had anything waited for the collector, its time limit would be on record.
        QCOMPARE(collectorState(desk.workspace)->problem, "");
        QCOMPARE(collectorState(desk.workspace)->waiting, 2);
        VERIFY_DONE(setCollectors(desk.workspace, {}));
        QCOMPARE(collectorState(desk.workspace)->waiting, 0);
    }

    void opikGetsTracesAsTreesAndRatings()
    {
        Desk desk;
        const StrictCollector opik;
        qputenv("OPIK_API_KEY", "opik-key-12345");
        VERIFY_DONE(setCollectors(desk.workspace, {{}, opik.url() + '/', "team", "Sales"}));
        VERIFY_DONE(giveFeedback(desk.workspace, desk.ask("total amount").trace.id, {Rating::Up}));
        VERIFY_DONE(sendWaitingTraces(desk.workspace));

        for (const HttpRequest& request : opik.requests()) {
            QCOMPARE(request.headers["authorization"], "opik-key-12345");
            QCOMPARE(request.headers["comet-workspace"], "team");
            QCOMPARE(request.headers["projectname"], "Sales");
        }
        const QString id = opik.taken("traces/batch").first().value("id").toString();
        const QList<QJsonObject> spans = opik.taken("v1/traces");
        QCOMPARE(attributeOf(spans.last(), "opik.trace_id"), id);
        QVERIFY(attributeOf(spans.first(), "opik.span_id").isString());
        QCOMPARE(attributeOf(spans.last(), "opik.parent_span_id"),
                 attributeOf(spans.first(), "opik.span_id"));
        const QJsonObject score = opik.taken("feedback-scores").first();
        QCOMPARE(score["id"], id);
        QCOMPARE(score["value"], 1);
        QVERIFY(!desk.home.holds("opik-key-12345"));
    }

    void opikGetsARatingThatComesDaysLater()
    {
        Desk desk;
        StoredTrace old = *loadTrace(desk.workspace, desk.ask("total amount").trace.id);
        old.id = QString(32, 'a');
        old.askedAt = old.askedAt.addDays(-3);
        VERIFY_DONE(desk.workspace.database().write([&](store::Connection& db) {
            insertTrace(db, old, store::packedTrace(old));
            return Done();
        }));
        const StrictCollector opik;
        VERIFY_DONE(setCollectors(desk.workspace, {.opikUrl = opik.url()}));
        desk.ask("total amount by product");
        VERIFY_DONE(giveFeedback(desk.workspace, old.id, {Rating::Down}));
        VERIFY_DONE(sendWaitingTraces(desk.workspace));
        QCOMPARE(opik.taken("feedback-scores").size(), 1);
        QCOMPARE(opik.taken("traces/batch").size(), 1);
    }

    void opikGetsADataSetAnExperimentAndScores()
    {
        Desk desk;
        const StrictCollector opik;
        VERIFY_DONE(setCollectors(desk.workspace, {.opikUrl = opik.url()}));
        const Answer answer = desk.workspace.ask(desk.sales.question("total amount"), {Channel::Evaluation});
        const ExperimentCase golden{"c1",     answer.question, "SELECT 1 WHERE product = 'Cocoa'",
                                    {"easy"}, answer.trace.id, {{"accuracy", 0.5}}};
        const Experiment experiment{"golden", "run 1", {golden}};
        VERIFY_DONE(sendExperiment(desk.workspace, experiment));

        const QJsonObject link = opik.taken("experiments/items").first();
        const QJsonObject item = opik.taken("datasets/items").first();
        QCOMPARE(link["experiment_id"], opik.taken("experiments").first().value("id"));
        QCOMPARE(link["trace_id"], opik.taken("traces/batch").first().value("id"));
        QCOMPARE(link["dataset_item_id"], item["id"]);
        QCOMPARE(opik.taken("feedback-scores").first().value("value"), 0.5);
        QVERIFY(item["data"]["gold_sql"].toString().contains("product"));
        for (const HttpRequest& request : opik.requests())
            QVERIFY(!request.raw.contains("Cocoa"));
        QCOMPARE(collectorState(desk.workspace)->waiting, 0);

        const FakeService hasTheDataSet({withStatus(409), withStatus(204)});
        VERIFY_DONE(setCollectors(desk.workspace, {.opikUrl = fakeUrl()}));
        VERIFY_DONE(sendExperiment(desk.workspace, experiment));
    }

    void aUrlMustBePlain()
    {
        Desk desk;
        VERIFY_REFUSED(setCollectors(desk.workspace, {"http://ann:secret@localhost"}), "login");
        VERIFY_REFUSED(setCollectors(desk.workspace, {"localhost:4318"}), "http://");
    }
};

QUERENT_TEST(CollectorsTest)

} // namespace querent::test

#include "collectors_test.moc"
