#pragma once

#include <QVariant>

/// The window's own settings. A file from a newer Querent is neither read nor changed.
namespace querent {

QVariant preference(const char* key, const QVariant& unset = {});
void setPreference(const char* key, const QVariant& value);

} // namespace querent
