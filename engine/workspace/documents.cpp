#include "engine/workspace/documents.h"

#include "engine/core/tr.h"
#include "engine/workspace/store/database.h"

namespace querent {
namespace {

Document readListed(store::Row& row)
{
    return {.name = row.text(),
            .summary = row.bytes(),
            .version = static_cast<int>(row.integer()),
            .savedAt = row.time()};
}

Document readWhole(store::Row& row)
{
    Document document = readListed(row);
    document.body = row.bytes();
    document.sourceKeys = row.list();
    document.pinnedTraces = row.list();
    return document;
}

Result<std::optional<Document>> findDocument(store::Connection& db, const Shelf& shelf, const QString& name)
{
    auto document = db.one("SELECT name, summary, version, saved_at, body, sources, pins FROM documents "
                           "WHERE kind = ? AND scope = ? AND name = ?",
                           {shelf.kind, shelf.scope, name}, readWhole);
    if (document && document->version > shelf.version)
        return Error{Tr::tr("“%1” was saved by a newer Querent, and was left as it is.").arg(name)};
    return document;
}

Error noDocument(const QString& name)
{
    return {Tr::tr("Nothing is saved as “%1”.").arg(name)};
}

} // namespace

Status saveDocument(Workspace& workspace, const Shelf& shelf, const Document& document)
{
    return changeDocument(workspace, shelf, document.name, [&](Document& stored) {
        stored = document;
        return Done();
    });
}

Result<Document> loadDocument(Workspace& workspace, const Shelf& shelf, const QString& name)
{
    return workspace.database().read<Document>([&](store::Connection& db) -> Result<Document> {
        auto found = findDocument(db, shelf, name);
        if (!found || !*found)
            return found ? noDocument(name) : found.error();
        return std::move(**found);
    });
}

Status changeDocument(Workspace& workspace, const Shelf& shelf, const QString& name,
                      const std::function<Status(Document&)>& change)
{
    return workspace.database().write([&](store::Connection& db) -> Status {
        const auto found = findDocument(db, shelf, name);
        if (!found)
            return found.error();
        Document document = found->value_or(Document{.name = name});
        if (const Status changed = change(document); !changed)
            return changed;
        db.run("REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {shelf.kind, shelf.scope, name, shelf.version, store::stampNow(), document.summary,
                store::packed(document.sourceKeys), store::packed(document.pinnedTraces), document.body});
        return Done();
    });
}

Result<std::vector<Document>> listDocuments(Workspace& workspace, const Shelf& shelf)
{
    return workspace.database().all("SELECT name, summary, version, saved_at FROM documents "
                                    "WHERE kind = ? AND scope = ? ORDER BY saved_at DESC",
                                    {shelf.kind, shelf.scope}, readListed);
}

Status removeDocument(Workspace& workspace, const Shelf& shelf, const QString& name)
{
    const Result<int> removed = workspace.database().change(
        "DELETE FROM documents WHERE kind = ? AND scope = ? AND name = ?", {shelf.kind, shelf.scope, name});
    if (!removed || *removed == 0)
        return removed ? noDocument(name) : removed.error();
    return Done();
}

} // namespace querent
