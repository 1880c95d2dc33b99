#pragma once

#include "engine/pipeline/answer.h"

namespace querent {

struct AskOptions {
    QueryLimits limits;
    /// "none" or "PROVIDER:ID".
    QString model = "none";
    bool usePlanner = true;
    QDate today = QDate::currentDate();
    /// Fill Answer::suggestions, which costs a few milliseconds.
    bool suggest = true;
};

struct Request {
    enum class Kind { Question, Sql };

    Kind kind = Kind::Question;
    QString text;
    DatasetHandle dataset;
    /// The last answer's plan, which a follow-up edits.
    PlanHandle previous;
    AskOptions options;
    /// The conversation so far, oldest first, by which a model understands a follow-up.
    QStringList earlierQuestions;
};

/// The one way in for every interface. Runs the graph on worker threads and waits for it, so a window calls
/// it from a thread of its own. Failures come back as answers.
Answer ask(const Request& request, const SpanListener& listener = {}, const std::stop_token& stop = {});

} // namespace querent
