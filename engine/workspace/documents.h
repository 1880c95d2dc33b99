#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

/// Where documents of one kind are kept. Their owner defines the format: `Shelf{"board", 1}`.
struct Shelf {
    QString kind;
    /// Written with each document. One of a later version is neither read nor replaced.
    int version = 1;
    /// Where a name means something only for one source, its sourceKey(). Otherwise empty.
    QString scope;
};

/// Something of the user's that a later layer defines, such as a board or an evaluation run. It never
/// expires.
struct Document {
    /// Unique on its shelf.
    QString name;
    /// The little that a list needs.
    QByteArray summary;
    QByteArray body;
    /// The sourceKey() of each source that it was made from. Forgetting any of them deletes it.
    QStringList sourceKeys;
    /// Traces that are kept for as long as it is.
    QStringList pinnedTraces;
    /// These two are filled in by the workspace.
    int version = 0;
    QDateTime savedAt;
};

/// Adds it, or replaces the one of its name.
Status saveDocument(Workspace& workspace, const Shelf& shelf, const Document& document);
Result<Document> loadDocument(Workspace& workspace, const Shelf& shelf, const QString& name);

/// Loads, changes and saves with no other process in between. If there is none of that name, `change` gets
/// one with an empty body. It must be quick and must not use the workspace.
Status changeDocument(Workspace& workspace, const Shelf& shelf, const QString& name,
                      const std::function<Status(Document&)>& change);

/// The last saved first, with only their names, summaries, versions and times.
Result<std::vector<Document>> listDocuments(Workspace& workspace, const Shelf& shelf);
Status removeDocument(Workspace& workspace, const Shelf& shelf, const QString& name);

} // namespace querent
