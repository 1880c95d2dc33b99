#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// In "planned and actual hours", the first word shares the last one.
void linkSharedNoun(const Lexicon& lexicon, Lattice& lattice, const Phrase& second)
{
    const int first = second.begin - 2;
    if (first < 0 || second.length() < 2 || second.cost > 0.5 || !lexicon.schema.isMeasure(*second.term)
        || !lattice.isAnyOf(second.begin - 1, {u"and", u"vs", u"versus", u"than", u"or", u"against"})
        || lattice.namesColumn(first, first + 1) || Vocabulary::instance().isSmallWord(lattice.word(first)))
        return;
    const auto endsLongerName = [&](const Phrase& name) {
        return name.end == first + 1 && name.length() > 1 && name.namesData() && name.cost < 0.5;
    };
    const QStringList words{lattice.word(first), lattice.word(second.end - 1)};
    for (const Phrase& whole : lexicon.names.find(words, NameIndex::Reach::Related)) {
        if (whole.length() < 2 || whole.cost > 0.4 || !whole.is(Kind::Column) || whole.term == second.term
            || tableOf(*whole.term) != tableOf(*second.term) || lattice.any(endsLongerName))
            continue;
        for (Phrase& other : lattice.phrases)
            other.cost += other.begin == first && other.length() == 1 ? 0.6 : 0;
        lattice.add({.begin = first, .end = first + 1, .term = whole.term, .cost = -0.1});
    }
}

/// "By how they were booked" is by the column that says so.
void linkManner(const Schema& schema, Lattice& lattice, int how)
{
    int verb = how + 1;
    while (lattice.isAnyOf(verb, {u"they", u"it", u"people", u"customers", u"were", u"was", u"are", u"is"}))
        ++verb;
    if (lattice.words(how - 1, how + 1) != u"by how" || verb == how + 1 || lattice.word(verb).size() < 3)
        return;
    const QString root = lattice.word(verb) == u"paid" ? "pay" : dictionary::stem(lattice.word(verb));
    for (const ColumnId id : schema.columnsOf(0)) {
        const QStringList& name = schema.words(id);
        if (schema.hasRole(columnTerm(id), Role::Category) && name.value(0).startsWith(root)
            && (name.size() == 1 || Vocabulary::instance().isA("manner", name.last())))
            addAssumedName(schema, lattice,
                           {.begin = how, .end = verb + 1, .term = columnTerm(id), .cost = 0.1});
    }
}

} // namespace

void linkEllipses(const Lexicon& lexicon, Lattice& lattice)
{
    for (const Phrase& name : Phrases(lattice.phrases)) {
        if (name.is(Kind::Column))
            linkSharedNoun(lexicon, lattice, name);
    }
    for (int at = 1; at < lattice.size() && lexicon.schema.sourceTables().size() == 1; ++at)
        linkManner(lexicon.schema, lattice, at);
}

} // namespace querent::planner
