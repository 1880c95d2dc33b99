#pragma once

#include "engine/eval/cases.h"
#include "engine/models/model.h"

namespace querent::eval {

/// The model that a value of --model names first; null for none.
Result<std::shared_ptr<const Model>> firstModelOf(const QString& choice);

/// A model, and the case that it is asked about.
struct Consultation {
    const Model& model;
    const Case& golden;
    std::chrono::milliseconds timeout;
    std::stop_token stop;
};

struct Task {
    /// A file in resources/evaluation.
    QString prompt;
    QByteArray replySchema;
};

/// Sends the case's questions with `facts`, which must have passed the privacy filter.
Result<QJsonObject> consult(const Consultation& consultation, const Task& task, QJsonObject facts = {});

} // namespace querent::eval
