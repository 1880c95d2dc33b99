#pragma once

#include "engine/models/download.h"

namespace querent {

/// An openly licensed model that Querent can download. It is named "local:name".
struct OfferedModel {
    QString name;
    QString title;
    QString description;
    QString licence;
    HubFile file;
    bool callsTools = false;
};

/// Smallest first. The first is the default.
const std::vector<OfferedModel>& offeredModels();

/// Takes the name with or without "local:".
Result<const OfferedModel*> offeredModelNamed(const QString& name);

} // namespace querent
