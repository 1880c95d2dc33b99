#include "engine/eval/history.h"
#include "engine/eval/reports.h"
#include "engine/eval/scorecard.h"
#include "engine/workspace/known_sources.h"
#include "tests/engine/eval/bakery.h"

#include <QXmlStreamReader>

using namespace querent;

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_set = m_bakery.set(
            {test::Bakery::right, test::Bakery::wrong, "`question`: `<b>\\u0001`, `gold`: [`SELEC`]"});
        m_run = *eval::evaluate(m_bakery.workspace, m_set, {.gates = {{0.9, 0.7, 0.75}}});
    }

    void readsBackItsJsonButNotALaterFormat()
    {
        QByteArray json = eval::runJson(m_run);
        QCOMPARE(eval::runJson(*eval::runFromJson(json)), json);
        QVERIFY(eval::runFromJson(json.replace("\"version\":1", "\"version\":2"))
                    .error()
                    .message.contains("newer"));
        QVERIFY(!eval::runFromJson("{\"version\": 1}"));
    }

    void writesWellFormedJunit()
    {
        QXmlStreamReader xml(eval::junitXml(m_run));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                seen << (xml.name() == u"testcase" ? xml.attributes().value("name") : xml.name()).toString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen.join(' '), "testsuites testsuite validity accuracy failure relevance recall skipped "
                                 "testsuite c1 c2 failure c3 error");
    }

    void replacesOnlyResults()
    {
        QVERIFY(!eval::saveReport(m_run, m_bakery.scratch.write("data.json", "[1]")));
        for (const char* name : {"run.json", "run.json", "run.xml", "run.xml"})
            QVERIFY(eval::saveReport(m_run, m_bakery.scratch.path(name)));
    }

    void tellsWhatChanged()
    {
        using enum eval::Change;
        const eval::Run later = m_bakery.run({test::Bakery::wrong, test::Bakery::right, test::Bakery::right});
        QCOMPARE(eval::changesSince(m_run, later), (std::vector{Worse, Better, New}));
    }

    void keepsARunUntilItsSourceIsForgotten()
    {
        QVERIFY(eval::keepRun(m_bakery.workspace, m_set, m_run));
        Workspace restarted;
        QVERIFY(deleteTraces(restarted, {}));
        QCOMPARE(eval::pastRuns(restarted, m_set.path)->at(0).cases, 3);
        QVERIFY(loadTrace(restarted, eval::loadRun(restarted, m_run.id)->results.at(0).traceId));
        QVERIFY(forgetSource(restarted, m_set.cases[0].sources));
        QVERIFY(eval::pastRuns(restarted, m_set.path)->empty());
    }

private:
    test::Bakery m_bakery;
    eval::GoldenSet m_set;
    eval::Run m_run;
};

QUERENT_TEST(ReportsTest)
#include "reports_test.moc"
