#pragma once

#include "engine/import/open_source.h"

/// What an import gave, as text that a test can compare.
namespace querent::test {

/// A query's rows, a line each, with "|" between the cells and "~" for a missing one.
QString rowsOf(const OpenedSource& opened, const QString& sql);

/// For each table, "name(column type, ...)" and then its rows. Text columns show no type.
QString tablesOf(const Result<OpenedSource>& opened);

/// One line for each caution on any receipt.
QStringList cautionsOf(const OpenedSource& opened);

/// Checks that there is one caution for each of these phrases, in order, and no other.
void compareCautions(const OpenedSource& opened, const QStringList& phrases);

} // namespace querent::test
