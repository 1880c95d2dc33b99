#pragma once

#include <QSet>
#include <QStringList>

namespace querent::writer {

/// The stem of a lower-case word, the same for its singular and its plural.
QString stemOf(const QString& word);

/// The stems of the words of a text or a name, without the small words of grammar.
QSet<QString> contentStems(const QString& text);

/// Whether the phrase is a run of the text's words, but for case, accents and punctuation.
bool holdsPhrase(const QString& text, const QString& phrase);

} // namespace querent::writer
