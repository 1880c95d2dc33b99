#include "engine/workspace/collectors.h"
#include "engine/workspace/experiments.h"
#include "tests/engine/workspace/desk.h"
#include "tests/support/fake_service.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace querent::test {

class CollectorsTest : public QObject {
    Q_OBJECT

    static QByteArray withStatus(int status) { return FakeService::http(status, "{}"); }
    static QString fakeUrl() { return qEnvironmentVariable("OPENAI_BASE_URL").chopped(3); }

    static QJsonDocument bodyOf(const QByteArray& request)
    {
        return QJsonDocument::fromJson(request.mid(request.indexOf("\r\n\r\n") + 4));
    }

    static QJsonArray spansOf(const QByteArray& request)
    {
        return bodyOf(request)["resourceSpans"][0]["scopeSpans"][0]["spans"].toArray();
    }

    static QJsonValue attributeOf(const QJsonValue& span, const QString& key)
    {
        for (const QJsonValue attribute : span["attributes"].toArray()) {
            if (attribute["key"] == key)
                return attribute["value"].toObject().constBegin().value();
        }
        return {};
    }

    static QByteArrayList callsTo(const FakeService& service)
    {
        QByteArrayList calls;
        for (const QByteArray& request : service.requests())
            calls << request.left(request.indexOf(" HTTP/")).replace("/v1/private", "");
        return calls;
    }

private slots:
    void cleanup()
    {
        qunsetenv("OTEL_EXPORTER_OTLP_HEADERS");
        qunsetenv("OPIK_API_KEY");
    }

    void onlyTracesAskedWhileItIsOnAreSent()
    {
        Desk desk;
        const FakeService collector({withStatus(200)});
        qputenv("OTEL_EXPORTER_OTLP_HEADERS", "x-team=a%20b,authorization=Bearer%20t");
        desk.ask("total amount");
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl()}));
        const Answer answer = desk.ask("total amount by product");
        QCOMPARE(*sendWaitingTraces(desk.workspace), 1);
        QCOMPARE(*sendWaitingTraces(desk.workspace), 0);

        QCOMPARE(callsTo(collector), QByteArrayList{"POST /v1/traces"});
        const QByteArray request = collector.requests().first();
        QVERIFY(request.contains("x-team: a b"));
        QVERIFY(answer.headline.contains("Tea") && !request.contains("Tea"));
        const QJsonArray spans = spansOf(request);
        QCOMPARE(spans.size(), answer.trace.spans.size() + 1);
        QCOMPARE(attributeOf(spans[0], "input.value"), answer.question);
        QSet<QString> ids;
        for (const QJsonValue span : spans) {
            QCOMPARE(span["traceId"], answer.trace.id);
            QCOMPARE(QByteArray::fromHex(span["spanId"].toString().toLatin1()).size(), 8);
            QCOMPARE(span["parentSpanId"].toString(),
                     ids.isEmpty() ? QString() : spans[0]["spanId"].toString());
            QCOMPARE(span["startTimeUnixNano"].toString().size(), 19);
            ids << span["spanId"].toString();
        }
        QCOMPARE(ids.size(), spans.size());
    }

    void aModelCallIsASpanWithItsTokens()
    {
        Desk desk;
        const FakeService collector({withStatus(200)});
        VERIFY_DONE(setCollectors(desk.workspace, {.otlpUrl = fakeUrl() + "/v1/traces"}));
        Answer answer = desk.ask("total amount");
        answer.trace.spans.back().modelCalls = {
            {.model = "openai:small", .sent = {{"user", "hello"}}, .inputTokens = 12}};
        VERIFY_DONE(amendTrace(desk.workspace, answer));
        VERIFY_DONE(sendWaitingTraces(desk.workspace));
        const QJsonValue call = spansOf(collector.requests().first()).last();
        QCOMPARE(call["name"], "chat openai:small");
        QCOMPARE(attributeOf(call, "gen_ai.request.model"), "small");
        QCOMPARE(attributeOf(call, "gen_ai.usage.input_tokens"), "12");
        QVERIFY(attributeOf(call, "gen_ai.input.messages").toString().contains("hello"));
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

    void opikGetsTracesAndRatings()
    {
        Desk desk;
        const FakeService opik({withStatus(201)});
        qputenv("OPIK_API_KEY", "opik-key-12345");
        VERIFY_DONE(setCollectors(desk.workspace, {{}, fakeUrl() + "/api/", "team", "Sales"}));
        VERIFY_DONE(giveFeedback(desk.workspace, desk.ask("total amount").trace.id, {Rating::Up}));
        VERIFY_DONE(sendWaitingTraces(desk.workspace));

        QCOMPARE(callsTo(opik), QByteArrayList({"POST /api/traces", "POST /api/otel/v1/traces",
                                                "PUT /api/traces/feedback-scores"}));
        const QByteArrayList requests = opik.requests();
        for (const char* header :
             {"Authorization: opik-key-12345\r", "Comet-Workspace: team\r", "projectName: Sales\r"})
            QVERIFY2(requests[1].contains(header), header);
        const QString id = bodyOf(requests[0])["id"].toString();
        QVERIFY(!QUuid(id).isNull() && id[14] == '7');
        QCOMPARE(attributeOf(spansOf(requests[1]).last(), "opik.trace_id"), id);
        QCOMPARE(bodyOf(requests[2])["scores"][0]["id"], id);
        QCOMPARE(bodyOf(requests[2])["scores"][0]["value"], 1);
        QVERIFY(!desk.home.holds("opik-key-12345"));
    }

    void opikGetsADataSetAnExperimentAndScores()
    {
        Desk desk;
        const FakeService opik({withStatus(409), withStatus(204)});
        VERIFY_DONE(setCollectors(desk.workspace, {.opikUrl = fakeUrl()}));
        const Answer answer = desk.workspace.ask(desk.sales.question("total amount"), {Channel::Evaluation});
        const ExperimentCase golden{"c1",     answer.question, "SELECT 1 WHERE product = 'Cocoa'",
                                    {"easy"}, answer.trace.id, {{"accuracy", 0.5}}};
        VERIFY_DONE(sendExperiment(desk.workspace, {"golden", "run 1", {golden}}));

        QCOMPARE(callsTo(opik), QByteArrayList({"POST /datasets", "POST /experiments", "POST /traces",
                                                "POST /otel/v1/traces", "PUT /traces/feedback-scores",
                                                "PUT /datasets/items", "POST /experiments/items"}));
        const QByteArrayList requests = opik.requests();
        const QJsonValue link = bodyOf(requests[6])["experiment_items"][0];
        QCOMPARE(link["experiment_id"], bodyOf(requests[1])["id"]);
        QCOMPARE(link["trace_id"], bodyOf(requests[2])["id"]);
        QCOMPARE(link["dataset_item_id"], bodyOf(requests[5])["items"][0]["id"]);
        QCOMPARE(bodyOf(requests[4])["scores"][0]["value"], 0.5);
        QVERIFY(requests[5].contains("product") && !requests.join().contains("Cocoa"));
        QCOMPARE(collectorState(desk.workspace)->waiting, 0);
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
