#include "engine/import/store/cache.h"

#include "engine/core/home.h"
#include "engine/import/limits.h"
#include "engine/sources/duckdb/duckdb_source.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <thread>

namespace querent::files {
namespace {

// No table's name holds a colon.
constexpr auto entryAlias = R"("cache:")";
constexpr auto manifestTable = R"("manifest:")";

std::int64_t cacheLimit()
{
    constexpr int defaultMegabytes = 4096;
    bool given = false;
    const int megabytes = qEnvironmentVariableIntValue("QUERENT_CACHE_MB", &given);
    return (given ? megabytes : defaultMegabytes) * limits::megabyte;
}

/// Removes older copies of an entry, the least lately used beyond the limit, and what killed processes left.
void trimCache(const QFileInfo& newest)
{
    const QString files = newest.fileName().section('-', 0, 0);
    std::int64_t total = 0;
    for (const QFileInfo& entry : newest.dir().entryInfoList({"*.duckdb"}, QDir::Files, QDir::Time)) {
        const bool outdated = entry.fileName().startsWith(files) && entry != newest;
        if (outdated || total + entry.size() > cacheLimit())
            QFile::remove(entry.filePath());
        else
            total += entry.size();
    }
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo& leftover :
         QDir(cacheFolder("scratch")).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        // A folder may be that of a studio that has been open for days.
        if (leftover.lastModified() < now.addDays(leftover.isDir() ? -14 : -1))
            leftover.isDir() ? QDir(leftover.filePath()).removeRecursively()
                             : QFile::remove(leftover.filePath());
    }
}

/// Answers from memory. Copying to disk would slow the first answers, so it waits for a pause.
class CachingSource final : public Source {
public:
    CachingSource(std::shared_ptr<const Source> source, std::function<void()> save)
        : m_source(std::move(source)),
          m_saver([this, save = std::move(save)](const std::stop_token& closing) {
              waitForPause(closing);
              save();
          })
    {
    }

    sql::Dialect dialect() const override { return m_source->dialect(); }
    const std::vector<TableSchema>& tables() const override { return m_source->tables(); }
    sql::Verdict check(const QString& sql) const override { return m_source->check(sql); }
    std::optional<sql::Select> parse(const QString& sql) const override { return m_source->parse(sql); }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        ++m_started;
        const auto count = qScopeGuard([this] { ++m_finished; });
        return m_source->fetch(sql, rows, stop);
    }

private:
    void waitForPause(const std::stop_token& closing) const
    {
        constexpr std::chrono::milliseconds pause(500);
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (int finished = -1; finished != m_started && !closing.stop_requested();) {
            finished = m_finished;
            std::condition_variable_any().wait_for(lock, closing, pause, [] { return false; });
        }
    }

    std::shared_ptr<const Source> m_source;
    mutable std::atomic<int> m_started = 0;
    mutable std::atomic<int> m_finished = 0;
    std::jthread m_saver;
};

/// A failure costs only the next opening's time, so it is not reported.
void saveEntry(duck::Connection connection, const Manifest& manifest, const QString& draft,
               const QString& path)
{
    const QString script = QString("COPY FROM DATABASE memory TO %1; CREATE TABLE %1.%2 AS SELECT "
                                   "from_hex('%3'); CHECKPOINT %1; DETACH %1")
                               .arg(entryAlias, manifestTable, manifest.toBytes().toHex());
    std::error_code failure;
    if (connection.execute(script))
        std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(path).filesystemFilePath(),
                                failure);
    QFile::remove(draft);
    QFile::remove(draft + ".wal");
    trimCache(QFileInfo(path));
}

} // namespace

CacheEntry::CacheEntry(const QStringList& files, const QByteArray& fingerprint) : m_fingerprint(fingerprint)
{
    const QByteArray key =
        QCryptographicHash::hash(files.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
    m_path = cacheFolder("tables") + '/' + key + '-' + fingerprint + ".duckdb";
}

std::optional<OpenedSource> CacheEntry::open() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    // Marks it as lately used. The file is closed before DuckDB locks it, for closing would undo the lock.
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    file.close();

    const Result<duck::Database> database = duck::Database::open(m_path, {{"access_mode", "READ_ONLY"}});
    Result<duck::Connection> connection = database ? database->connect() : database.error();
    const Result<ResultTable> stored =
        connection ? connection->query(QString("FROM ") + manifestTable) : connection.error();
    const auto* bytes =
        stored && stored->rowCount() == 1 ? std::get_if<QByteArray>(&stored->at(0, 0)) : nullptr;
    const std::optional<Manifest> manifest = bytes ? Manifest::fromBytes(*bytes) : std::nullopt;
    if (!manifest)
        return std::nullopt;
    const Result<std::shared_ptr<const Source>> source = duck::lockedSource(*database, manifest->tables);
    return source ? std::optional(OpenedSource{*source, manifest->receipts, m_fingerprint}) : std::nullopt;
}

Result<std::shared_ptr<const Source>> CacheEntry::fillFrom(const duck::Database& database,
                                                           const Manifest& manifest) const
{
    // A locked database can attach nothing, so the draft is attached first.
    const QString draft =
        cacheFolder("scratch") + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".duckdb";
    Result<duck::Connection> connection = database.connect();
    // DuckDB's newest format is the quickest to write, and no older program reads the entry.
    const QString attach =
        "ATTACH " + sql::quoteText(draft) + " AS " + entryAlias + " (STORAGE_VERSION 'latest')";
    const bool attached = connection && cacheLimit() > 0 && connection->execute(attach);
    Result<std::shared_ptr<const Source>> source = duck::lockedSource(database, manifest.tables);
    if (!source || !attached)
        return source;
    const auto save = [connection = *connection, manifest, draft, path = m_path] {
        saveEntry(connection, manifest, draft, path);
    };
    return std::shared_ptr<const Source>(std::make_shared<CachingSource>(*source, save));
}

} // namespace querent::files
