#include "engine/core/words.h"
#include "engine/planner/link/name_index.h"

#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// "Assign" and "assignee", "fraud" and "fraudul": endings that the stemmer leaves on.
bool sharesRoot(const QString& a, const QString& b)
{
    const auto& [root, longer] = std::minmax(a, b);
    return root.size() >= 5 && longer.startsWith(root)
           && QStringList{"e", "ion", "ul"}.contains(longer.mid(root.size()));
}

/// "Colour" and "color", "fibre" and "fiber", "organised" and "organized".
bool isOtherSpelling(const QString& a, const QString& b)
{
    const auto american = [](QString word) {
        word.replace("our", "or").replace("ise", "ize").replace("isation", "ization");
        return word.endsWith(u"re") ? word.chopped(2) + "er" : word;
    };
    return std::min(a.size(), b.size()) >= 5 && std::abs(a.size() - b.size()) <= 1 && a[1] == b[1]
           && american(a) == american(b);
}

} // namespace

NameIndex::Likeness NameIndex::likeness(const QString& word, Reach reach) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString one = singular(word);
    Likeness likes;
    const auto like = [&](int id, double cost) {
        if (id >= 0)
            likes[id] = std::min(cost, likes.value(id, cost));
    };
    const auto likeAll = [&](const QStringList& others, double cost) {
        for (const QString& other : others)
            like(m_wordIds.value(singular(other), -1), cost);
    };
    likeAll({word}, 0);
    likeAll(vocabulary.abbreviations.value(one) + vocabulary.abbreviations.value(word), 0.1);

    if (word.size() < 3 || word[0].isDigit() || vocabulary.isA("silent", word))
        return likes;
    const QString stem = dictionary::stem(word);
    const bool related = reach == Reach::Related;
    const QStringList synonyms = vocabulary.synonyms.value(one, vocabulary.synonyms.value(stem));
    for (int id = 0; id < m_words.size(); ++id) {
        const QString& other = m_words[id];
        const QStringList meanings = vocabulary.abbreviations.value(other);
        if (related && std::ranges::any_of(meanings, [&](const QString& meaning) {
                return synonyms.contains(meaning);
            }))
            like(id, 0.35);
        if (other.size() < 2 || other[0] != word[0])
            continue;
        if (meanings.contains(one) || (related && isOtherSpelling(one, other)))
            like(id, 0.05);
        else if (related && m_stems[id] == stem)
            like(id, 0.25);
        else if (related && sharesRoot(stem, m_stems[id]))
            like(id, 0.42);
        else if (other.size() > 2 && shortens(other, one) && !dictionary::knows(other))
            like(id, one.startsWith(other) ? 0.25 : 0.4);
        else if (related && other.size() <= 4 && one.size() > other.size() + 2 && one.startsWith(other))
            like(id, doubtfulShortening);
        else if (related && other.startsWith(one) && !dictionary::knows(word)
                 && !vocabulary.words.contains(word))
            like(id, 0.4);
        else if (other.size() > 5 && editDistance(other, one, 1) == 1 && !dictionary::knows(other))
            like(id, 0.35);
    }
    if (related) {
        likeAll(synonyms, 0.35);
        if (!vocabulary.cues.contains(word) || vocabulary.cues[word].contains(Cue::Verb)) {
            const QStringList derived = dictionary::derivations(word);
            likeAll(derived, 0.45);
            // "Denial" leads to "deny", and so to "denied".
            for (const QString& other : derived) {
                const int id = int(m_stems.indexOf(dictionary::stem(other)));
                like(id >= 0 && isParticiple(m_words[id]) ? id : -1, 0.45);
            }
        }
        if (!vocabulary.words.contains(one) && likes.isEmpty())
            likeAll(dictionary::synonyms(word), 0.8);
    }
    return likes;
}

} // namespace querent::planner
