#pragma once

#include "engine/eval/run.h"

class QWidget;

namespace querent {

/// A run's verdict beside a gauge for each metric, over its other figures.
QWidget* scorePanel(const eval::Run& run);

} // namespace querent
