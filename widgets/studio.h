#pragma once

#include "engine/pipeline/ask.h"

namespace querent {

/// Shows the window on these sources, or on the shop sample, until it is closed or stopped. Needs a
/// QApplication.
void runStudio(const QStringList& paths, const AskOptions& options, const std::stop_token& stop);

} // namespace querent
