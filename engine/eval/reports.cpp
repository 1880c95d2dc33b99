#include "engine/eval/reports.h"

#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/eval/scorecard.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace querent::eval {
namespace {

struct JunitTest {
    QString name;
    /// "failure", "error", "skipped", or empty for a pass.
    QString problem;
    QString message;
    QString detail;
    double seconds = 0;
};

/// XML cannot hold control characters, even escaped.
QString fitForXml(QString text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(forbidden, QString(QChar::ReplacementCharacter));
}

JunitTest gateTest(const Reading& reading)
{
    const bool passed = reading.state == Reading::State::Passed;
    return {.name = keyOf(reading.metric),
            .problem = reading.forbidsShipping() ? "failure"
                       : passed                  ? ""
                                                 : "skipped",
            .message =
                Tr::tr("%1: %2 against a gate of %3")
                    .arg(stateTitle(reading.state), percentText(reading.value), percentText(reading.gate)),
            .detail = reading.method};
}

JunitTest caseTest(const CaseResult& result)
{
    return {.name = result.id,
            .problem = result.outcome == Outcome::Broken ? "error"
                       : result.passed()                 ? ""
                                                         : "failure",
            .message = outcomeTitle(result.outcome) + ": " + result.reason,
            .detail =
                Tr::tr("%1\n\nExpected:\n%2\n\nActual:\n%3").arg(result.asked, result.goldSql, result.sql),
            .seconds = result.milliseconds / 1000};
}

void writeSuite(QXmlStreamWriter& xml, const QString& name, const std::vector<JunitTest>& tests)
{
    const auto countOf = [&](const QString& problem) {
        return QString::number(std::ranges::count(tests, problem, &JunitTest::problem));
    };
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", QString::number(tests.size()));
    xml.writeAttribute("failures", countOf("failure"));
    xml.writeAttribute("errors", countOf("error"));
    xml.writeAttribute("skipped", countOf("skipped"));
    for (const JunitTest& test : tests) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", name);
        xml.writeAttribute("name", fitForXml(test.name));
        xml.writeAttribute("time", QString::number(test.seconds, 'f', 3));
        if (!test.problem.isEmpty()) {
            xml.writeStartElement(test.problem);
            xml.writeAttribute("message", fitForXml(test.message));
            xml.writeCharacters(fitForXml(test.detail));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitXml(const Run& run)
{
    std::vector<JunitTest> gates;
    std::ranges::transform(scorecardOf(run).readings, std::back_inserter(gates), gateTest);
    if (run.stopped)
        gates.push_back({"finished", "error", Tr::tr("The run was stopped before its end.")});
    std::vector<JunitTest> cases;
    std::ranges::transform(run.results, std::back_inserter(cases), caseTest);

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", fitForXml(QFileInfo(run.casesPath).fileName()));
    xml.writeAttribute("time", QString::number(run.seconds, 'f', 3));
    writeSuite(xml, "gates", gates);
    writeSuite(xml, "cases", cases);
    xml.writeEndDocument();
    return bytes;
}

Status checkReportPath(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "json" && ending != "xml")
        return Error{
            Tr::tr("Results are saved under a name that ends in .json or .xml, not as %1.").arg(path)};
    // A slip of the name must not cost a source or a golden set.
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    if (!start.isEmpty() && !start.contains(",\"ship\":") && !start.contains("<testsuite"))
        return Error{Tr::tr("%1 holds something other than results, so it is not replaced.").arg(path)};
    return Done{};
}

Status saveReport(const Run& run, const QString& path)
{
    if (const Status allowed = checkReportPath(path); !allowed)
        return allowed;
    const Status saved =
        saveFile(path, path.endsWith(".xml", Qt::CaseInsensitive) ? junitXml(run) : runJson(run));
    return saved ? saved : Error{Tr::tr("%1 cannot be written: %2").arg(path, saved.error().message)};
}

} // namespace querent::eval
