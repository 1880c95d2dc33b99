#pragma once

#include "engine/workspace/collectors.h"
#include "engine/workspace/export/endpoint.h"
#include "engine/workspace/export/outgoing.h"

namespace querent::outgoing {

/// Opik's REST interface. Ids are derived from what they name, so sending anything again replaces it.
class Opik {
public:
    static constexpr auto secretName = "collector/opik";

    Opik(const Collectors& collectors, std::stop_token stop);

    /// With their spans, their scores and their ratings.
    Delivery sendTraces(const Parcels& parcels) const;

    /// Gives the run's id.
    Result<QString> startExperiment(const Experiment& experiment) const;
    /// Adds cases to the data set, and their traces, which must have been sent, to the run.
    Delivery addCases(const QString& dataSet, const QString& runId, const Parcels& parcels) const;

private:
    Delivery sendScores(const Parcels& parcels) const;

    Endpoint m_endpoint;
    QString m_project;
    std::stop_token m_stop;
};

} // namespace querent::outgoing
