#include "engine/pipeline/trace.h"

#include "engine/core/tr.h"
#include "engine/writer/privacy_filter.h"

namespace querent {

QString nodeTitle(Node node)
{
    switch (node) {
    case Node::Parse: return Tr::tr("parse");
    case Node::UniqueNouns: return Tr::tr("unique nouns");
    case Node::Generate: return Tr::tr("generate");
    case Node::Validate: return Tr::tr("validate");
    case Node::Execute: return Tr::tr("execute");
    case Node::ChooseChart: return Tr::tr("choose chart");
    case Node::FormatResults: return Tr::tr("format results");
    case Node::FormatChartData: return Tr::tr("format chart data");
    }
    return {};
}

Trace filtered(Trace trace, const PrivacyFilter& filter, const QString& question)
{
    StandIns standIns;
    const auto filterField = [&](TraceField& field) {
        field.text = field.holds == TraceField::Holds::Cells ? filter.cells(field.text)
                     : field.holds == TraceField::Holds::Sql ? filter.sql(field.text, question, standIns)
                                                             : filter.names(field.text);
    };
    const auto filterSaid = [&](QString& text, bool sawValues) {
        text = sawValues ? filter.cells(text) : filter.names(text);
    };
    for (Span& span : trace.spans) {
        std::ranges::for_each(span.input, filterField);
        std::ranges::for_each(span.output, filterField);
        for (ModelCallRecord& call : span.modelCalls) {
            for (SentMessage& message : call.sent)
                filterSaid(message.text, call.sawValues);
            filterSaid(call.reply, call.sawValues);
            filterSaid(call.error, call.sawValues);
        }
        for (ToolCallRecord& call : span.toolCalls) {
            filterSaid(call.arguments, call.sawValues);
            filterSaid(call.result, call.sawValues);
        }
    }
    for (Attempt& attempt : trace.attempts) {
        attempt.sql = filter.sql(attempt.sql, question, standIns);
        attempt.plan = filter.cells(attempt.plan);
        attempt.fault = filter.cells(attempt.fault);
    }
    return trace;
}

} // namespace querent
