#pragma once

#include "engine/core/result.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace querent {

/// The user's stored choice of models. It never holds a key.
struct ModelSettings {
    struct Connection {
        /// Empty for the service's usual one.
        QString address;
        /// So that the keychain, which may ask to be unlocked, is opened only when it has something.
        bool keyInKeychain = false;
    };

    /// A model's name or "none". Empty stands for the local model if there is one, and otherwise none.
    QString sqlModel;
    /// A model's name or "none". Empty stands for the model that writes SQL.
    QString proseModel;
    QStringList fallbacks;
    /// By the service's key.
    QMap<QString, Connection> connections;
};

Result<ModelSettings> loadModelSettings();

/// Reads, changes and writes under a lock, so that no other process's change is lost.
Status changeModelSettings(const std::function<void(ModelSettings&)>& change);

} // namespace querent
