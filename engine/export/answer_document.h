#pragma once

#include "engine/pipeline/answer.h"

/// An answer as something to paste or hand on.
namespace querent {

/// Its chart, or a picture of its first rows where it has none. It must have been answered.
ChartSpec pictureOf(const Answer& answer);

/// The same answer with another chart. The error says why that chart would mislead.
Result<Answer> withChart(Answer answer, const ChartChoice& choice);

// These hold the question, headline, takeaways, notices, the first hundred rows and the SQL.
QString answerMarkdown(const Answer& answer);
/// `chartPng` may be empty.
QString answerHtml(const Answer& answer, const QByteArray& chartPng);

} // namespace querent
