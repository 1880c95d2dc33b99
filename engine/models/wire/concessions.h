#pragma once

#include "engine/models/model.h"

#include <set>

namespace querent::models {

/// A way of asking for less. Models of one service differ in what they take, no list says how, and new ones
/// appear monthly, so a request that is rejected for one of these is made again without it.
enum class Concession {
    NoSampling,
    NoTokenLimit,
    NoUsageInStream,
    NoReasoning,
    NoSchema,
    NoJsonMode,
    NoStreaming,
    NoTools
};

using Concessions = std::set<Concession>;

/// Those that a service's complaint points to, the mildest first.
std::vector<Concession> concessionsFor(const QString& complaint);

/// The chat with its tool calls and their results as plain text, for a request that offers no tools.
Chat withoutToolTurns(const Chat& chat);

} // namespace querent::models
