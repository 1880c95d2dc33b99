#include "engine/core/tr.h"
#include "engine/eval/reports.h"
#include "engine/eval/scorecard.h"
#include "engine/workspace/store/described_json.h"

namespace querent::eval {
namespace {

struct Versioned {
    int version = 0;
};

void describe(Versioned& file, auto member)
{
    member("version", file.version);
}

} // namespace

void describe(Fractions& fractions, auto member)
{
    for (const Metric metric : allMetrics)
        member(qPrintable(keyOf(metric)), fractions[metric]);
}

void describe(CaseResult& result, auto member)
{
    member("id", result.id);
    member("line", result.line);
    member("asked", result.asked);
    member("tags", result.tags);
    member("is_question", result.isQuestion);
    member("is_answerable", result.isAnswerable);
    member("outcome", result.outcome);
    member("reason", result.reason);
    member("scores", result.scores);
    member("exact", result.exact);
    member("well_formed", result.wellFormed);
    member("chart_fits", result.chartFits);
    member("judged_equivalent", result.judgedEquivalent);
    member("relevance_note", result.relevanceNote);
    member("needed_tables", result.neededTables);
    member("missed_tables", result.missedTables);
    member("gold_sql", result.goldSql);
    member("sql", result.sql);
    member("expected", result.expected);
    member("actual", result.actual);
    member("trace_id", result.traceId);
    member("elapsed_ms", result.milliseconds);
    member("tokens", result.tokens);
}

void describe(Run& run, auto member)
{
    member("id", run.id);
    member("started_at", run.startedAt);
    member("cases_file", run.casesPath);
    member("cases_in_set", run.casesInSet);
    member("model", run.model);
    member("used_planner", run.usedPlanner);
    member("judge", run.judge);
    member("tables_retrieved", run.tablesRetrieved);
    member("gates", run.gates);
    member("seconds", run.seconds);
    member("stopped", run.stopped);
    member("results", run.results);
}

void describe(Reading& reading, auto member)
{
    member("value", reading.value);
    member("gate", reading.gate);
    member("state", reading.state);
    member("cases", reading.cases);
    member("method", reading.method);
}

void describe(Share& share, auto member)
{
    member("count", share.part);
    member("of", share.whole);
}

QByteArray runJson(const Run& run)
{
    // The scorecard follows from the results, so it is written for others and never read back.
    const Scorecard card = scorecardOf(run);
    store::Json json{
        {"version", runFormatVersion}, {"ship", card.ships()}, {"obstacles", store::written(card.obstacles)}};
    for (const Reading& reading : card.readings)
        json["metrics"][keyOf(reading.metric).toStdString()] = store::written(reading);
    for (const Figure& figure : card.figures)
        json["figures"][figure.key.toStdString()] = store::written(figure.share);
    for (const auto& [tag, share] : card.passedByTag.asKeyValueRange())
        json["passed_by_tag"][tag.toStdString()] = store::written(share);
    json["median_ms"] = card.medianMilliseconds;
    json["tokens"] = card.tokens;
    json.update(store::written(run));
    return QByteArray::fromStdString(json.dump()) + '\n';
}

Result<Run> runFromJson(const QByteArray& json)
{
    const auto file = store::fromJson<Versioned>(json);
    if (file && file->version > runFormatVersion)
        return Error{Tr::tr("These results were saved by a newer version of Querent.")};
    auto run = file && file->version > 0 ? store::fromJson<Run>(json) : Error{};
    if (!run || run->id.isEmpty())
        return Error{Tr::tr("These are not the results of an evaluation.")};
    return run;
}

} // namespace querent::eval
