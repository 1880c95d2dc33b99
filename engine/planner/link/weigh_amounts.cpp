#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr int furthestFromAmount = 4;

bool hasInName(const Schema& schema, const Phrase& name, const QString& word)
{
    return name.is(Kind::Column)
           && std::ranges::any_of(schema.words(name.term->column), [&](const QString& own) {
                  return dictionary::stem(own) == dictionary::stem(word);
              });
}

/// The words say which amount: "tax", "overtime", "before discounts".
bool picksAmount(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString first = lattice.word(name.begin);
    if (!name.is(Kind::Column) || name.cost > 0.9 || !schema.isMoney(*name.term)
        || schema.isPlanned(*name.term))
        return false;
    return (name.length() > 1 && vocabulary.isA("adjusting", first))
           || (!vocabulary.isA("paying", first) && !vocabulary.isSmallWord(first)
               && !vocabulary.cues.value(first).contains(Cue::Sum)
               && (name.note.isEmpty() || hasInName(schema, name, first)));
}

/// Nothing between them sets the two side by side, and no bound follows the word.
bool belongTogether(const Lattice& lattice, int word, const Phrase& amount)
{
    const int first = std::min(word + 1, amount.end);
    const int last = std::max(word, amount.begin);
    const bool parted = lattice.any([&](const Phrase& joiner) {
        const bool between = joiner.begin >= first && joiner.end <= last;
        return (between
                && joiner.is({Cue::And, Cue::Or, Cue::Comma, Cue::Versus, Cue::Than, Cue::Greater, Cue::Less,
                              Cue::Minus, Cue::By, Cue::Share, Cue::Stop, Cue::That, Cue::Who, Cue::Relation,
                              Cue::Correlation, Cue::Is, Cue::Not, Cue::To}))
               || (between && joiner.is(Cue::Per) && !joiner.is(Cue::Skip))
               || (joiner.begin == word + 1 && amount.begin > word
                   && joiner.is({Cue::Greater, Cue::Less, Cue::AtLeast, Cue::AtMost}));
    });
    return (word < amount.begin || word >= amount.end) && last - first <= furthestFromAmount && !parted;
}

/// In "what did we spend on overtime", the verb is no amount of its own, and the overtime is no number of
/// hours.
void joinToAmount(const Schema& schema, Lattice& lattice, int word, const Phrase& amount)
{
    const auto isOwnName = [&](const Phrase& other) {
        return other.begin <= word && word < other.end && other.is(Kind::Column)
               && (other.isExact() || (other.length() > 1 && other.cost < 0.35)) && other.term != amount.term;
    };
    if (lattice.any(isOwnName))
        return;
    for (Phrase& other : lattice.phrases) {
        if (!other.isTerm() || !schema.isQuantity(*other.term))
            continue;
        if (other.begin == word && other.length() == 1)
            other.cost = std::max(other.cost, 1.3);
        else if (other.spansSame(amount) && !schema.isMoney(*other.term) && !other.isExact())
            other.cost = std::max(other.cost, amount.cost + 0.5);
    }
    const bool verb = Vocabulary::instance().cues.value(lattice.word(word)).contains(Cue::Verb);
    if (!verb || word == amount.end)
        lattice.add({.begin = word, .end = word + 1, .cues = Cue::Skip, .cost = 0.1});
}

} // namespace

void weighAmounts(const Schema& schema, Lattice& lattice)
{
    for (const Phrase& amount : Phrases(lattice.phrases)) {
        if (!picksAmount(schema, lattice, amount))
            continue;
        const bool adjusts = Vocabulary::instance().isA("adjusting", lattice.word(amount.begin));
        for (int word = 0; word < lattice.size(); ++word) {
            const QString typed = lattice.word(word);
            const bool ofMoney = Vocabulary::instance().isA("paying", typed)
                                 || (adjusts && Vocabulary::instance().isA("incoming", typed));
            if (ofMoney && belongTogether(lattice, word, amount))
                joinToAmount(schema, lattice, word, amount);
        }
    }
}

} // namespace querent::planner
