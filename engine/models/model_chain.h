#pragma once

#include "engine/models/model.h"
#include "engine/models/model_settings.h"

namespace querent {

enum class ModelJob { Sql, Prose };

/// A model and then its fallbacks, in the order to try them. It is deliberately not a Model itself: what may
/// be sent depends on who receives it, so each needs a prompt of its own.
using ModelChain = std::vector<std::shared_ptr<const Model>>;

/// The models for a job; empty where there is none. `choice` is the value of --model: "none", or names with
/// commas between, to which nothing is added. An empty one stands for the stored settings. Nothing is
/// started or sent, and the keychain is not read.
Result<ModelChain> modelsFor(const QString& choice, ModelJob job);

/// The names in the stored chain for a job, with the defaults filled in. No model's file is opened.
QStringList storedModelNames(const ModelSettings& settings, ModelJob job);

/// Stores the choice for a job: "none", "auto" for the default, or a name. For SQL, fallbacks may follow it,
/// with commas between; they replace those stored, and serve both jobs.
Status chooseModels(const QString& choice, ModelJob job);

/// Whether the next model of a chain should be tried after this failure.
inline bool callsForFallback(const ModelFailure& failure)
{
    return failure.kind != ModelFailure::Kind::Cancelled;
}

} // namespace querent
