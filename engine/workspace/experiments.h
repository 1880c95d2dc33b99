#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

struct ExperimentScore {
    QString name;
    /// From 0 to 1.
    double value = 0;
};

struct ExperimentCase {
    QString id;
    QString question;
    QString goldSql;
    QStringList tags;
    /// Of an answer from Workspace::ask(). A case without one is left out.
    QString traceId;
    std::vector<ExperimentScore> scores;
};

/// One run over a set of cases.
struct Experiment {
    QString dataSet;
    QString name;
    std::vector<ExperimentCase> cases;
};

/// Sends the data set, the run, its traces and its scores to the collectors that are switched on, through the
/// privacy filter, and waits for them. With none on, it does nothing.
Status sendExperiment(Workspace& workspace, const Experiment& experiment, const std::stop_token& stop = {});

} // namespace querent
