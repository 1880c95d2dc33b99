#include "engine/import/store/end_to_end.h"

namespace querent::files {
namespace {

/// One table's part of a column.
struct StackPart {
    std::vector<std::uint16_t> blockSizes;
    /// Without these, every row holds the text, or is missing if there is none.
    std::shared_future<Result<StoredBlocks>> blocks;
    std::optional<QString> text;
};

Result<StoredBlocks> joinParts(const std::vector<StackPart>& parts)
{
    StoredBlocks joined;
    for (const StackPart& part : parts) {
        if (part.blocks.valid()) {
            const Result<StoredBlocks>& blocks = part.blocks.get();
            if (!blocks)
                return blocks.error();
            joined.insert(joined.end(), blocks->begin(), blocks->end());
            continue;
        }
        std::shared_ptr<const Texts> texts;
        if (TextsWriter writer; part.text) {
            writer.add(part.text->toStdString());
            texts = std::make_shared<Texts>(writer.take());
        }
        for (const std::size_t size : part.blockSizes)
            joined.push_back({{size, 0, 0}, {size, !texts, !texts}, texts});
    }
    return joined;
}

std::optional<StoredColumn> joinColumn(const Manifest& manifest, const Stacking& stacking,
                                       const std::vector<int>& places)
{
    std::optional<StoredColumn> joined;
    std::vector<StackPart> parts;
    for (auto place = places.begin(); const int member : stacking.members) {
        const StoredTable& table = manifest.stored[member];
        const int index = *place++;
        if (index < 0) {
            parts.push_back({table.blockSizes});
            continue;
        }
        const StoredColumn& column = table.columns[index];
        if (joined
            && std::tie(joined->type, joined->scale, joined->castTo)
                   != std::tie(column.type, column.scale, column.castTo))
            return std::nullopt;
        joined = column;
        parts.push_back({.blocks = column.blocks});
    }
    joined = joined.value_or(StoredColumn());
    joined->blocks = std::async(std::launch::deferred, joinParts, std::move(parts));
    return joined;
}

std::optional<StoredTable> endToEnd(const Manifest& manifest, const Stacking& stacking)
{
    StoredTable joined;
    for (const std::vector<int>& places : stacking.columns) {
        const std::optional<StoredColumn> column = joinColumn(manifest, stacking, places);
        if (!column)
            return std::nullopt;
        joined.columns.push_back(*column);
    }
    std::vector<StackPart> origins;
    for (auto origin = stacking.origins.begin(); const int member : stacking.members) {
        const std::vector<std::uint16_t>& sizes = manifest.stored[member].blockSizes;
        origins.push_back({.blockSizes = sizes, .text = *origin++});
        joined.blockSizes.insert(joined.blockSizes.end(), sizes.begin(), sizes.end());
    }
    joined.columns.push_back({.blocks = std::async(std::launch::deferred, joinParts, std::move(origins))});
    return joined;
}

} // namespace

void layStacksEndToEnd(Manifest& manifest)
{
    for (std::size_t table = manifest.stored.size(); const Stacking& stacking : manifest.stackings) {
        if (std::optional<StoredTable> rows =
                stacking.members.empty() ? std::nullopt : endToEnd(manifest, stacking))
            manifest.stacked.emplace(table, std::move(*rows));
        ++table;
    }
}

} // namespace querent::files
