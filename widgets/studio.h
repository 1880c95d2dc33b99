#pragma once

#include "engine/pipeline/ask.h"

namespace querent {

/// Shows the window on these sources, or on the shop sample, until it is closed. Needs a QApplication.
int runStudio(const QStringList& paths, const AskOptions& options);

} // namespace querent
