#pragma once

#include "engine/sql/verdict.h"

#include <optional>

/// The parts of the guard that do not depend on an engine's parser.
namespace querent::sql {

/// A verdict on text that no parser should be given.
std::optional<Verdict> refuseUnparsable(const QString& text);

/// The index in the text that follows so many characters, of which some take two places.
qsizetype afterCharacters(const QString& text, qsizetype count);

/// `complaint` is the parser's.
Verdict unreadable(const QString& complaint);
Verdict holdsPlaceholder();
Verdict noStatement();
Verdict severalStatements();
Verdict notAQuery();
/// `name` is the file, function or system table that was asked for.
Verdict reachesOutside(const QString& name);
Verdict unknownTable(const QString& name, const QStringList& known);
Verdict unknownColumn(const QString& name, const QStringList& known);

/// Up to three of the known names that may have been meant, likeliest first.
QStringList nearNames(const QString& name, const QStringList& known);

} // namespace querent::sql
