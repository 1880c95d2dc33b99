#pragma once

#include "app/cli/call.h"
#include "engine/workspace/trace_text.h"

namespace querent::cli {

Command historyCommand();
Command tracesCommand();
Command feedbackCommand();
Command verifyCommand();
Command verifiedCommand();
Command forgetCommand();
Command collectorsCommand();

/// A workspace whose traces a process of their own sends on, so that no command waits for a collector.
class CommandWorkspace : public Workspace {
public:
    CommandWorkspace() : Workspace(Forwarding::LeftToCaller) {}
    Q_DISABLE_COPY_MOVE(CommandWorkspace)
    ~CommandWorkspace();
};

/// Prints the line on success, and the error otherwise.
ExitStatus conclude(const Status& status, const QString& done);
/// The same for work that gives a number, which takes the place of %1.
ExitStatus conclude(const Result<int>& count, const QString& done);

/// A table, or with --json a line each.
ExitStatus printTraces(const Call& call, const Result<std::vector<TraceSummary>>& traces);
QString sectionsText(const TraceSections& sections);
QString stepsText(const Trace& trace, sql::Dialect dialect);

} // namespace querent::cli
