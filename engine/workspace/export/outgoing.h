#pragma once

#include "engine/workspace/experiments.h"
#include "engine/workspace/traces.h"
#include "engine/writer/privacy_filter.h"

#include <map>

namespace querent::outgoing {

/// The one way by which stored traces leave the workspace: each through its source's privacy filter.
class Gate {
public:
    explicit Gate(Workspace& workspace) : m_workspace(workspace) {}

    Result<StoredTrace> load(const QString& traceId);
    /// For other SQL about a trace that was loaded.
    QString sql(const QString& sql, const StoredTrace& trace) const;

private:
    Result<const PrivacyFilter*> filterOf(const QString& sourceKey);

    Workspace& m_workspace;
    std::map<QString, PrivacyFilter> m_filters;
};

/// SQL that a reviewer wrote about this trace, with its values in the place of their stand-ins.
QString withValuesBack(const QString& sql, StoredTrace original);

/// A trace that has passed the gate, and the case that it answered if it is from an evaluation.
struct Parcel : ExperimentCase {
    StoredTrace trace;
    QString experiment;
};

using Parcels = std::vector<Parcel>;

constexpr int parcelsPerRequest = 50;

} // namespace querent::outgoing
