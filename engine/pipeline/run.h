#pragma once

#include "engine/answer/chart_choice.h"
#include "engine/answer/overview.h"
#include "engine/models/model.h"
#include "engine/pipeline/ask.h"

namespace querent::pipeline {

/// Why a node has no output.
struct Halt {
    Answer::Status status = Answer::Status::Failed;
    QString message;
    std::vector<Choice> choices;
    QStringList unknownWords;
    std::optional<sql::Verdict> verdict;
    /// What a model may be told, so that it can mend its SQL; empty where mending cannot help.
    QString fault;
    /// The node called a model before it halted.
    bool calledModel = false;
};

template <typename Output>
using Outcome = std::variant<Output, Halt>;

struct Parsed {
    LinkedQuestion question;
    /// The whole answer to a question about the data itself.
    std::optional<Overview> overview;
};

struct Draft {
    Answer::Writer writer = Answer::Writer::None;
    QString sql;
    int attempt = 1;
    std::optional<Planned> planned;
    /// A model's conversation, up to its reply with this SQL.
    Chat chat;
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

    const Planner& planner() const { return request.dataset->planner; }
    const Catalog& catalog() const { return *request.dataset->catalog; }
    const Source& source() const { return *request.dataset->opened.source; }
};

} // namespace querent::pipeline
