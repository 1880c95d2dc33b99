#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {

QString linksText(const std::vector<WordLink>& links)
{
    QStringList lines;
    for (const WordLink& link : links)
        lines << link.words + " → " + link.target;
    return lines.isEmpty() ? Tr::tr("none") : lines.join('\n');
}

Outcome<Parsed> parse(const Run& run, Span& span)
{
    const Request& request = run.request;
    span.input = {{Tr::tr("question"), request.text}};
    Parsed parsed{run.planner().parse(request.text, request.options.today), {}};
    if (parsed.question.intent == LinkedQuestion::Intent::Refused)
        return Halt{Answer::Status::Declined, parsed.question.reply};
    if (parsed.question.intent == LinkedQuestion::Intent::AboutData) {
        parsed.overview = overviewOf(run.catalog(), run.planner().suggest());
        span.output = {{Tr::tr("answer without SQL"), parsed.overview->summary.headline}};
    } else {
        span.output = {{Tr::tr("tables and columns"), linksText(parsed.question.names)}};
    }
    return parsed;
}

} // namespace querent::pipeline
