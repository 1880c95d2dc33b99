#pragma once

#include "engine/import/packed/bytes.h"

#include <QStringList>
#include <QTemporaryFile>

#include <functional>
#include <optional>

/// The files of the caches of tables and of catalogs. Each appears whole, by renaming, and never changes, so
/// any number of processes can read it. None is synced to disk: what a power cut spoils, checksums find.
namespace querent::files {

/// The same in every process of one build.
std::uint64_t checksumOf(std::string_view bytes);

/// What CacheDraft::writeSealed() was given; nothing where it has changed.
std::optional<std::string_view> unsealed(std::string_view bytes);

/// A file in the making. A failure costs only the next opening's time, so it is not reported.
class CacheDraft {
public:
    /// The origins are the files or the server that it is made from.
    explicit CacheDraft(const QStringList& origins);

    void write(QByteArrayView bytes);
    /// Behind their checksum.
    void writeSealed(QByteArrayView bytes);
    /// Files whose names are the same up to a hyphen are older copies, and go, as do the least lately used
    /// beyond the limit.
    void publish(const QString& path, std::int64_t mostBytesInFolder);

private:
    QTemporaryFile m_file;
    bool m_whole;
};

/// What was written to it; empty where there is no such file.
Bytes readCacheFile(const QString& path);

/// Removes what was made from a file or a server that the test accepts, and what does not say its origin.
void forgetCaches(const std::function<bool(const QString& pathOrUrl)>& isForgotten);

} // namespace querent::files
