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
    span.input = {{Tr::tr("question"), request.text, Holds::Names}};
    Parsed parsed{run.planner().parse(request.text, request.options.today), {}};
    if (request.verified && request.options.usePlanner)
        parsed.verified = request.verified->find(request);
    if (parsed.question.intent == LinkedQuestion::Intent::Refused && !parsed.verified)
        return Halt{Answer::Status::Declined, parsed.question.reply};
    if (parsed.question.intent == LinkedQuestion::Intent::AboutData && !parsed.verified) {
        parsed.overview = overviewOf(run.catalog(), run.planner().suggest());
        span.output = {{Tr::tr("answer without SQL"), parsed.overview->summary.headline}};
    } else {
        span.output = {{Tr::tr("tables and columns"), linksText(parsed.question.names)}};
    }
    return parsed;
}

} // namespace querent::pipeline
