#include "engine/workspace/sql_draft.h"

#include "engine/workspace/documents.h"
#include "engine/workspace/known_sources.h"

namespace querent {
namespace {

Shelf draftShelf()
{
    return {"sql draft"};
}

} // namespace

QString loadSqlDraft(Workspace& workspace, const QStringList& paths)
{
    const Result<Document> draft = loadDocument(workspace, draftShelf(), sourceKey(paths));
    return draft ? QString::fromUtf8(draft->body) : QString();
}

Status saveSqlDraft(Workspace& workspace, const QStringList& paths, const QString& sql)
{
    // Only a source that is known can be forgotten, and nothing may have been asked of this one yet.
    const Status known = rememberSource(workspace, paths);
    const QString key = sourceKey(paths);
    const Document draft{.name = key, .body = sql.toUtf8(), .sourceKeys = {key}};
    return known ? saveDocument(workspace, draftShelf(), draft) : known;
}

} // namespace querent
