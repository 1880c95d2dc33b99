#include "engine/pipeline/graph.h"

#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

constexpr int mostRepairs = 3;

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
    return run.halt && !run.halt->fault.isEmpty() && run.draft->writer == Answer::Writer::Model
           && run.draft->attempt <= mostRepairs;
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
                {Generate, into(&Run::draft, generate)},
                {Validate, into(&Run::checked, validate)},
                {Execute, into(&Run::rows, execute)},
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
