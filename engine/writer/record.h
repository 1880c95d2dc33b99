#pragma once

#include <QString>

#include <chrono>
#include <vector>

/// What the trace keeps of work with a model.
namespace querent {

struct SentMessage {
    /// "system", "user", "assistant" or "tool".
    QString role;
    QString text;
};

struct ModelCallRecord {
    enum class Purpose { Sql, Prose };

    Purpose purpose = Purpose::Sql;
    QString model;
    bool local = false;
    /// The model was allowed to see cells.
    bool sawValues = false;
    /// Exactly as sent.
    std::vector<SentMessage> sent;
    QString reply;
    /// Empty if there was a reply.
    QString error;
    /// As the service counted them; 0 where it did not say.
    int inputTokens = 0;
    int outputTokens = 0;
    std::chrono::microseconds duration{};
};

struct ToolCallRecord {
    QString name;
    /// JSON.
    QString arguments;
    /// As the model was given it.
    QString result;
    bool failed = false;
    bool sawValues = false;
    std::chrono::microseconds duration{};
};

/// One try at SQL, by any writer.
struct Attempt {
    enum class Outcome {
        Ran,
        Blocked, ///< by the guard
        Invalid, ///< bad syntax, or an unknown name
        Doubted, ///< by a check
        Failed,  ///< while it ran
        Empty,   ///< no rows, where some were expected
    };

    /// As written, before any mending.
    QString sql;
    /// The tables, joins, filters and aggregations that a model meant to use, if it said.
    QString plan;
    Outcome outcome = Outcome::Ran;
    /// What was wrong, for the user. It may quote cells.
    QString fault;
};

} // namespace querent
