#include "engine/workspace/store/trace_json.h"

#include "engine/core/tr.h"
#include "engine/workspace/keys.h"
#include "engine/workspace/store/described_json.h"

namespace querent {

// Each struct's members and their names in the format, for reading and writing alike.

void describe(TraceField& field, auto member)
{
    member("name", field.name);
    member("text", field.text);
    member("holds", field.holds);
}

void describe(SentMessage& message, auto member)
{
    member("role", message.role);
    member("text", message.text);
}

void describe(ModelCallRecord& call, auto member)
{
    member("purpose", call.purpose);
    member("model", call.model);
    member("local", call.local);
    member("saw_values", call.sawValues);
    member("sent", call.sent);
    member("reply", call.reply);
    member("error", call.error);
    member("input_tokens", call.inputTokens);
    member("output_tokens", call.outputTokens);
    member("duration_us", call.duration);
}

void describe(ToolCallRecord& call, auto member)
{
    member("name", call.name);
    member("arguments", call.arguments);
    member("result", call.result);
    member("failed", call.failed);
    member("saw_values", call.sawValues);
    member("duration_us", call.duration);
}

void describe(Span& span, auto member)
{
    member("node", span.node);
    member("state", span.state);
    member("start_us", span.start);
    member("duration_us", span.duration);
    member("input", span.input);
    member("output", span.output);
    member("model_calls", span.modelCalls);
    member("tool_calls", span.toolCalls);
}

void describe(Attempt& attempt, auto member)
{
    member("sql", attempt.sql);
    member("plan", attempt.plan);
    member("outcome", attempt.outcome);
    member("fault", attempt.fault);
}

void describe(Feedback& feedback, auto member)
{
    member("rating", feedback.rating);
    member("note", feedback.note);
    member("corrected_sql", feedback.correctedSql);
    member("author", feedback.author);
    member("given_at", feedback.givenAt);
    member("reviewed", feedback.reviewed);
}

void describe(Verification& verification, auto member)
{
    member("sql", verification.sql);
    member("verifier", verification.verifier);
    member("verified_at", verification.verifiedAt);
}

void describe(TraceSummary& trace, auto member)
{
    member("id", trace.id);
    member("asked_at", trace.askedAt);
    member("source_key", trace.sourceKey);
    member("source", trace.sourceTitle);
    member("question", trace.question);
    member("sql", trace.sql);
    member("outcome", trace.outcome);
    member("status", trace.status);
    member("writer", trace.writer);
    member("elapsed_us", trace.elapsed);
    member("feedback", trace.feedback);
    member("verified", trace.verified);
}

void describe(StoredTrace& trace, auto member)
{
    describe(static_cast<TraceSummary&>(trace), member);
    member("asker", trace.asker.name);
    member("channel", trace.asker.channel);
    member("conversation", trace.asker.conversation);
    member("earlier_questions", trace.earlierQuestions);
    member("had_plan", trace.hadPlan);
    member("previous_sql", trace.previousSql);
    member("source_state", trace.circumstances.sourceState);
    member("glossary_version", trace.circumstances.glossaryVersion);
    member("model", trace.circumstances.model);
    member("program_version", trace.circumstances.programVersion);
    member("dialect", trace.circumstances.dialect);
    member("today", trace.circumstances.today);
    member("used_planner", trace.circumstances.usedPlanner);
    member("explanation", trace.explanation);
    member("takeaways", trace.takeaways);
    member("notices", trace.notices);
    member("result", trace.result);
    member("spans", trace.steps.spans);
    member("attempts", trace.steps.attempts);
    member("retrieved_tables", trace.steps.retrievedTables);
    member("imported", trace.imported);
}

QByteArray store::packedTrace(const StoredTrace& trace)
{
    constexpr int quickest = 1;
    return qCompress(toJson(trace), quickest);
}

Result<StoredTrace> store::unpackedTrace(const QByteArray& bytes)
{
    return traceFromJson(qUncompress(bytes));
}

Result<StoredTrace> store::traceFromJson(const QByteArray& json)
{
    Result<StoredTrace> trace = fromJson<StoredTrace>(json);
    if (!trace)
        return Error{Tr::tr("It is not a trace (%1).").arg(trace.error().message)};
    trace->steps.id = trace->id;
    return trace;
}

QByteArray traceJson(const StoredTrace& trace)
{
    return store::toJson(trace);
}

QByteArray traceSummaryJson(const TraceSummary& trace)
{
    return store::toJson(trace);
}

} // namespace querent
