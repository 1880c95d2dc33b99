#include "engine/import/open_source.h"

#include "engine/import/importer.h"
#include "engine/sources/duckdb/duckdb_source.h"
#include "engine/sources/sqlite/sqlite_source.h"

namespace querent {

Result<OpenedSource> openSource(const QStringList& paths, const Progress& progress,
                                const std::stop_token& stop)
{
    const Result<QStringList> found = files::listFiles(paths);
    if (!found)
        return found.error();
    OpenedSource opened{.fingerprint = currentFingerprint(paths)};
    if (const Result<files::FileKind> kind = files::kindOfFile(found->first());
        found->size() == 1 && kind && *kind == files::FileKind::Sqlite) {
        const auto source = openSqlite(found->first());
        if (!source)
            return source.error();
        opened.source = *source;
        return opened;
    }
    const Result<duck::Database> database = duck::Database::open();
    if (!database)
        return database.error();
    const Result<files::ImportedTables> tables =
        files::Importer(*database).importAll(*found, {progress, stop});
    if (!tables)
        return tables.error();
    std::vector<TableSchema> schemas;
    for (const files::ImportedTable& table : *tables) {
        schemas.push_back(table.schema);
        opened.receipts.push_back(table.receipt);
    }
    const auto source = duck::lockedSource(*database, schemas);
    if (!source)
        return source.error();
    opened.source = *source;
    return opened;
}

} // namespace querent
