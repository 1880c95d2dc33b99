#include "engine/workspace/saved_queries.h"

#include "engine/core/tr.h"
#include "engine/workspace/store/trace_rows.h"

namespace querent {

Result<std::vector<SavedQuery>> savedQueries(Workspace& workspace, const QStringList& paths)
{
    return workspace.database().all("SELECT name, sql FROM queries WHERE source = ? ORDER BY name",
                                    {sourceKey(paths)}, [](store::Row& row) {
                                        return SavedQuery{row.text(), row.text()};
                                    });
}

Status saveQuery(Workspace& workspace, const QStringList& paths, const SavedQuery& query)
{
    if (query.name.trimmed().isEmpty() || query.sql.trimmed().isEmpty())
        return Error{Tr::tr("A saved query needs a name and some SQL.")};
    const KnownSource source = store::describeSource(paths);
    return workspace.database().write([&](store::Connection& db) {
        putSource(db, source);
        db.run("REPLACE INTO queries VALUES (?, ?, ?)", {source.key, query.name, query.sql});
        return Done();
    });
}

Status removeQuery(Workspace& workspace, const QStringList& paths, const QString& name)
{
    const Result<int> removed = workspace.database().change(
        "DELETE FROM queries WHERE source = ? AND name = ?", {sourceKey(paths), name});
    return removed ? Status(Done()) : removed.error();
}

} // namespace querent
