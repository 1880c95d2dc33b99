#pragma once

#include "engine/catalog/profiler.h"

/// SQLite's declared types promise nothing, so a column's type is taken from its values.
namespace querent::catalog {

/// Sets the columns' types from their stored values, and from the rest of the table where a tally is not
/// complete.
Status discoverTypes(const Reader& reader, Table& table, const Tallies& stored);

/// A stored value as the column's type; null where it is not one.
Value logicalValue(const Column& column, const Value& stored);

/// Where text is mostly dates or numbers, which SQLite would sort letter by letter; otherwise empty.
QString cautionOnText(const Column& column, const Tally& tally);

} // namespace querent::catalog
