#pragma once

#include "engine/eval/run.h"

#include <QMap>

namespace querent::eval {

/// A metric over a whole run, against its gate.
struct Reading {
    enum class State {
        Passed,
        Failed,
        NotMeasured,   ///< it has a gate that could not be tried, which forbids shipping
        NotApplicable, ///< no case is of a kind that it measures
        Ungated,
    };

    Metric metric = Metric::Accuracy;
    State state = State::NotMeasured;
    std::optional<double> value;
    std::optional<double> gate;
    int cases = 0;
    /// How it was measured, for people.
    QString method;

    bool forbidsShipping() const { return state == State::Failed || state == State::NotMeasured; }
};

constexpr auto keysOf(Reading::State)
{
    return std::array{"passed", "failed", "not_measured", "not_applicable", "ungated"};
}

QString stateTitle(Reading::State state);

struct Share {
    int part = 0;
    int whole = 0;

    void count(bool holds);
    std::optional<double> fraction() const;
};

/// A share that is reported and has no gate.
struct Figure {
    QString key;
    QString title;
    Share share;
};

struct Scorecard {
    std::vector<Reading> readings;
    /// Only those with cases behind them.
    std::vector<Figure> figures;
    QMap<QString, Share> passedByTag;
    double medianMilliseconds = 0;
    double longestMilliseconds = 0;
    qint64 tokens = 0;
    /// A sentence for each thing that forbids shipping.
    QStringList obstacles;

    bool ships() const { return obstacles.isEmpty(); }
};

Scorecard scorecardOf(const Run& run);

/// "87.5%", or a dash.
QString percentText(std::optional<double> fraction);
/// "Right 90.0% (18 of 20) · …"
QString figuresText(const Scorecard& card);
/// "140 of 140 cases in 1.2 s · median 4 ms · …"
QString effortText(const Run& run, const Scorecard& card);

enum class Change { Same, Better, Worse, New };

/// For each result of `run`, how its accuracy stands against the same case of an earlier run.
std::vector<Change> changesSince(const Run& earlier, const Run& run);

/// Empty for Same.
QString changeTitle(Change change);
/// "3 better, 1 worse"
QString changesText(const std::vector<Change>& changes);

} // namespace querent::eval
