#pragma once

#include "engine/catalog/catalog.h"

namespace querent {

QString typeTitle(ValueType type);
QString columnIconName(const Column& column);

/// A column's type, gaps, range and commonest values, a line each.
QString describeColumn(const Column& column);

} // namespace querent
