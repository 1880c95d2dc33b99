#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

Draft plannedDraft(const Planned& planned, Span& span)
{
    QStringList reading;
    for (const ReadingPart& part : planned.reading)
        reading << part.text;
    span.output = {{Tr::tr("writer"), Tr::tr("planner"), Holds::Names},
                   {Tr::tr("read as"), reading.join(u" · ")},
                   {Tr::tr("SQL"), planned.sql, Holds::Sql}};
    return {.writer = Answer::Writer::Planner, .sql = planned.sql, .planned = planned};
}

/// Where the planner writes the same SQL, its reading still serves the chart and the follow-ups.
Draft verifiedDraft(const VerifiedAnswer& verified, const PlanOutcome& outcome, Span& span)
{
    span.output = {{Tr::tr("writer"), Tr::tr("verified answer"), Holds::Names},
                   {Tr::tr("SQL"), verified.sql, Holds::Sql}};
    Draft draft{.writer = Answer::Writer::Verified, .sql = verified.sql};
    if (const auto* planned = std::get_if<Planned>(&outcome); planned && planned->sql == verified.sql)
        draft.planned = *planned;
    return draft;
}

} // namespace

Halt haltFor(const Declined& declined)
{
    if (declined.guess)
        return {Answer::Status::Clarify, declined.message, {*declined.guess}, declined.unknownWords};
    return {Answer::Status::Declined, declined.message, {}, declined.unknownWords};
}

Outcome<Draft> generate(const Run& run, Span& span)
{
    const Request& request = run.request;
    if (request.kind == Request::Kind::Sql) {
        span.output = {{Tr::tr("writer"), Tr::tr("user"), Holds::Names},
                       {Tr::tr("SQL"), request.text, Holds::Sql}};
        return Draft{.writer = Answer::Writer::User, .sql = request.text};
    }
    span.input = {{Tr::tr("question"), request.text, Holds::Names}};
    if (run.draft && run.draft->byModel)
        return repairedByModel(run, span);
    if (!request.options.usePlanner)
        return writtenByModel(run, std::nullopt, span);

    const PlanOutcome outcome =
        run.planner().plan(*run.linked, {request.previous, !request.earlierQuestions.isEmpty()});
    // A verified answer that no longer fits the data comes back here as a failed draft.
    if (run.parsed->verified && !run.draft)
        return verifiedDraft(*run.parsed->verified, outcome, span);
    if (const auto* planned = std::get_if<Planned>(&outcome))
        return plannedDraft(*planned, span);
    if (const auto* ambiguous = std::get_if<Ambiguous>(&outcome))
        return Halt{Answer::Status::Clarify, ambiguous->message, ambiguous->choices};
    const Declined& declined = std::get<Declined>(outcome);
    if (declined.final)
        return haltFor(declined);
    return writtenByModel(run, declined, span);
}

} // namespace querent::pipeline
