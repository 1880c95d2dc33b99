#pragma once

#include "engine/answer/chart_choice.h"
#include "engine/answer/overview.h"
#include "engine/pipeline/ask.h"
#include "engine/writer/sql_writer.h"

namespace querent::pipeline {

using Holds = TraceField::Holds;

/// What a model's draft carries from one attempt to the next.
struct ModelDraft {
    std::shared_ptr<writer::SqlWriter> writer;
    /// The planner's, to fall back on.
    std::optional<Declined> refusal;
    writer::SqlReply reply;
    QStringList notices;
    /// A vote found no winner.
    bool tied = false;
    /// A query that passed the checks and found nothing. It stands unless the next attempt succeeds.
    QString emptySql;
    /// This draft is that query again, and no new attempt.
    bool keptEmpty = false;

    QStringList tables(const Catalog& catalog) const;
};

/// Why a node has no output.
struct Halt {
    Answer::Status status = Answer::Status::Failed;
    QString message;
    std::vector<Choice> choices;
    QStringList unknownWords;
    std::optional<sql::Verdict> verdict;
    /// What was wrong with the draft, if that is why.
    std::optional<writer::Fault> fault;
    /// No other attempt could do better.
    bool final = false;
    /// Set where a model was asked and gave no draft.
    std::optional<ModelDraft> byModel;
};

template <typename Output>
using Outcome = std::variant<Output, Halt>;

struct Parsed {
    LinkedQuestion question;
    /// The whole answer to a question about the data itself.
    std::optional<Overview> overview;
    std::optional<VerifiedAnswer> verified;
};

struct Draft {
    Answer::Writer writer = Answer::Writer::None;
    QString sql;
    std::optional<Planned> planned;
    std::optional<ModelDraft> byModel;
};

struct Checked {
    /// As it will run.
    QString sql;
    sql::Verdict verdict;
    /// Only for SQL that the planner did not write.
    std::optional<sql::Select> tree;
    QStringList notices;
};

using Rows = std::shared_ptr<const ResultTable>;

struct Charted {
    ResultView view;
    ChosenChart chart;
};

struct Report {
    Summary summary;
    QString explanation;
    QStringList notices;
};

/// One request on its way through the graph: what was asked, and each node's latest output.
struct Run {
    static constexpr std::size_t mostRepairs = 3;

    Request request;
    std::stop_token stop;

    std::optional<Parsed> parsed;
    std::optional<LinkedQuestion> linked;
    std::optional<Draft> draft;
    std::optional<Checked> checked;
    std::optional<Rows> rows;
    std::optional<Charted> charted;
    std::optional<Report> report;
    std::optional<ChartSpec> chartSpec;
    /// Set when the last node to run had no output.
    std::optional<Halt> halt;
    std::vector<Attempt> attempts;

    bool hasRepairsLeft() const { return attempts.size() <= mostRepairs; }
    const Planner& planner() const { return request.dataset->planner; }
    const Catalog& catalog() const { return *request.dataset->catalog; }
    const Source& source() const { return *request.dataset->opened.source; }
};

} // namespace querent::pipeline
