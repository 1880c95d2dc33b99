#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/link.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool says(const Lattice& lattice, const char* wordClass)
{
    return std::ranges::any_of(lattice.tokens,
                               [&](const Token& token) { return Vocabulary::instance().isA(wordClass, token.word); });
}

/// Whose doing the question tells of: the staff's, a supplier's or a customer's.
QStringList likelyParty(const Lattice& lattice, int who)
{
    const bool ofUs = lattice.isAnyOf(who + 2, {u"we", u"i"});
    if (Vocabulary::instance().isA("reporting", lattice.word(who + 1)) || Vocabulary::instance().isA("reporting", lattice.word(who + 2)))
 return {"reporter", "requester", "submitted by", "reported by", "raised by", "opened by", "submitter", "created by"};
if (says(lattice, "buying"))
        return ofUs ? QStringList{"vendor", "supplier", "payee", "merchant"}
                    : QStringList{"customer", "client", "buyer name", "billing name", "contact name", "tenant"};
    return says(lattice, "working") && !ofUs ? Vocabulary::instance().concepts["staff member"].first()
                                             : QStringList();
}

/// In a file that names both clients and staff, the verb says which of them "who" asks for.
void linkWho(const Lexicon& lexicon, Lattice& lattice, int at)
{
    const bool opens = lattice.startsSentence(at) || lattice.word(at - 1) == u",";
    const QStringList party = lattice.word(at) == u"who" && opens ? likelyParty(lattice, at) : QStringList();
    const std::vector<Sense> senses = party.isEmpty() ? std::vector<Sense>() : findSenses(lexicon, party);
    if (senses.empty())
        return;
    const Term& column = senses.front().term;
    const bool namedAnyway = lattice.any([&](const Phrase& name) {
        return name.isTerm() && name.cost < 0.7
               && anyPart(*name.term, [&](const Term& part) { return part == column; });
    });
    if (!namedAnyway && lexicon.schema.isDimension(column) && !lexicon.schema.isFlag(column)
        && lexicon.schema.tableOfThing(column) < 0)
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Who, .term = column, .cost = senses.front().cost / 2});
}

/// "Repeat buyers" are those with several rows.
void linkRepeaters(const Schema& schema, Lattice& lattice, int at)
{
    const bool describesBuyer = lattice.any([&](const Phrase& noun) {
        return noun.begin == at + 1 && noun.is(Kind::Column) && noun.plural && noun.cost < 1
               && schema.isDimension(*noun.term) && !noun.classOnly && schema.tableOfThing(*noun.term) < 0
               && Vocabulary::instance().isA("people", singular(lattice.word(at + 1)));
    });
    const bool isStored = lattice.any([&](const Phrase& own) { return own.begin == at && own.namesData(); });
    if (lattice.word(at) != u"repeat" || !describesBuyer || isStored || !schema.holdsEvents(0))
        return;
    std::erase_if(lattice.phrases, [at](const Phrase& cue) { return cue.begin == at; });
    addAssumedName(schema, lattice,
                   {.begin = at,
                    .end = at + 1,
                    .term = compare(Op::Greater, aggregate(Op::Count, rowsOf(0)), number(1)),
                    .cost = 0.2});
}

} // namespace

void linkParties(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 0; at < lattice.size() && lexicon.schema.sourceTables().size() == 1; ++at) {
        linkWho(lexicon, lattice, at);
        linkRepeaters(lexicon.schema, lattice, at);
    }
}

} // namespace querent::planner
