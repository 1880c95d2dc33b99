#pragma once

#include "engine/eval/gold.h"
#include "engine/models/model.h"

/// The ways in which a seed question is varied. Each gives the same variations on every run, but for a model.
namespace querent::eval {

struct Variation {
    /// "paraphrase", "time" or "typo".
    QString kind;
    QString question;
    /// What was done, for the record.
    QString change;
    /// The model that wrote it, or "rules".
    QString madeBy = "rules";
    /// Empty where the seed's answer still holds.
    QStringList gold;
};

/// Different rewordings, the boldest first.
std::vector<Variation> paraphrasesOf(const QString& question);

/// The question with two letters swapped, and with one dropped. Numbers and quoted text are left alone.
std::vector<Variation> typosOf(const QString& question);

/// The seed asked of another year. Its SQL has been run: it gives rows, other than the seed's, and its order
/// does not hang on a tie.
std::optional<Variation> timeChangeOf(const Case& seed, const Gold& gold, const Dataset& dataset,
                                      std::chrono::milliseconds timeout, const std::stop_token& stop);

} // namespace querent::eval
