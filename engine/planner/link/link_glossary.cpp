#include "engine/planner/link/link.h"

#include "engine/planner/words/dictionary.h"

namespace querent::planner {
namespace {

constexpr double glossaryCost = -0.3;
constexpr double otherFormCost = 0.3;
/// For any other meaning of a part of a term.
constexpr double overriddenCost = 0.6;

void addTerm(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    // In "key customers", the first word narrows the rows that the last one names.
    const bool endsInRows =
        phrase.term->isCondition() && phrase.length() > 1 && lattice.any([&](const Phrase& rows) {
            return rows.is(Kind::Rows) && rows.isExact() && rows.begin == phrase.end - 1
                   && rows.end == phrase.end;
        });
    phrase.end -= endsInRows ? 1 : 0;
    for (Phrase& other : lattice.phrases) {
        const bool overlaps = other.begin < phrase.end && other.end > phrase.begin;
        other.cost += overlaps && phrase.length() > 1 && !other.covers(phrase) ? overriddenCost : 0;
    }
    addName(schema, lattice, phrase);
}

} // namespace

void linkGlossary(const Lexicon& lexicon, Lattice& lattice)
{
    for (const auto& [begin, end, term] : mentionsOf(lattice, lexicon.glossary))
        addTerm(lexicon.schema, lattice, {.begin = begin, .end = end, .term = term, .cost = glossaryCost});
    // "Save" for the term "savings".
    for (const auto& [words, term] : lexicon.glossary.asKeyValueRange()) {
        const QString stem = words.contains(' ') ? QString() : dictionary::stem(words);
        for (int at = 0; at < lattice.size() && !stem.isEmpty(); ++at) {
            if (lattice.word(at).startsWith(stem.left(3)) && dictionary::stem(lattice.word(at)) == stem)
                addName(lexicon.schema, lattice,
                        {.begin = at, .end = at + 1, .term = term, .cost = otherFormCost});
        }
    }
}

} // namespace querent::planner
