#pragma once

#include "engine/pipeline/run.h"

/// Each node reads the run so far, notes its input and output in its span, and returns its own type.
namespace querent::pipeline {

Outcome<Parsed> parse(const Run& run, Span& span);
Outcome<LinkedQuestion> uniqueNouns(const Run& run, Span& span);
Outcome<Draft> generate(const Run& run, Span& span);
Outcome<Checked> validate(const Run& run, Span& span);
Outcome<Rows> execute(const Run& run, Span& span);
Outcome<Charted> chooseChart(const Run& run, Span& span);
Outcome<Report> formatResults(const Run& run, Span& span);
Outcome<ChartSpec> formatChartData(const Run& run, Span& span);

// The parts of generate in which a model writes. `refusal` is the planner's, unless it is turned off.
Outcome<Draft> writtenByModel(const Run& run, const std::optional<Declined>& refusal, Span& span);
Outcome<Draft> repairedByModel(const Run& run, Span& span);
Halt haltFor(const Declined& declined);

/// A line for each link, for the trace.
QString linksText(const std::vector<WordLink>& links);

} // namespace querent::pipeline
