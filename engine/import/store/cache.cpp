#include "engine/import/store/cache.h"

#include "engine/core/archive.h"
#include "engine/core/home.h"
#include "engine/core/overloaded.h"
#include "engine/core/tr.h"
#include "engine/import/limits.h"
#include "engine/import/store/cache_files.h"
#include "engine/import/store/end_to_end.h"

#include <QCryptographicHash>

#include <map>

namespace querent::files {
namespace {

std::int64_t cacheLimit()
{
    constexpr int defaultMegabytes = 4096;
    bool given = false;
    const int megabytes = qEnvironmentVariableIntValue("QUERENT_CACHE_MB", &given);
    return (given ? megabytes : defaultMegabytes) * limits::megabyte;
}

/// A column is written in pieces of whole blocks, each sealed by itself.
struct Piece {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
};

/// Follows the pieces, and is followed by its own offset.
struct Contents {
    Manifest manifest;
    /// For each column of each stored table.
    std::vector<std::vector<Piece>> columns;
};

constexpr Overloaded membersOfContents{
    [](Unit& v) { return std::tie(v.kind, v.currency); },
    [](ColumnSchema& v) { return std::tie(v.name, v.type, v.unit); },
    [](ForeignKey& v) { return std::tie(v.columns, v.parentTable, v.parentColumns); },
    [](TableSchema& v) {
        return std::tie(v.name, v.columns, v.primaryKey, v.foreignKeys, v.origin, v.madeFrom);
    },
    [](ImportNote& v) { return std::tie(v.topic, v.column, v.text, v.caution); },
    [](Receipt& v) {
        return std::tie(v.table, v.file, v.rowsRead, v.rowsSetAside, v.headerRow, v.notes, v.part, v.columns,
                        v.lastRow);
    },
    [](StoredColumn& v) { return std::tie(v.type, v.scale, v.castTo); },
    [](StoredTable& v) { return std::tie(v.columns, v.blockSizes); },
    [](Manifest& v) { return std::tie(v.tables, v.receipts, v.stored, v.derived, v.stackings); },
    [](Stacking& v) { return std::tie(v.members, v.origins, v.columns); },
    [](Contents& v) { return std::tie(v.manifest, v.columns); },
};

/// Blocks share texts, which are numbered from 1 and written after the first block that has them.
class BlockWriter {
public:
    explicit BlockWriter(CacheDraft& draft) : m_draft(draft) {}

    std::uint64_t offset() const { return m_offset; }

    std::vector<Piece> write(const StoredBlocks& blocks)
    {
        std::vector<Piece> pieces;
        std::map<const Texts*, std::int64_t> numbers{{nullptr, 0}};
        for (const StoredBlock& block : blocks) {
            const auto [number, isNew] = numbers.emplace(block.texts.get(), numbers.size());
            put(block.values);
            put(block.missing);
            put(number->second);
            if (isNew) {
                put(block.texts->bytes);
                put(block.texts->bounds);
            }
            if (std::ssize(m_piece) < limits::megabyte / 2 && &block != &blocks.back())
                continue;
            pieces.push_back(
                {std::exchange(m_offset, m_offset + m_piece.size()), m_piece.size(), checksumOf(m_piece)});
            m_draft.write(m_piece);
            m_piece.clear();
        }
        return pieces;
    }

private:
    void put(std::int64_t number) { m_piece.append(reinterpret_cast<const char*>(&number), sizeof number); }

    void put(const Bytes& bytes)
    {
        put(std::ssize(bytes.view()));
        m_piece += bytes.view();
    }

    void put(const Packed& packed)
    {
        for (const std::int64_t number : {std::ssize(packed), packed.least(), packed.most()})
            put(number);
        put(packed.bytes());
    }

    CacheDraft& m_draft;
    std::string m_piece;
    std::uint64_t m_offset = 0;
};

/// The blocks that it gives point into the file.
class BlockReader {
public:
    explicit BlockReader(const Bytes& file) : m_file(std::make_shared<Bytes>(file)) {}

    std::optional<StoredBlocks> read(const std::vector<Piece>& pieces)
    {
        StoredBlocks blocks;
        std::vector<std::shared_ptr<const Texts>> texts{nullptr};
        for (const Piece& piece : pieces) {
            m_rest = m_file->view().substr(std::min(piece.offset, m_file->view().size()), piece.size);
            if (checksumOf(m_rest) != piece.checksum)
                return std::nullopt;
            while (!m_rest.empty()) {
                StoredBlock& block = blocks.emplace_back(StoredBlock{takePacked(), takePacked()});
                const std::int64_t number = takeNumber();
                if (number == std::ssize(texts))
                    texts.push_back(std::make_shared<Texts>(Texts{takeBytes(), takePacked()}));
                block.texts = texts[number];
            }
        }
        return blocks;
    }

private:
    std::string_view take(std::size_t size)
    {
        return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
    }
    std::int64_t takeNumber() { return qFromUnaligned<std::int64_t>(take(sizeof(std::int64_t)).data()); }
    Bytes takeBytes() { return {m_file, take(takeNumber())}; }
    Packed takePacked()
    {
        return {static_cast<std::size_t>(takeNumber()), takeNumber(), takeNumber(), takeBytes()};
    }

    std::shared_ptr<const Bytes> m_file;
    std::string_view m_rest;
};

Result<StoredBlocks> readBlocks(const Bytes& file, const std::vector<Piece>& pieces, const QString& path)
{
    if (std::optional<StoredBlocks> blocks = BlockReader(file).read(pieces))
        return std::move(*blocks);
    QFile::remove(path);
    return Error{Tr::tr("The cached copy of the data was damaged, and has been removed. Try again.")};
}

} // namespace

CacheEntry::CacheEntry(const QStringList& files, const QByteArray& fingerprint) : m_files(files)
{
    const QByteArray key =
        QCryptographicHash::hash(files.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
    m_path = cacheFolder("tables") + '/' + key + '-' + fingerprint;
}

std::optional<Manifest> CacheEntry::read() const
{
    const Bytes file = readCacheFile(m_path);
    if (file.view().size() < sizeof(std::uint64_t))
        return std::nullopt;
    const std::string_view body = file.view().substr(0, file.view().size() - sizeof(std::uint64_t));
    const auto offset = qFromUnaligned<std::uint64_t>(body.data() + body.size());
    const std::optional<std::string_view> stored = unsealed(body.substr(std::min(offset, body.size())));
    if (!stored)
        return std::nullopt;
    auto [manifest, columns] = archive::fromBytes<Contents>(*stored, membersOfContents);
    for (auto pieces = columns.begin(); StoredTable & table : manifest.stored) {
        for (StoredColumn& column : table.columns)
            column.blocks = std::async(std::launch::deferred, readBlocks, file, std::move(*pieces++), m_path);
    }
    layStacksEndToEnd(manifest);
    return std::move(manifest);
}

void CacheEntry::write(const Manifest& manifest) const
{
    if (cacheLimit() <= 0)
        return;
    CacheDraft draft(m_files);
    BlockWriter writer(draft);
    Contents contents{manifest};
    for (const StoredTable& table : manifest.stored) {
        for (const StoredColumn& column : table.columns)
            contents.columns.push_back(writer.write(*column.blocks.get()));
    }
    const std::uint64_t offset = writer.offset();
    draft.writeSealed(archive::toBytes(contents, membersOfContents));
    draft.write({reinterpret_cast<const char*>(&offset), sizeof offset});
    draft.publish(m_path, cacheLimit());
}

} // namespace querent::files
