#pragma once

namespace querent {

/// Installs the default locale's language, in place of any other, over English, whose catalog holds the
/// plurals. Needs a QCoreApplication.
void installTranslation();

} // namespace querent
