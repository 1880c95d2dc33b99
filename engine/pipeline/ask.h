#pragma once

#include "engine/pipeline/answer.h"
#include "engine/writer/verified_answer.h"

namespace querent {

struct AskOptions {
    QueryLimits limits;
    /// As --model takes it; empty for the stored settings.
    QString model;
    /// Off, the question goes straight to the model, past verified answers too: "ask the model instead".
    bool usePlanner = true;
    /// The model writes several queries, and the result that most of them give wins.
    bool thinkHarder = false;
    /// How many tables a model is shown; 0 for the whole schema.
    int promptTables = 8;
    QDate today = QDate::currentDate();
    /// Fill Answer::suggestions, which costs a few milliseconds.
    bool suggest = true;
};

struct Request;

/// The answers that users have confirmed. Called on worker threads.
class VerifiedAnswers {
public:
    virtual ~VerifiedAnswers() = default;

    /// The one that answers just this question of this dataset. Every question asks, so it must be quick.
    virtual std::optional<VerifiedAnswer> find(const Request& request) const = 0;
    /// All of the dataset's, from which a model is shown the most similar.
    virtual std::vector<VerifiedAnswer> all(const Dataset& dataset) const = 0;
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
    /// The last answer's SQL, for the same purpose.
    QString previousSql;
    /// May be null.
    std::shared_ptr<const VerifiedAnswers> verified;
    /// The caller has just refreshed the dataset, so its files need no second look.
    bool isRefreshed = false;
};

/// The one way in for every interface. Waits for the whole graph, so a window calls
/// it from a thread of its own. Failures come back as answers.
Answer ask(const Request& request, const SpanListener& listener = {}, const std::stop_token& stop = {});

/// Questions to ask after this answer, for a caller that shows the answer without waiting for them.
QStringList suggestionsAfter(const Answer& answer);

/// The tables that a model would be shown for a question, likeliest first. No model is called.
QStringList retrieveTables(const Dataset& dataset, const QString& question, int most);

/// The answer with its headline and takeaways reworded by a model. Call it on a worker once the answer is
/// on show. Querent's own words stay where no model may see the result, or a figure is not in the result.
/// A call that is made is added to the trace, as one more span of "format results".
Answer reworded(Answer answer, const AskOptions& options, const std::stop_token& stop = {});

/// Starts a local model and has it read the schema, so that a question need not wait for that. It blocks,
/// and sends nothing to a hosted model.
void warmModel(const Dataset& dataset, const AskOptions& options, const std::stop_token& stop = {});

} // namespace querent
