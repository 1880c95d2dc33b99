#pragma once

#include <QString>

namespace querent {

/// Where the user's own work is kept: corrections, glossaries and settings. The folder is made if need be.
QString dataFolder(const QString& name);

/// Where things that can be made again are kept. The folder is made if need be.
QString cacheFolder(const QString& name);

} // namespace querent
