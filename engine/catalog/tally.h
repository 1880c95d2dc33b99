#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

constexpr std::size_t mostValuesListed = 64;
/// Of a table that is not small.
constexpr std::int64_t mostValuesTallied = 200'000;

/// Every value of a table of up to this many rows is tallied.
std::int64_t mostRowsOfSmall(const Table& table);

inline bool isSmall(const Table& table)
{
    return table.rowCount <= mostRowsOfSmall(table);
}

/// Counts the cells, in order of first appearance, leaving out nulls.
std::vector<ValueCount> countValues(std::vector<Value> cells);

/// True also for what is no number.
bool isWhole(const ValueCount& count);

/// Equally common values stay in their order.
void putCommonestFirst(Tally& tally);

/// Orders the tally, and takes the profile from it.
Profile profileOf(Tally& tally, std::int64_t rows);

} // namespace querent::catalog
