#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"
#include "engine/writer/sql_chat.h"

namespace querent::pipeline {
namespace {

Draft plannedDraft(const Planned& planned, Span& span)
{
    QStringList reading;
    for (const ReadingPart& part : planned.reading)
        reading << part.text;
    span.output = {{Tr::tr("writer"), Tr::tr("planner")},
                   {Tr::tr("read as"), reading.join(u" · ")},
                   {Tr::tr("SQL"), planned.sql}};
    return {.writer = Answer::Writer::Planner, .sql = planned.sql, .planned = planned};
}

Outcome<Draft> modelDraft(const Run& run, Span& span)
{
    const Request& request = run.request;
    const auto model = modelNamed(request.options.model);
    if (!model)
        return Halt{.message = model.error().message};

    Draft draft{.writer = Answer::Writer::Model};
    if (run.draft) {
        draft.attempt = run.draft->attempt + 1;
        draft.chat = run.draft->chat;
        draft.chat.push_back(repairRequest(run.halt->fault));
    } else {
        draft.chat =
            openingChat(run.catalog(), request.text, request.earlierQuestions, request.options.today);
    }
    for (const ChatMessage& message : draft.chat)
        span.input.push_back({Tr::tr("sent as %1").arg(chatRoleKey(message.role)), message.text});
    span.output.push_back({Tr::tr("writer"), request.options.model});

    const auto text = (*model)->reply(draft.chat, request.options.limits.timeout, run.stop);
    if (text)
        span.output.push_back({Tr::tr("reply"), *text});
    const auto reply = text ? readSqlReply(*text) : text.error();
    if (!reply)
        return Halt{.message = reply.error().message, .calledModel = true};
    if (reply->sql.isEmpty()) {
        return Halt{.status = Answer::Status::Declined,
                    .message =
                        Tr::tr("The model finds that this data cannot answer that. %1").arg(reply->whyNot),
                    .calledModel = true};
    }
    draft.sql = reply->sql;
    draft.chat.push_back({ChatMessage::Role::Assistant, *text});
    return draft;
}

} // namespace

Outcome<Draft> generate(const Run& run, Span& span)
{
    const Request& request = run.request;
    if (request.kind == Request::Kind::Sql) {
        span.output = {{Tr::tr("writer"), Tr::tr("user")}, {Tr::tr("SQL"), request.text}};
        return Draft{.writer = Answer::Writer::User, .sql = request.text};
    }
    span.input = {{Tr::tr("question"), request.text}};
    const bool hasModel = !request.options.model.isEmpty() && request.options.model != "none";
    if (!request.options.usePlanner && !hasModel)
        return Halt{Answer::Status::Declined,
                    Tr::tr("With the planner off and no model chosen, nothing can write SQL.")};
    if (!request.options.usePlanner || run.draft)
        return modelDraft(run, span);

    const PlanOutcome outcome = run.planner().plan(*run.linked, request.previous);
    if (const auto* planned = std::get_if<Planned>(&outcome))
        return plannedDraft(*planned, span);
    if (const auto* ambiguous = std::get_if<Ambiguous>(&outcome))
        return Halt{Answer::Status::Clarify, ambiguous->message, ambiguous->choices};
    const Declined& declined = std::get<Declined>(outcome);
    if (declined.guess && !hasModel)
        return Halt{Answer::Status::Clarify, declined.message, {*declined.guess}};
    if (declined.final || !hasModel)
        return Halt{Answer::Status::Declined, declined.message, {}, declined.unknownWords};
    span.output = {{Tr::tr("planner declined"), declined.message}};
    return modelDraft(run, span);
}

} // namespace querent::pipeline
