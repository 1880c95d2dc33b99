#pragma once

#include "engine/workspace/traces.h"

namespace querent {

/// Writes the traces that match, however many, with their feedback and verified answers, for a reviewer who
/// lacks the data. They pass the privacy filter. A failure leaves an earlier file whole. Gives their number.
Result<int> exportTraces(Workspace& workspace, TraceFilter filter, const QString& file,
                         const std::stop_token& stop = {});

struct ImportCount {
    int added = 0;
    /// Traces that were here already, and took newer feedback from the file.
    int updated = 0;
};

QString importText(const ImportCount& count);

/// A file with a bad line adds nothing. Its verified answers are shown, but never used to answer.
Result<ImportCount> importTraces(Workspace& workspace, const QString& file, const std::stop_token& stop = {});

} // namespace querent
