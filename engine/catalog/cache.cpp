#include "engine/catalog/cache.h"

#include "engine/catalog/name.h"
#include "engine/core/archive.h"
#include "engine/core/home.h"
#include "engine/core/overloaded.h"
#include "engine/import/store/cache_files.h"

#include <QCryptographicHash>

namespace querent::catalog {
namespace {

/// Raise this whenever the layout, or the way a catalog is worked out, changes.
constexpr int formatVersion = 10;
constexpr std::int64_t mostCacheBytes = 512LL << 20;

struct CachedCatalog {
    std::vector<Table> tables;
    std::vector<Join> joins;
    std::shared_ptr<IndexBlocks> values = std::make_shared<IndexBlocks>();
};

constexpr Overloaded membersOfCatalog{
    [](CachedCatalog& v) {
        return std::tie(v.tables, v.joins, v.values->text, v.values->spellings, v.values->entries,
                        v.values->sorted);
    },
    [](Table& v) {
        return std::tie(v.name, v.rowCount, v.columns, v.key, v.label, v.origin, v.madeFrom, v.studied);
    },
    [](Column& v) {
        return std::tie(v.name, v.type, v.storedAsText, v.role, v.unit.kind, v.unit.currency, v.profile,
                        v.yes, v.no, v.indexed, v.caution);
    },
    [](Profile& v) { return std::tie(v.exact, v.missing, v.distinct, v.unique, v.min, v.max, v.values); },
    [](ValueCount& v) { return std::tie(v.value, v.rows); },
    [](Join& v) {
        return std::tie(v.child, v.parent, v.childColumns, v.parentColumns, v.parentUnique, v.childUnique,
                        v.complete, v.declared);
    },
    [](Sighting& v) { return std::tie(v.stamp, v.studied, v.rows, v.tallies); },
    [](Tally& v) { return std::tie(v.values, v.complete); },
};

/// Nothing where the file is missing or damaged.
template <typename T>
std::optional<T> readSealed(const QString& path)
{
    const files::Bytes file = files::readCacheFile(path);
    const std::optional<std::string_view> bytes = files::unsealed(file.view());
    return bytes ? std::optional(archive::fromBytes<T>(*bytes, membersOfCatalog)) : std::nullopt;
}

void writeSealed(const QString& path, const QStringList& origins, const auto& value)
{
    files::CacheDraft draft(origins);
    draft.writeSealed(archive::toBytes(value, membersOfCatalog));
    draft.publish(path, mostCacheBytes);
}

} // namespace

QString cachePath(const QByteArray& fingerprint, const Glossary& glossary)
{
    QStringList inputs{QString::number(formatVersion), wordListText(), fingerprint.toHex()};
    for (const DeclaredJoin& join : glossary.joins)
        inputs << join.child << join.parent;
    return cacheFolder("catalogs") + '/'
           + QCryptographicHash::hash(inputs.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

std::optional<Catalog> readCached(const QString& path)
{
    std::optional<CachedCatalog> cached = readSealed<CachedCatalog>(path);
    if (!cached)
        return std::nullopt;
    std::promise<std::shared_ptr<IndexBlocks>> blocks;
    blocks.set_value(cached->values);
    return Catalog{.tables = std::move(cached->tables),
                   .joins = std::move(cached->joins),
                   .values =
                       ValueIndex(std::make_shared<ValueIndex::Data>(ValueIndex::Data{blocks.get_future()}))};
}

void writeCached(const QString& path, const QStringList& origins, const Catalog& catalog,
                 const std::shared_ptr<IndexBlocks>& values)
{
    writeSealed(path, origins, CachedCatalog{catalog.tables, catalog.joins, values});
}

std::vector<Sighting> readSightings(const QString& path)
{
    return readSealed<std::vector<Sighting>>(path).value_or(std::vector<Sighting>());
}

void writeSightings(const QString& path, const QStringList& origins, const std::vector<Sighting>& sightings)
{
    writeSealed(path, origins, sightings);
}

} // namespace querent::catalog
