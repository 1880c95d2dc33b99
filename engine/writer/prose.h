#pragma once

#include "engine/answer/summary.h"
#include "engine/models/model.h"
#include "engine/writer/privacy_filter.h"

namespace querent::writer {

/// Asks for a summary in better words. `rows` is the part of the result that the model may see.
ModelRequest rewordingRequest(const QString& question, const Summary& ours, const SharedRows& rows);

/// The model's summary, if it has the form of one and says nothing that the result does not.
Result<Summary> readRewording(const QString& reply, const QString& question, const Summary& ours,
                              const ResultView& view);

} // namespace querent::writer
