#include "engine/workspace/experiments.h"

#include "engine/workspace/export/opik.h"
#include "engine/workspace/export/otlp.h"

namespace querent {
namespace {

using Batches = std::vector<outgoing::Parcels>;

Result<Batches> batchesOf(Workspace& workspace, const Experiment& experiment)
{
    outgoing::Gate gate(workspace);
    Batches batches;
    for (const ExperimentCase& golden : experiment.cases) {
        if (golden.traceId.isEmpty())
            continue;
        Result<StoredTrace> trace = gate.load(golden.traceId);
        if (!trace)
            return trace.error();
        outgoing::Parcel parcel{golden, std::move(*trace), experiment.name};
        parcel.question = parcel.trace.asked();
        parcel.goldSql = gate.sql(golden.goldSql, parcel.trace);
        if (batches.empty() || std::ssize(batches.back()) == outgoing::parcelsPerRequest)
            batches.emplace_back();
        batches.back().push_back(std::move(parcel));
    }
    return batches;
}

Status sendBatches(const Batches& batches,
                   const std::function<outgoing::Delivery(const outgoing::Parcels&)>& send)
{
    for (const outgoing::Parcels& parcels : batches) {
        if (const outgoing::Delivery refused = send(parcels))
            return refused->error;
    }
    return Done();
}

Status sendToOpik(const outgoing::Opik& opik, const Experiment& experiment, const Batches& batches)
{
    const Result<QString> runId = opik.startExperiment(experiment);
    if (!runId)
        return runId.error();
    return sendBatches(batches, [&](const outgoing::Parcels& parcels) {
        const outgoing::Delivery refused = opik.sendTraces(parcels);
        return refused ? refused : opik.addCases(experiment.dataSet, *runId, parcels);
    });
}

} // namespace

Status sendExperiment(Workspace& workspace, const Experiment& experiment, const std::stop_token& stop)
{
    const Result<CollectorState> state = collectorState(workspace);
    if (!state)
        return state.error();
    const Collectors& to = state->collectors;
    if (to.otlpUrl.isEmpty() && to.opikUrl.isEmpty())
        return Done();
    const Result<Batches> batches = batchesOf(workspace, experiment);
    if (!batches)
        return batches.error();
    const auto toOtlp = [&](const outgoing::Parcels& parcels) {
        return outgoing::sendOtlp(to.otlpUrl, parcels, stop);
    };
    const Status otlp = to.otlpUrl.isEmpty() ? Done() : sendBatches(*batches, toOtlp);
    const Status opik = to.opikUrl.isEmpty() ? Done() : sendToOpik({to, stop}, experiment, *batches);
    return otlp ? opik : otlp;
}

} // namespace querent
