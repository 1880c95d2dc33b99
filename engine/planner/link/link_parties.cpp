#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/link.h"
#include "engine/planner/plan.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool says(const Lattice& lattice, const char* wordClass)
{
    return std::ranges::any_of(lattice.tokens, [&](const Token& token) {
        return Vocabulary::instance().isA(wordClass, token.word);
    });
}

/// Whose doing the question tells of: the staff's, a supplier's or a customer's.
QStringList likelyParty(const Lattice& lattice, int who)
{
    const bool ofUs = lattice.isAnyOf(who + 2, {u"we", u"i"});
    if (Vocabulary::instance().isA("reporting", lattice.word(who + 1))
        || Vocabulary::instance().isA("reporting", lattice.word(who + 2)))
        return {"reporter",  "requester", "submitted by", "reported by",
                "raised by", "opened by", "submitter",    "created by"};
    if (says(lattice, "buying"))
        return ofUs ? QStringList{"vendor", "supplier", "payee", "merchant"}
                    : QStringList{"customer",     "client",       "buyer name",
                                  "billing name", "contact name", "tenant"};
    return says(lattice, "working") && !ofUs ? Vocabulary::instance().concepts["staff member"].first()
                                             : QStringList();
}

/// In a file that does not name its rows, the column with the most persons in it.
std::optional<Term> principalParty(const Schema& schema)
{
    std::vector<ColumnId> parties = schema.columnsOf(0);
    std::erase_if(parties, [&](ColumnId id) {
        const QStringList& name = schema.words(id);
        return schema.column(id).type != ValueType::Text || name.size() != 1
               || !dictionary::namesPeople(name[0])
               || schema.column(id).profile.distinct * 2 < schema.table(0).rowCount;
    });
    return parties.size() == 1 && schema.table(0).label.empty() ? std::optional(columnTerm(parties[0]))
                                                                : std::nullopt;
}

void linkPersons(const Schema& schema, Lattice& lattice, int at)
{
    const bool asksWho = lattice.word(at) == u"who" && lattice.startsSentence(at);
    const bool isGeneral =
        lattice.isAnyOf(at, {u"people", u"person", u"everyone"})
        && !lattice.any([&](const Phrase& name) { return name.begin == at && name.isTerm(); });
    const std::optional<Term> party = asksWho || isGeneral ? principalParty(schema) : std::nullopt;
    if (party && asksWho)
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Who, .term = party, .cost = 0.15});
    else if (party)
        addAssumedName(schema, lattice, {.begin = at, .end = at + 1, .term = party, .cost = 0.45});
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
        lattice.add(
            {.begin = at, .end = at + 1, .cues = Cue::Who, .term = column, .cost = senses.front().cost / 2});
}

/// The people in a file of what they did, where the word before them has no meaning in the data.
std::optional<Term> buyersAfter(const Schema& schema, const Lattice& lattice, int at)
{
    const auto buyers = std::ranges::find_if(lattice.phrases, [&](const Phrase& noun) {
        return noun.begin == at + 1 && noun.is(Kind::Column) && noun.plural && noun.cost < 1
               && schema.isDimension(*noun.term) && !noun.classOnly && schema.tableOfThing(*noun.term) < 0
               && Vocabulary::instance().isA("people", singular(lattice.word(at + 1)));
    });
    const bool isStored = lattice.any([&](const Phrase& own) { return own.begin == at && own.namesData(); });
    return buyers == lattice.phrases.end() || isStored || !schema.holdsEvents(0) ? std::nullopt
                                                                                 : buyers->term;
}

void settleMeaning(const Schema& schema, Lattice& lattice, int at, const Term& meaning)
{
    std::erase_if(lattice.phrases, [at](const Phrase& cue) { return cue.begin == at; });
    addAssumedName(schema, lattice, {.begin = at, .end = at + 1, .term = meaning, .cost = 0.2});
}

/// "Repeat buyers" are those with several rows.
void linkRepeatBuyers(const Schema& schema, Lattice& lattice, int at)
{
    if (lattice.word(at) == u"repeat" && buyersAfter(schema, lattice, at))
        settleMeaning(schema, lattice, at, compare(Op::Greater, aggregate(Op::Count, rowsOf(0)), number(1)));
}

/// "New buyers" are counted on the day of their first row.
void linkNewBuyers(const Schema& schema, Lattice& lattice, int at)
{
    const auto isOfTime = [](const Phrase& time) {
        return time.term && (time.term->is(Kind::Within) || time.term->is(Kind::TimePart));
    };
    const bool counted = lattice.counts(at) || lattice.isAnyOf(at + 2, {u"per", u"by", u"each"});
    if (lattice.word(at) != u"new" || !counted || !lattice.any(isOfTime)
        || !schema.catalog().values.find(u"new").empty())
        return;
    const std::optional<Term> buyer = buyersAfter(schema, lattice, at);
    if (!buyer)
        return;
    const Term date = columnTerm(schema.dates(0).front());
    const Plan first{.outputs = {aggregate(Op::Min, date)}, .groups = {*buyer}};
    const Term isFirst =
        compare(Op::Equal, date, {.kind = Kind::Lookup, .plan = std::make_shared<Plan>(first)});
    settleMeaning(schema, lattice, at,
                  labelled(isFirst, Tr::tr("on their first %1").arg(describe(schema, date))));
}

} // namespace

void linkParties(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 0; at < lattice.size() && lexicon.schema.sourceTables().size() == 1; ++at) {
        linkWho(lexicon, lattice, at);
        linkPersons(lexicon.schema, lattice, at);
        linkRepeatBuyers(lexicon.schema, lattice, at);
        linkNewBuyers(lexicon.schema, lattice, at);
    }
}

} // namespace querent::planner
