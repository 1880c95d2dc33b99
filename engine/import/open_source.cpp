#include "engine/import/open_source.h"

#include "engine/core/tr.h"
#include "engine/import/importer.h"
#include "engine/import/limits.h"
#include "engine/import/store/cache.h"
#include "engine/sources/server/server_source.h"
#include "engine/sources/sqlite/sqlite_source.h"

#include <QFileInfo>

namespace querent {
namespace files {
namespace {

bool isLoneDatabase(const QStringList& files)
{
    const Result<FileKind> kind = kindOfFile(files.first(), files.first());
    return files.size() == 1 && kind && *kind == FileKind::Sqlite;
}

/// Smaller files are read as quickly as their cache would be.
bool isWorthCaching(const QStringList& files)
{
    std::int64_t size = 0;
    for (const QString& file : files)
        size += QFileInfo(file).size();
    return size >= limits::megabyte;
}

PendingDatabase startDatabase(bool forSmallTables)
{
    // What does not fit is spilled to disk.
    duck::Database::Options options{{"memory_limit", "1200MB"}};
    // On small tables, sharing out a query's work costs more than it saves.
    if (forSmallTables)
        options["threads"] = "1";
    return std::async(std::launch::async, [options] { return duck::Database::open({}, options); });
}

Result<OpenedSource> importFiles(const QStringList& files, const QByteArray& fingerprint, const Job& job)
{
    const std::optional<CacheEntry> entry =
        isWorthCaching(files) ? std::optional(CacheEntry(files, fingerprint)) : std::nullopt;
    const PendingDatabase database = startDatabase(!entry);
    std::optional<Manifest> cached = entry ? entry->read() : std::nullopt;
    Result<Manifest> read = cached ? std::move(*cached) : Importer(database).importAll(files, job);
    if (!read)
        return read.error();
    const auto manifest = std::make_shared<const Manifest>(std::move(*read));
    std::function<void()> save;
    if (entry && !cached && currentFingerprint(files) == fingerprint)
        save = [entry, manifest] { entry->write(*manifest); };
    return OpenedSource{.source = storedSource(manifest, database, save),
                        .receipts = manifest->receipts,
                        .fingerprint = fingerprint,
                        .origins = files,
                        .imported = manifest};
}

Result<OpenedSource> openUrl(const QStringList& paths, const Progress& progress, const std::stop_token& stop)
{
    if (paths.size() > 1)
        return Error{Tr::tr("A database server must be opened by itself, not with other sources.")};
    const auto address = ServerAddress::fromUrl(paths.first());
    if (!address)
        return address.error();
    if (progress)
        progress(Tr::tr("Connecting to %1").arg(sourceTitle(paths.first())), 0);
    const auto server = openServer(*address, stop);
    if (!server)
        return server.error();
    const QByteArray identity = address->url().toUtf8();
    return OpenedSource{
        server->source, {}, identity + ' ' + server->stamp, identity, {withoutPassword(paths.first())}};
}

} // namespace
} // namespace files

bool isOutdated(const OpenedSource& opened, const QStringList& paths, const std::stop_token& stop)
{
    return opened.source->hasChanged(stop)
           || (!isServerUrl(paths.value(0)) && currentFingerprint(paths) != opened.fingerprint);
}

Result<OpenedSource> openSource(const QStringList& paths, const Progress& progress,
                                const std::stop_token& stop)
{
    if (std::ranges::any_of(paths, isServerUrl))
        return files::openUrl(paths, progress, stop);
    const Result<QStringList> found = files::listFiles(paths);
    if (!found)
        return found.error();
    const QByteArray fingerprint = currentFingerprint(*found);
    if (!files::isLoneDatabase(*found))
        return files::importFiles(*found, fingerprint, {progress, stop});
    const auto source = openSqlite(found->first());
    if (!source)
        return source.error();
    return OpenedSource{.source = *source, .fingerprint = fingerprint, .origins = *found};
}

} // namespace querent
