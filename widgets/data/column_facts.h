#pragma once

#include "engine/catalog/catalog.h"

namespace querent {

QString typeTitle(ValueType type);
QString columnIconName(const Column& column);

/// A column's type, gaps, range and commonest values, a line each.
QString describeColumn(const Column& column);

/// One of the column's values, cut short if it is long.
QString valueText(const Value& value, const Column& column);
/// "From 40 to 1,200"; empty for text.
QString rangeText(const Column& column);

/// "1,204 rows".
QString rowsText(std::int64_t rows);
/// The same, or an estimate for a table that was not read whole.
QString rowsText(const Table& table);

} // namespace querent
