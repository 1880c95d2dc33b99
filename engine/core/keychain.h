#pragma once

#include "engine/core/result.h"

#include <stop_token>

/// Secrets in the system's keychain, under names such as "model/openai". Where there is no keychain they are
/// not stored at all. A call can wait for the user to unlock it, so make none on the UI thread.
namespace querent {

/// Empty where none is stored.
Result<QString> readSecret(const QString& name, const std::stop_token& stop = {});
Status storeSecret(const QString& name, const QString& secret, const std::stop_token& stop = {});
/// Succeeds where none was stored.
Status forgetSecret(const QString& name, const std::stop_token& stop = {});

} // namespace querent
