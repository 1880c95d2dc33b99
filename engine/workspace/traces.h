#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

/// As much of a trace's id as lists show, and as a search takes for one.
constexpr qsizetype shortIdLength = 8;

enum class Rating { None, Up, Down };

/// What was said about an answer.
struct Feedback {
    /// Up nominates the answer for verifying, and Down reports it.
    Rating rating = Rating::None;
    QString note;
    QString correctedSql;
    /// The rest is filled in by the workspace.
    QString author;
    QDateTime givenAt;
    /// A reviewer has dealt with it, so it has left the queue.
    bool reviewed = false;

    bool isEmpty() const { return rating == Rating::None && note.isEmpty() && correctedSql.isEmpty(); }
};

struct Verification {
    QString sql;
    QString verifier;
    QDateTime verifiedAt;
};

/// A trace as a line of a list.
struct TraceSummary {
    QString id;
    QDateTime askedAt;
    QString sourceKey;
    QString sourceTitle;
    /// Empty where the user wrote SQL.
    QString question;
    QString sql;
    /// The headline, or why there is no answer.
    QString outcome;
    Answer::Status status = Answer::Status::Failed;
    Answer::Writer writer = Answer::Writer::None;
    std::chrono::microseconds elapsed{};
    Feedback feedback;
    std::optional<Verification> verified;

    const QString& asked() const { return question.isEmpty() ? sql : question; }
};

/// What an answer depended on, besides its question.
struct Circumstances {
    /// A digest that differs whenever the data, or the way it is read, does.
    QString sourceState;
    /// A digest of the glossary's text.
    QString glossaryVersion;
    QString model;
    QString programVersion;
    sql::Dialect dialect = sql::Dialect::DuckDb;
    QDate today;
    bool usedPlanner = true;
};

/// The start of a result, as text.
struct ResultPreview {
    QStringList columns;
    QList<QStringList> rows;
    qint64 rowCount = 0;
};

ResultPreview previewOf(const ResultTable& table, std::size_t mostRows = 10);

/// All that is kept of one answer. It can be read without the data.
struct StoredTrace : TraceSummary {
    Asker asker;
    /// The last questions before this one, oldest first.
    QStringList earlierQuestions;
    /// There was a plan for a follow-up to edit.
    bool hadPlan = false;
    QString previousSql;
    Circumstances circumstances;
    QString explanation;
    QStringList takeaways;
    QStringList notices;
    ResultPreview result;
    Trace steps;
    /// It came in a review file, so values may have been taken out of it.
    bool imported = false;
};

struct TraceFilter {
    enum class Mark { Any, Up, Down, Unrated, Verified, ToReview };

    /// Each word must start a word of the question, the SQL or the outcome. A trace's id finds that trace.
    QString text;
    QString sourceKey;
    QString conversation;
    std::optional<Answer::Status> status;
    std::optional<Answer::Writer> writer;
    Mark mark = Mark::Any;
    QDateTime from;
    QDateTime until;
    /// For the next page, the id of this page's last trace.
    QString olderThan;
    /// -1 for all.
    int most = 200;
};

/// The newest first.
Result<std::vector<TraceSummary>> findTraces(Workspace& workspace, const TraceFilter& filter = {});

/// `id` may be the start of an id, if only one trace has it.
Result<StoredTrace> loadTrace(Workspace& workspace, const QString& id);

/// One line, as in a review file but with nothing withheld.
QByteArray traceJson(const StoredTrace& trace);
QByteArray traceSummaryJson(const TraceSummary& trace);

/// Stores the words and the steps of an answer that a model has reworded since it was asked.
Status amendTrace(Workspace& workspace, const Answer& answer);

/// Deletes the traces that match, however many, except those that were pinned or verified. Gives their
/// number.
Result<int> deleteTraces(Workspace& workspace, const TraceFilter& filter);

constexpr int mostDaysToKeep = 36'500;

/// Zero, the default, keeps traces until they are deleted. Those pinned, verified or waiting for review never
/// expire.
Result<int> daysToKeepTraces(Workspace& workspace);
Status setDaysToKeepTraces(Workspace& workspace, int days);

} // namespace querent
