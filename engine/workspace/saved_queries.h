#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

struct SavedQuery {
    QString name;
    QString sql;

    bool operator==(const SavedQuery&) const = default;
};

/// In order of name. `paths` are those of the dataset.
Result<std::vector<SavedQuery>> savedQueries(Workspace& workspace, const QStringList& paths);

/// Adds it, or replaces the one of its name.
Status saveQuery(Workspace& workspace, const QStringList& paths, const SavedQuery& query);
Status removeQuery(Workspace& workspace, const QStringList& paths, const QString& name);

} // namespace querent
