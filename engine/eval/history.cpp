#include "engine/eval/history.h"

#include "engine/eval/reports.h"
#include "engine/eval/scorecard.h"
#include "engine/workspace/documents.h"
#include "engine/workspace/experiments.h"
#include "engine/workspace/known_sources.h"

#include <QJsonDocument>
#include <QSet>

namespace querent::eval {
namespace {

Shelf runShelf()
{
    return {"evaluation", runFormatVersion};
}

ExperimentCase experimentCase(const CaseResult& result)
{
    ExperimentCase sent{result.id, result.asked, result.goldSql, result.tags, result.traceId};
    for (const Metric metric : allMetrics) {
        if (const auto score = result.scores[metric])
            sent.scores.push_back({keyOf(metric), *score});
    }
    return sent;
}

} // namespace

Status keepRun(Workspace& workspace, const GoldenSet& set, const Run& run)
{
    const QJsonObject summary{{"cases_file", run.casesPath},
                              {"model", run.model},
                              {"cases", static_cast<int>(run.results.size())},
                              {"ship", scorecardOf(run).ships()}};
    Document document{run.id, QJsonDocument(summary).toJson(QJsonDocument::Compact), runJson(run)};
    QSet<QStringList> sources;
    for (const Case& one : set.cases)
        sources << one.sources;
    for (const QStringList& paths : sources)
        document.sourceKeys << sourceKey(paths);
    document.sourceKeys.removeDuplicates();
    for (const CaseResult& result : run.results) {
        if (!result.traceId.isEmpty())
            document.pinnedTraces << result.traceId;
    }
    return saveDocument(workspace, runShelf(), document);
}

Status publishRun(Workspace& workspace, const Run& run, const std::stop_token& stop)
{
    const QString name = setTitle(run.casesPath);
    Experiment experiment{name, name + ' ' + run.startedAt.toString(Qt::ISODate)};
    std::ranges::transform(run.results, std::back_inserter(experiment.cases), experimentCase);
    return sendExperiment(workspace, experiment, stop);
}

Result<std::vector<PastRun>> pastRuns(Workspace& workspace, const QString& casesPath)
{
    const auto documents = listDocuments(workspace, runShelf());
    if (!documents)
        return documents.error();
    std::vector<PastRun> runs;
    for (const Document& document : *documents) {
        const QJsonObject summary = QJsonDocument::fromJson(document.summary).object();
        const QString path = summary["cases_file"].toString();
        if (casesPath.isEmpty() || path == casesPath)
            runs.push_back({document.name, document.savedAt, path, summary["model"].toString(),
                            summary["cases"].toInt(), summary["ship"].toBool()});
    }
    return runs;
}

Result<Run> loadRun(Workspace& workspace, const QString& id)
{
    const auto document = loadDocument(workspace, runShelf(), id);
    return document ? runFromJson(document->body) : document.error();
}

Status removeRun(Workspace& workspace, const QString& id)
{
    return removeDocument(workspace, runShelf(), id);
}

} // namespace querent::eval
