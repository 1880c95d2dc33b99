#pragma once

#include <QStringList>

/// English at large, from Snowball and WordNet. Words are in lower case.
namespace querent::planner::dictionary {

QString stem(const QString& word);

/// Whether it is a word in any inflection, and so neither a slip nor a shortening.
bool knows(const QString& word);

/// The same idea as another part of speech: "canadian" gives "canada", and "dense" "density".
QStringList derivations(const QString& word);

/// Whether it is a verb as it stands.
bool isVerb(const QString& word);

bool isNoun(const QString& word);
bool isAdjective(const QString& word);
/// Whether the noun's commonest sense is a kind of person.
bool namesPeople(const QString& word);
/// Whether the noun's commonest sense is a person, a group, an event or a document, and no amount or quality.
bool isCountable(const QString& word);

/// Whether some sense of the name is a kind or an instance of the noun: "giraffe" of "animal", "oslo" of
/// "city".
bool isKindOf(const QString& name, const QString& noun);

/// Words for what the noun is a kind of, up to two steps away: "gem" for "diamond".
QStringList broader(const QString& word);

/// Other words for a noun's commonest sense.
QStringList synonyms(const QString& word);

/// Whether WordNet met it in real texts.
bool isCommon(const QString& word);

/// Whether it is a noun at least as often as any other part of speech.
bool isMostlyNoun(const QString& word);

/// Words for its commonest senses, and for the next broader, narrower and derived ones.
QStringList relatives(const QString& word);

} // namespace querent::planner::dictionary
