#pragma once

namespace querent {

/// Installs the user's language over English, whose catalog holds the plurals. Needs a QCoreApplication.
void installTranslation();

} // namespace querent
