#include "engine/import/store/cache_files.h"

#include "engine/core/home.h"

#include <QDateTime>
#include <QDir>
#include <QtEndian>

#include <filesystem>

namespace querent::files {
namespace {

/// The first line goes on with the origins.
constexpr QByteArrayView cacheMark = "Querent cache 1";

/// Nothing for a file that is not of this format.
std::optional<QStringList> readOrigins(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly) || file.read(cacheMark.size()) != cacheMark)
        return std::nullopt;
    QStringList origins;
    for (const QByteArray& origin : file.readLine().trimmed().split(' '))
        origins << QString::fromUtf8(QByteArray::fromPercentEncoding(origin));
    return origins;
}

void trimFolder(const QFileInfo& newest, std::int64_t mostBytes)
{
    constexpr int mostFiles = 500;
    const QString subject = newest.fileName().section('-', 0, 0);
    std::int64_t total = 0;
    for (int kept = 0; const QFileInfo& entry : newest.dir().entryInfoList(QDir::Files, QDir::Time)) {
        const bool outdated = entry.fileName().startsWith(subject) && entry != newest;
        if (outdated || total + entry.size() > mostBytes || ++kept > mostFiles)
            QFile::remove(entry.filePath());
        else
            total += entry.size();
    }
}

/// What killed processes left.
void sweepScratch()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo& leftover :
         QDir(cacheFolder("scratch")).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        // A folder may be that of a studio that has been open for days.
        if (leftover.lastModified() < now.addDays(leftover.isDir() ? -14 : -1))
            leftover.isDir() ? QDir(leftover.filePath()).removeRecursively()
                             : QFile::remove(leftover.filePath());
    }
}

} // namespace

std::uint64_t checksumOf(std::string_view bytes)
{
    return std::hash<std::string_view>()(bytes);
}

std::optional<std::string_view> unsealed(std::string_view bytes)
{
    if (bytes.size() < sizeof(std::uint64_t))
        return std::nullopt;
    const std::string_view rest = bytes.substr(sizeof(std::uint64_t));
    return qFromUnaligned<std::uint64_t>(bytes.data()) == checksumOf(rest) ? std::optional(rest)
                                                                           : std::nullopt;
}

CacheDraft::CacheDraft(const QStringList& origins)
    : m_file(cacheFolder("scratch") + "/draft"), m_whole(m_file.open())
{
    write(cacheMark);
    for (const QString& origin : origins)
        write(QByteArray(' ' + origin.toUtf8().toPercentEncoding("/")));
    write("\n");
}

void CacheDraft::write(QByteArrayView bytes)
{
    m_whole = m_whole && m_file.write(bytes.data(), bytes.size()) == bytes.size();
}

void CacheDraft::writeSealed(QByteArrayView bytes)
{
    const std::uint64_t checksum = checksumOf({bytes.begin(), bytes.end()});
    write({reinterpret_cast<const char*>(&checksum), sizeof checksum});
    write(bytes);
}

void CacheDraft::publish(const QString& path, std::int64_t mostBytesInFolder)
{
    write(QByteArray(Bytes::slack, '\0'));
    // Unlike Qt's, this renaming replaces a file that is there.
    if (std::error_code failure; m_whole && m_file.flush())
        std::filesystem::rename(QFileInfo(m_file).filesystemFilePath(), QFileInfo(path).filesystemFilePath(),
                                failure);
    trimFolder(QFileInfo(path), mostBytesInFolder);
    sweepScratch();
}

Bytes readCacheFile(const QString& path)
{
    const auto file = std::make_shared<QFile>(path);
    if (!readOrigins(*file) || std::cmp_less_equal(file->bytesAvailable(), Bytes::slack))
        return {};
    // Marks it as lately used.
    file->setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    const qint64 size = file->bytesAvailable();
    const auto* mapped = reinterpret_cast<const char*>(file->map(file->pos(), size));
    return mapped ? Bytes(file, {mapped, size - Bytes::slack}) : Bytes();
}

void forgetCaches(const std::function<bool(const QString&)>& isForgotten)
{
    for (const char* cache : {"tables", "catalogs"}) {
        for (const QFileInfo& entry : QDir(cacheFolder(cache)).entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            if (const std::optional<QStringList> origins = readOrigins(file);
                !origins || std::ranges::any_of(*origins, isForgotten))
                file.remove();
        }
    }
}

} // namespace querent::files
