#pragma once

#include "engine/eval/cases.h"
#include "engine/eval/run.h"

namespace querent::eval {

/// A kept run as a line of a list.
struct PastRun {
    QString id;
    QDateTime savedAt;
    QString casesPath;
    QString model;
    int cases = 0;
    bool ships = false;
};

/// The run and its traces stay until it is removed or one of its sources is forgotten.
Status keepRun(Workspace& workspace, const GoldenSet& set, const Run& run);

/// Sends it to the collectors that are switched on, if there are any.
Status publishRun(Workspace& workspace, const Run& run, const std::stop_token& stop = {});

/// The newest first, of one golden set or else of all.
Result<std::vector<PastRun>> pastRuns(Workspace& workspace, const QString& casesPath = {});
Result<Run> loadRun(Workspace& workspace, const QString& id);
Status removeRun(Workspace& workspace, const QString& id);

} // namespace querent::eval
