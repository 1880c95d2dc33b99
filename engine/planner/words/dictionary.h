#pragma once

#include <QStringList>

/// English at large, from Snowball and WordNet. Words are in lower case.
namespace querent::planner::dictionary {

QString stem(const QString& word);

/// Whether it is a word in any inflection, and so neither a slip nor a shortening.
bool knows(const QString& word);

/// The same idea as another part of speech: "canadian" gives "canada", and "dense" "density".
QStringList derivations(const QString& word);

/// Other words for a noun's commonest sense.
QStringList synonyms(const QString& word);

} // namespace querent::planner::dictionary
