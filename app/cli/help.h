#pragma once

#include "app/cli/call.h"

namespace querent::cli {

QString helpText(const std::vector<Command>& commands);
QString helpText(const Command& command);

/// A command that only prints the text.
Command printing(const QString& text);

} // namespace querent::cli
