#pragma once

#include "engine/core/value.h"

#include <QStringList>

#include <string>

/// Values written so that whatever reads them takes text for text.
namespace querent {

/// Adds toText(value) as UTF-8. Millions of cells pass here, so the usual kinds make no QString.
void appendText(std::string& out, const Value& value);

/// Whether a spreadsheet would run it.
bool looksLikeFormula(const QString& text);

/// A first look at its UTF-8, which clears most texts.
inline bool mayLookLikeFormula(std::string_view text)
{
    return !text.empty() && (text[0] < '0' || text[0] == '=' || text[0] == '@' || (text[0] & 0x80) != 0);
}

/// For CSV or the clipboard. Text that a spreadsheet would run as a formula gets an apostrophe before it.
QString spreadsheetText(const Value& value);

/// On one line, with nothing that Markdown or HTML would act on.
QString markdownText(const QString& text);

/// A line of a Markdown table.
QString markdownRow(const QStringList& cells);
/// The line under a Markdown table's headings.
QString markdownRule(const QList<bool>& alignedRight);

} // namespace querent
