#pragma once

#include <QString>

namespace querent::writer {

/// The text of a file in resources/prompts.
QString promptFile(const QString& name);

} // namespace querent::writer
