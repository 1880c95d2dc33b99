#pragma once

#include <QString>

namespace querent {

/// A library or program that is loaded on first use. An installed Querent has its own copy in lib/querent,
/// wherever that was unpacked; any other uses the file that the build found.
QString bundledFile(const QString& foundByBuild);

} // namespace querent
