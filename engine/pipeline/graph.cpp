#include "engine/pipeline/graph.h"

#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

template <typename Output>
Work into(std::optional<Output> Run::*slot, Outcome<Output> (*node)(const Run&, Span&))
{
    return [=](Run& run, Span& span) -> std::optional<Halt> {
        Outcome<Output> outcome = node(run, span);
        if (auto* halt = std::get_if<Halt>(&outcome))
            return std::move(*halt);
        run.*slot = std::get<Output>(std::move(outcome));
        return std::nullopt;
    };
}

/// Counts each draft as an attempt.
Work attempting(const Work& work)
{
    return [=](Run& run, Span& span) {
        std::optional<Halt> halt = work(run, span);
        const ModelDraft* byModel = !halt && run.draft->byModel ? &*run.draft->byModel : nullptr;
        if (!halt && !(byModel && byModel->keptEmpty))
            run.attempts.push_back({run.draft->sql, byModel ? byModel->reply.plan : QString()});
        return halt;
    };
}

/// Notes against the last attempt what was found wrong with it.
Work judging(const Work& work)
{
    return [=](Run& run, Span& span) {
        std::optional<Halt> halt = work(run, span);
        if (halt && halt->fault && run.attempts.back().outcome == Attempt::Outcome::Ran) {
            run.attempts.back().outcome = halt->fault->outcome;
            run.attempts.back().fault = halt->message;
        }
        return halt;
    };
}

bool isQuestion(const Run& run)
{
    return run.request.kind == Request::Kind::Question;
}

bool succeeded(const Run& run)
{
    return !run.halt;
}

bool needsSql(const Run& run)
{
    return succeeded(run) && !run.parsed->overview;
}

bool canRepair(const Run& run)
{
    if (!run.halt || !run.halt->fault)
        return false;
    const std::optional<ModelDraft>& byModel = run.draft->byModel;
    if (!byModel)
        return run.draft->writer == Answer::Writer::Verified && !run.halt->final;
    if (!byModel->emptySql.isEmpty())
        return !byModel->keptEmpty;
    return !run.halt->final && run.hasRepairsLeft() && !byModel->writer->isStuck();
}

} // namespace

const Graph& answerGraph()
{
    using enum Node;
    static const Graph graph{
        .nodes =
            {
                {Parse, into(&Run::parsed, parse)},
                {UniqueNouns, into(&Run::linked, uniqueNouns)},
                {Generate, attempting(into(&Run::draft, generate))},
                {Validate, judging(into(&Run::checked, validate))},
                {Execute, judging(into(&Run::rows, execute))},
                {ChooseChart, into(&Run::charted, chooseChart)},
                {FormatResults, into(&Run::report, formatResults)},
                {FormatChartData, into(&Run::chartSpec, formatChartData)},
            },
        .edges =
            {
                {std::nullopt, isQuestion, {Parse}},
                {std::nullopt, succeeded, {Generate}},
                {Parse, needsSql, {UniqueNouns}},
                {UniqueNouns, succeeded, {Generate}},
                {Generate, succeeded, {Validate}},
                {Validate, succeeded, {Execute}},
                {Validate, canRepair, {Generate}},
                {Execute, succeeded, {ChooseChart}},
                {Execute, canRepair, {Generate}},
                {ChooseChart, succeeded, {FormatResults, FormatChartData}},
            },
    };
    return graph;
}

} // namespace querent::pipeline
