#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/pipeline/dataset.h"
#include "engine/pipeline/trace.h"

namespace querent {

struct Answer {
    enum class Status { Answered, Clarify, Declined, Blocked, Failed };
    enum class Writer { None, Planner, Model, User, Verified };

    Status status = Status::Failed;
    /// Why there is no answer, and what to try.
    QString message;
    std::vector<Choice> choices;
    QStringList unknownWords;

    QString question;
    QString sql;
    std::optional<sql::Verdict> verdict;
    QString explanation;
    std::vector<ReadingPart> reading;

    /// Null unless answered.
    std::shared_ptr<const ResultTable> table;
    ResultMeaning meaning;
    QString headline;
    QStringList takeaways;
    ChartChoice chart;
    ChartSpec chartSpec;
    QStringList notices;
    /// Questions to ask next.
    QStringList suggestions;

    Writer writer = Writer::None;
    /// The model that wrote the SQL, if one did.
    QString model;
    /// The SQL was not trusted, and is only offered for the user to check and run.
    bool sqlIsDraft = false;
    /// A model reworded the headline and the takeaways.
    bool proseByModel = false;
    int attempts = 0;
    int modelCalls = 0;
    std::chrono::microseconds elapsed{};
    Trace trace;

    /// Hand these to the next request. The dataset is a new one if a file or the glossary had changed.
    DatasetHandle dataset;
    PlanHandle plan;
};

} // namespace querent
