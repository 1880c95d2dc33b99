#pragma once

#include "engine/core/result.h"

#include <QStringList>

#include <vector>

namespace querent {

struct ColumnName {
    QString table;
    QString column;

    bool operator==(const ColumnName&) const = default;
};

/// What the user lets models and other programs learn about some sources.
struct Privacy {
    /// Cell values may leave this computer.
    bool shareValues = false;
    /// No model learns of these, not even a local one.
    std::vector<ColumnName> hidden;

    bool operator==(const Privacy&) const = default;
};

/// Each source keeps its own choices, whatever it is opened with. Values are shared only if every one of
/// them says so, and a column is hidden if any does. Send nothing if this fails.
Result<Privacy> readPrivacy(const QStringList& sourcePaths);
Status savePrivacy(const QStringList& sourcePaths, const Privacy& privacy);

} // namespace querent
