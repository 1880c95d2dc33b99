#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {

Outcome<LinkedQuestion> uniqueNouns(const Run& run, Span& span)
{
    span.input = {{Tr::tr("question"), run.parsed->question.text, Holds::Names}};
    LinkedQuestion linked = run.planner().linkValues(run.parsed->question);
    span.output = {{Tr::tr("stored values"), linksText(linked.values)}};
    return linked;
}

} // namespace querent::pipeline
