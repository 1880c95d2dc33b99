#pragma once

#include "engine/models/model.h"
#include "engine/writer/mentions.h"
#include "engine/writer/privacy_filter.h"
#include "engine/writer/verified_answer.h"

namespace querent::writer {

/// A question for a model, with all that might help it.
struct Assignment {
    LinkedQuestion question;
    /// Oldest first.
    QStringList earlierQuestions;
    QString previousSql;
    std::vector<VerifiedAnswer> verified;
    QDate today;
    /// 0 for all.
    int mostTables = 0;
    QueryLimits limits;
};

/// What was found to bear on an assignment, before any filter.
struct Grounding {
    Mentions mentions;
    /// Likeliest first.
    std::vector<int> tables;
    std::vector<Term> definitions;
    std::vector<VerifiedAnswer> examples;
    /// It is worth the wait to have the model plan before it writes.
    bool hard = false;
};

Grounding groundingOf(const Grounds& grounds, const Assignment& assignment, const std::stop_token& stop);

/// Writes the opening of a chat for one model, with no more than its filter lets through.
struct PromptWriter {
    const Grounds& grounds;
    const Assignment& assignment;
    const Grounding& grounding;
    const ModelTraits& model;
    const PrivacyFilter& filter;
    StandIns& standIns;

    /// The rules and the schema. It is the same for every question that is shown the same tables, so that a
    /// model can keep it in its cache.
    ChatMessage rules(const std::stop_token& stop) const;
    ChatMessage question() const;
    bool offersTools() const;
};

/// As many of the tables as fit the budget, in as much detail as fits.
QString schemaWithin(qsizetype mostCharacters, const PromptWriter& prompt, const std::stop_token& stop);

} // namespace querent::writer
