#pragma once

#include <QString>

namespace querent::cli {

/// A line of standard input. A terminal gets the prompt and does not show what is typed; Ctrl-C gives
/// nothing.
QString readSecretLine(const QString& prompt);

} // namespace querent::cli
