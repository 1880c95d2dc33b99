#pragma once

#include "engine/import/open_source.h"
#include "engine/import/store/manifest.h"
#include "engine/sources/duckdb/database.h"

namespace querent::files {

/// One database file for each set of files that was opened. It appears whole, by renaming, and never
/// changes, so any number of processes can read it.
class CacheEntry {
public:
    CacheEntry(const QStringList& files, const QByteArray& fingerprint);

    /// Nothing if it is not there, or is damaged.
    std::optional<OpenedSource> open() const;

    /// A source over a database in memory, which writes this entry once it is idle or closed.
    Result<std::shared_ptr<const Source>> fillFrom(const duck::Database& database,
                                                   const Manifest& manifest) const;

private:
    QString m_path;
    QByteArray m_fingerprint;
};

} // namespace querent::files
