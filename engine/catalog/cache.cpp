#include "engine/catalog/cache.h"

#include "engine/catalog/name.h"
#include "engine/core/home.h"
#include "engine/core/save_file.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFile>

#include <array>
#include <span>

namespace querent::catalog {
namespace {

/// Raise this whenever the layout, or the way a catalog is worked out, changes.
constexpr int formatVersion = 5;
constexpr qint64 mostCacheBytes = 512LL << 20;
constexpr int mostCacheFiles = 500;

/// The stored members of each struct, for reading and writing alike.
template <typename T>
auto membersOf(T& v)
{
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, Table>)
        return std::tie(v.name, v.rowCount, v.columns, v.key, v.label, v.origin, v.madeFrom, v.studied);
    else if constexpr (std::is_same_v<Plain, Column>)
        return std::tie(v.name, v.type, v.storedAsText, v.role, v.unit.kind, v.unit.currency, v.profile,
                        v.yes, v.no, v.indexed, v.caution);
    else if constexpr (std::is_same_v<Plain, Profile>)
        return std::tie(v.exact, v.missing, v.distinct, v.unique, v.min, v.max, v.values);
    else if constexpr (std::is_same_v<Plain, ValueCount>)
        return std::tie(v.value, v.rows);
    else if constexpr (std::is_same_v<Plain, Join>)
        return std::tie(v.child, v.parent, v.childColumns, v.parentColumns, v.parentUnique, v.childUnique,
                        v.complete, v.declared);
    else if constexpr (std::is_same_v<Plain, Sighting>)
        return std::tie(v.stamp, v.studied, v.rows, v.tallies);
    else if constexpr (std::is_same_v<Plain, Tally>)
        return std::tie(v.values, v.complete);
    else if constexpr (std::is_same_v<Plain, Decimal>)
        return std::tie(v.digits);
    else if constexpr (std::is_same_v<Plain, Null>)
        return std::tuple<>();
}

template <typename T>
void put(QDataStream& out, const T& value)
{
    if constexpr (std::is_same_v<T, Value>) {
        out << static_cast<quint8>(value.index());
        std::visit([&](const auto& held) { put(out, held); }, value);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        out << static_cast<qint64>(value);
    } else if constexpr (std::is_aggregate_v<T>) {
        std::apply([&](const auto&... members) { (put(out, members), ...); }, membersOf(value));
    } else if constexpr (requires { typename T::allocator_type; }) {
        out << static_cast<quint32>(value.size());
        for (const auto& item : value)
            put(out, item);
    } else {
        out << value;
    }
}

template <typename T>
T take(QDataStream& in)
{
    T value{};
    in >> value;
    return value;
}

template <std::size_t... index>
Value emptyAlternative(std::size_t wanted, std::index_sequence<index...>)
{
    return std::array{Value(std::in_place_index<index>)...}.at(wanted);
}

template <typename T>
void get(QDataStream& in, T& value)
{
    if constexpr (std::is_same_v<T, Value>) {
        value = emptyAlternative(take<quint8>(in), std::make_index_sequence<std::variant_size_v<Value>>());
        std::visit([&](auto& held) { get(in, held); }, value);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        value = take<qint64>(in);
    } else if constexpr (std::is_aggregate_v<T>) {
        std::apply([&](auto&... members) { (get(in, members), ...); }, membersOf(value));
    } else if constexpr (requires { typename T::allocator_type; }) {
        value.resize(take<quint32>(in));
        for (auto& item : value)
            get(in, item);
    } else {
        in >> value;
    }
}

/// The value index can be large, so it is stored as it lies in memory.
template <typename Block>
void putBlock(QDataStream& out, const Block& block)
{
    out << static_cast<quint32>(block.size());
    out.writeRawData(reinterpret_cast<const char*>(block.data()),
                     static_cast<int>(std::span(block).size_bytes()));
}

template <typename Block>
void getBlock(QDataStream& in, Block& block)
{
    block.resize(take<quint32>(in));
    in.readRawData(reinterpret_cast<char*>(block.data()), static_cast<int>(std::span(block).size_bytes()));
}

QByteArray checksum(const QByteArray& bytes)
{
    return QByteArray::number(static_cast<qulonglong>(qHash(bytes)), 16);
}

void prune(const QDir& folder)
{
    qint64 bytes = 0;
    for (int kept = 0; const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Time)) {
        bytes += file.size();
        if (++kept > mostCacheFiles || (kept > 1 && bytes > mostCacheBytes))
            QFile::remove(file.filePath());
    }
}

/// Empty where the file is missing or damaged.
QByteArray readChecked(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray expected = file.readLine(32).trimmed();
    const QByteArray bytes = file.readAll();
    return checksum(bytes) == expected ? bytes : QByteArray();
}

/// It holds values from the user's data, so it is for the user's eyes alone.
void writeChecked(const QString& path, const QByteArray& bytes)
{
    const QDir folder = QFileInfo(path).dir();
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (saveFile(path, checksum(bytes) + '\n' + bytes))
        prune(folder);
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
    const QByteArray bytes = readChecked(path);
    if (bytes.isEmpty())
        return std::nullopt;
    QDataStream in(bytes);
    Catalog catalog;
    const auto values = std::make_shared<ValueIndex::Data>();
    get(in, catalog.tables);
    get(in, catalog.joins);
    getBlock(in, values->text);
    getBlock(in, values->entries);
    getBlock(in, values->sorted);
    catalog.values = ValueIndex(values);
    return in.status() == QDataStream::Ok ? std::optional(std::move(catalog)) : std::nullopt;
}

void writeCached(const QString& path, const Catalog& catalog, const ValueIndex::Data& values)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    put(out, catalog.tables);
    put(out, catalog.joins);
    putBlock(out, values.text);
    putBlock(out, values.entries);
    putBlock(out, values.sorted);
    writeChecked(path, bytes);
}

std::vector<Sighting> readSightings(const QString& path)
{
    QDataStream in(readChecked(path));
    std::vector<Sighting> sightings;
    get(in, sightings);
    return sightings;
}

void writeSightings(const QString& path, const std::vector<Sighting>& sightings)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    put(out, sightings);
    writeChecked(path, bytes);
}

} // namespace querent::catalog
