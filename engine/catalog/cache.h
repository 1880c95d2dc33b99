#pragma once

#include "engine/catalog/catalog.h"
#include "engine/catalog/index_data.h"
#include "engine/catalog/server_study.h"

namespace querent::catalog {

/// The file for a catalog built from this data with this glossary's joins.
QString cachePath(const QByteArray& fingerprint, const Glossary& glossary);

/// Empty where the file is missing or damaged. The dialect and the glossary are not kept.
std::optional<Catalog> readCached(const QString& path);

/// A failure only costs the next start some time. The oldest files go when the cache grows too large.
void writeCached(const QString& path, const QStringList& origins, const Catalog& catalog,
                 const std::shared_ptr<IndexBlocks>& values);

/// What was read of a server's tables, so that only those that have changed are read again.
std::vector<Sighting> readSightings(const QString& path);
void writeSightings(const QString& path, const QStringList& origins, const std::vector<Sighting>& sightings);

} // namespace querent::catalog
