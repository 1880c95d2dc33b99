#pragma once

#include <QString>

namespace querent::store {

/// The text with "***" for each password in a URL, and for each key, token or password of the environment.
QString withoutSecrets(QString text);

} // namespace querent::store
