#pragma once

#include "engine/catalog/profiler.h"

namespace querent::catalog {

/// Counts the cells, in order of first appearance, leaving out nulls.
std::vector<ValueCount> countValues(std::vector<Value> cells);

/// For SQLite, whose declared types promise nothing: sets the column's type from the values, and turns
/// numbers and dates that are held as text into what they mean.
void discoverType(Column& column, std::vector<ValueCount>& values);

/// A stored value as the column's type; null where it is not one.
Value logicalValue(const Column& column, const Value& stored);

/// Orders the tally, and takes the profile from it.
Profile profileOf(Tally& tally, std::int64_t rows);

} // namespace querent::catalog
