#pragma once

#include "engine/core/result.h"
#include "engine/core/value.h"
#include "engine/import/packed/packed.h"

#include <QStringList>

#include <future>
#include <numeric>
#include <optional>

namespace querent::files {

/// Up to blockRows values of one type.
struct StoredBlock {
    /// A text's place among `texts`, a decimal's digits, a real's bits, or days or microseconds. A missing
    /// one repeats another, so that the least and the most are true values.
    Packed values;
    /// 1 or 0 for each.
    Packed missing;
    /// Null only for other types than text, and where all are missing.
    std::shared_ptr<const Texts> texts;

    /// Of `size` values, each of which `valueAt` gives as a std::optional.
    static StoredBlock of(std::size_t size, const auto& valueAt)
    {
        std::array<std::int64_t, blockRows> values;
        std::array<std::int64_t, blockRows> missing;
        std::size_t missingCount = 0;
        std::int64_t any = 0;
        for (std::size_t at = 0; at < size; ++at) {
            const std::optional<std::int64_t>& value = valueAt(at);
            missingCount += missing[at] = !value;
            values[at] = any = value ? *value : any;
        }
        if (missingCount == 0)
            return {Packed(std::span(values).first(size)), {size, 0, 0}};
        for (std::size_t at = 0; at < size && missing[at] != 0; ++at)
            values[at] = any;
        return {Packed(std::span(values).first(size)), Packed(std::span(missing).first(size))};
    }
};

using StoredBlocks = std::vector<StoredBlock>;

struct StoredColumn {
    ValueType type = ValueType::Text;
    /// A decimal's places.
    int scale = 0;
    /// DuckDB's name for the type that queries see, where that is not the one that is stored.
    QString castTo;
    /// Those from the cache are read when they are first asked for.
    std::shared_future<Result<StoredBlocks>> blocks;
};

inline std::shared_future<Result<StoredBlocks>> inHand(StoredBlocks blocks)
{
    std::promise<Result<StoredBlocks>> ready;
    ready.set_value(std::move(blocks));
    return ready.get_future();
}

/// A table's rows, as queries and the catalog read them and as the cache keeps them.
struct StoredTable {
    std::vector<StoredColumn> columns;
    /// The rows of each block, which are the same in every column.
    std::vector<std::uint16_t> blockSizes;

    std::int64_t rowCount() const
    {
        return std::accumulate(blockSizes.begin(), blockSizes.end(), std::int64_t{0});
    }
};

/// How stored tables make up one, whose last column holds each row's origin.
struct Stacking {
    /// Their places; none for a table that is no stack.
    std::vector<int> members;
    QStringList origins;
    /// For each other column, its place in each member, or -1 where that has no values for it.
    std::vector<std::vector<int>> columns;
};

} // namespace querent::files
