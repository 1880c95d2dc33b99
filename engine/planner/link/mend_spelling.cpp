#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>

namespace querent::planner {
namespace {

QStringList monthNames()
{
    QStringList names;
    for (int month = 1; month <= 12; ++month)
        names << QLocale::c().monthName(month).toLower();
    return names;
}

bool isKnown(const Lexicon& lexicon, const QString& word)
{
    const QSet<QString>& general = Vocabulary::instance().words;
    return general.contains(word) || general.contains(singular(word)) || lexicon.names.knows(word)
           || std::ranges::any_of(
               lexicon.glossary.keys(),
               [&](const QString& term) { return term.split(' ').contains(singular(word)); })
           || dictionary::knows(word);
}

/// "Paralell" for "parallel" is one slip, though two letters differ.
bool doublesOtherLetters(QString a, QString b)
{
    if (a.front() != b.front() || a.back() != b.back())
        return false;
    for (QString* word : {&a, &b})
        word->truncate(std::ranges::unique(*word).begin() - word->begin());
    return a == b;
}

QStringList wordsWithin(int distance, const QString& word, QStringList candidates)
{
    candidates.removeIf([&](const QString& other) {
        return other.size() < 4
               || (editDistance(word, other, distance) > distance && !doublesOtherLetters(word, other));
    });
    candidates.sort();
    return candidates;
}

/// The one known word nearest to a word that is not English; names of the source come first.
QString respelling(const Lexicon& lexicon, const QString& word)
{
    const int most = word.size() == 4 ? 1 : allowedTypos(word.size());
    if (most == 0 || isKnown(lexicon, word)
        || std::ranges::any_of(word, [](QChar letter) { return letter.isDigit(); }))
        return {};
    QStringList names = lexicon.names.words();
    for (const QString& term : lexicon.glossary.keys())
        names << term.split(' ');
    for (const QString& name : QStringList(names))
        names << plural(name);
    QStringList wholeNames = lexicon.names.spellings();
    for (const QString& name : QStringList(wholeNames))
        wholeNames << plural(name);
    const QStringList general = Vocabulary::instance().words.values() + monthNames();
    for (int distance = 1; distance <= most; ++distance) {
        for (const QStringList& candidates : {names, general, wholeNames}) {
            const QStringList near = wordsWithin(distance, word, candidates);
            if (near.isEmpty())
                continue;
            if (singular(near.first()) != singular(near.last()))
                return {};
            return word.endsWith('s') ? near.last() : near.first();
        }
    }
    return {};
}

/// "Drop-off" and "page views" are one word where a name has them so.
void joinCompounds(const NameIndex& names, Lattice& lattice)
{
    for (int at = 0; at + 1 < lattice.size(); ++at) {
        Token& first = lattice.tokens[at];
        const Token& second = lattice.tokens[at + 1];
        const bool words = first.type == Token::Type::Word && second.type == Token::Type::Word;
        if (!words || first.word.size() < 3
            || Vocabulary::instance().cues.value(first.word + ' ' + second.word).contains(Cue::Trend)
            || (names.knows(first.word) && names.knows(second.word)))
            continue;
        if (const QString joined = first.word + second.word; names.words().contains(singular(joined))) {
            first = {
                .raw = lattice.typed(at, at + 2), .word = joined, .start = first.start, .end = second.end};
            lattice.tokens.erase(lattice.tokens.begin() + at + 1);
        }
    }
}

} // namespace

void mendSpelling(const Lexicon& lexicon, Lattice& lattice)
{
    joinCompounds(lexicon.names, lattice);
    for (int at = 0; at < lattice.size(); ++at) {
        Token& token = lattice.tokens[at];
        // "CPUs" does not look like a plural in lower case.
        if (token.raw.size() > 2 && token.raw.endsWith('s') && token.raw.chopped(1).isUpper()
            && singular(token.word) == token.word && lexicon.names.knows(token.word.chopped(1)))
            token.word.chop(1);
        const QString better = token.type == Token::Type::Word ? respelling(lexicon, token.word) : QString();
        // A capital in mid-sentence marks a proper name, which is no misspelled cue.
        const bool properName = token.capitalised() && !lattice.startsSentence(at);
        if (!better.isEmpty()
            && (!properName || lexicon.names.knows(better) || monthNames().contains(better))) {
            token.word = better;
            token.respelled = true;
        }
    }
}

} // namespace querent::planner
