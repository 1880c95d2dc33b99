#pragma once

#include "engine/pipeline/answer.h"

namespace querent::cli {

/// One line, with no line break at its end.
QByteArray answerJson(const Answer& answer, bool withTrace);

QByteArray spanJson(const Span& span);
QByteArray verdictJson(const sql::Verdict& verdict);

/// For people. Says why where there is no answer.
QString answerText(const Answer& answer, bool withTrace);

} // namespace querent::cli
