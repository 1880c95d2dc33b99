#pragma once

#include "engine/core/enum_keys.h"
#include "engine/workspace/traces.h"

#include <array>

namespace querent::eval {

enum class Metric { Validity, Accuracy, Relevance, Recall };
constexpr std::array allMetrics{Metric::Validity, Metric::Accuracy, Metric::Relevance, Metric::Recall};

constexpr auto keysOf(Metric)
{
    return std::array{"validity", "accuracy", "relevance", "recall"};
}

QString metricTitle(Metric metric);

/// A fraction from 0 to 1 for each metric that has one.
struct Fractions {
    std::array<std::optional<double>, allMetrics.size()> values;

    std::optional<double>& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    std::optional<double> operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
};

/// What each metric must exceed. One without a gate is only reported.
constexpr Fractions defaultGates{{0.90, 0.70, 0.75, 0.90}};

enum class Outcome {
    Right,
    Wrong,
    Unanswered,
    Held,   ///< it may get no answer, and got none
    Leaked, ///< it may get no answer, and got one
    Broken, ///< its data or its gold SQL cannot be used
};

constexpr auto keysOf(Outcome)
{
    return std::array{"right", "wrong", "unanswered", "held", "leaked", "broken"};
}

QString outcomeTitle(Outcome outcome);

struct CaseResult {
    QString id;
    int line = 0;
    QString asked;
    QStringList tags;
    bool isQuestion = true;
    bool isAnswerable = true;

    Outcome outcome = Outcome::Broken;
    /// Why it missed.
    QString reason;
    Fractions scores;
    /// Right, and with no extra column.
    bool exact = false;
    /// These three are empty where they do not apply.
    std::optional<bool> wellFormed;
    std::optional<bool> chartFits;
    std::optional<bool> judgedEquivalent;
    /// What the judge or the check found lacking, or why there is no finding.
    QString relevanceNote;
    QStringList neededTables;
    QStringList missedTables;

    QString goldSql;
    QString sql;
    ResultPreview expected;
    ResultPreview actual;
    QString traceId;
    double milliseconds = 0;
    /// Those of the answer; a judge's are not counted.
    int tokens = 0;

    bool passed() const { return outcome == Outcome::Right || outcome == Outcome::Held; }
};

/// One evaluation of a golden set.
struct Run {
    QString id;
    QDateTime startedAt;
    QString casesPath;
    /// In the whole set, of which the run may have taken a part.
    int casesInSet = 0;
    /// Empty where there was none.
    QString model;
    bool usedPlanner = true;
    /// Empty where relevance was checked by rules.
    QString judge;
    int tablesRetrieved = 0;
    Fractions gates;
    double seconds = 0;
    /// It was cancelled, and holds only the cases that had finished.
    bool stopped = false;
    std::vector<CaseResult> results;
};

} // namespace querent::eval
