#pragma once

#include "engine/planner/planner.h"

namespace querent {

/// What the planner would make of a question after an earlier plan, with nothing run. Empty unless it would
/// answer.
inline std::optional<Planned> planAhead(const Planner& planner, const QString& question,
                                        const PlanHandle& previous, QDate today)
{
    const LinkedQuestion parsed = planner.parse(question, today);
    if (parsed.intent != LinkedQuestion::Intent::Query)
        return std::nullopt;
    PlanOutcome outcome = planner.plan(planner.linkValues(parsed), previous);
    auto* planned = std::get_if<Planned>(&outcome);
    return planned ? std::optional(std::move(*planned)) : std::nullopt;
}

} // namespace querent
