#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

/// Where new traces are sent. An empty URL is off, which is the default.
struct Collectors {
    /// Such as http://localhost:4318.
    QString otlpUrl;
    /// Such as http://localhost:5173/api.
    QString opikUrl;
    /// Needed by Opik's cloud only.
    QString opikWorkspace;
    QString opikProject = "Querent";
};

struct CollectorState {
    Collectors collectors;
    /// Deliveries that are still to be made.
    int waiting = 0;
    /// Why the last one failed; empty if it did not.
    QString problem;
};

Result<CollectorState> collectorState(Workspace& workspace);

/// What waited for a collector that is switched off is not sent.
Status setCollectors(Workspace& workspace, const Collectors& collectors);

/// Keeps Opik's key in the system's keychain. OPIK_API_KEY comes before it.
Status storeOpikKey(const QString& key);

/// Sends all that waits, through the privacy filter, and gives the number of deliveries. What cannot be
/// delivered waits on. One process sends at a time.
Result<int> sendWaitingTraces(Workspace& workspace, const std::stop_token& stop = {});

} // namespace querent
