// Lists every reading of each question, with its evidence, for tests/tuning/fit_trust.py.
// A line of standard input is a conversation, its questions parted by tabs; a line of output is JSON.

#include "engine/pipeline/dataset.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace querent;

namespace {

QJsonObject inJson(const Candidate& candidate)
{
    QJsonObject evidence;
    for (const auto& [clue, strength] : candidate.evidence.asKeyValueRange())
        evidence[clue] = strength;
    return {{"sql", candidate.sql}, {"evidence", evidence}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream in(stdin);
    QTextStream out(stdout);
    const Result<DatasetHandle> dataset = openDataset(QCoreApplication::arguments().mid(1));
    if (!dataset) {
        QTextStream(stderr) << dataset.error().message << "\nUsage: readings_bench SOURCE... < QUESTIONS\n";
        return 2;
    }
    const Planner& planner = (*dataset)->planner;
    for (QString line; in.readLineInto(&line);) {
        const QStringList turns = line.split('\t');
        const auto linked = [&](const QString& text) {
            return planner.linkValues(planner.parse(text, QDate::currentDate()));
        };
        Earlier previous;
        for (const QString& turn : turns.first(turns.size() - 1)) {
            const PlanOutcome outcome = planner.plan(linked(turn), previous);
            const auto* planned = std::get_if<Planned>(&outcome);
            previous = {planned ? planned->plan : nullptr, true};
        }
        const LinkedQuestion question = linked(turns.last());
        QJsonArray readings;
        for (const Candidate& candidate : planner.candidates(question, previous))
            readings << inJson(candidate);
        const PlanOutcome outcome = planner.plan(question, previous);
        const QJsonObject reply = std::visit(
            [](const auto& given) {
                if constexpr (requires { given.sql; })
                    return QJsonObject{{"sql", given.sql}};
                else
                    return QJsonObject{{"message", given.message}};
            },
            outcome);
        out << QJsonDocument(QJsonObject{{"readings", readings}, {"reply", reply}})
                   .toJson(QJsonDocument::Compact)
            << Qt::endl;
    }
    return 0;
}
