#include "engine/import/store/manifest.h"

#include <QDataStream>
#include <QIODevice>

namespace querent::files {
namespace {

constexpr qint32 manifestVersion = 1;

// Each type's fields are listed once, for writing and reading alike.
auto fieldsOf(Unit& unit)
{
    return std::tie(unit.kind, unit.currency);
}
auto fieldsOf(ColumnSchema& column)
{
    return std::tie(column.name, column.type, column.unit);
}
auto fieldsOf(ForeignKey& key)
{
    return std::tie(key.columns, key.parentTable, key.parentColumns);
}
auto fieldsOf(TableSchema& table)
{
    return std::tie(table.name, table.columns, table.primaryKey, table.foreignKeys, table.origin,
                    table.madeFrom);
}
auto fieldsOf(ImportNote& note)
{
    return std::tie(note.topic, note.column, note.text, note.caution);
}
auto fieldsOf(Receipt& receipt)
{
    return std::tie(receipt.table, receipt.file, receipt.rowsRead, receipt.rowsSetAside, receipt.headerRow,
                    receipt.notes, receipt.part, receipt.columns, receipt.lastRow);
}
auto fieldsOf(Manifest& manifest)
{
    return std::tie(manifest.tables, manifest.receipts);
}

template <typename T>
void transfer(QDataStream& stream, T& value)
{
    if constexpr (requires { fieldsOf(value); }) {
        std::apply([&](auto&... fields) { (transfer(stream, fields), ...); }, fieldsOf(value));
    } else if constexpr (requires { value.get_allocator(); }) {
        auto size = static_cast<quint16>(value.size());
        transfer(stream, size);
        value.resize(size);
        for (auto& item : value)
            transfer(stream, item);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
        qint64 number = value;
        stream.device()->isWritable() ? stream << number : stream >> number;
        value = number;
    } else {
        stream.device()->isWritable() ? stream << value : stream >> value;
    }
}

} // namespace

QByteArray Manifest::toBytes() const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    Manifest copy = *this;
    transfer(stream << manifestVersion, copy);
    return bytes;
}

std::optional<Manifest> Manifest::fromBytes(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    qint32 version = 0;
    stream >> version;
    if (version != manifestVersion)
        return std::nullopt;
    Manifest manifest;
    transfer(stream, manifest);
    return stream.status() == QDataStream::Ok ? std::optional(manifest) : std::nullopt;
}

} // namespace querent::files
