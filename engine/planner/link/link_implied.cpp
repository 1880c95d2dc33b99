#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// The phrase with a word more before or after it.
Phrase widened(Phrase phrase, int before, int after, double cost)
{
    phrase.begin -= before;
    phrase.end += after;
    phrase.cost += cost;
    return phrase;
}

/// "Wind speed" for a column called wind, "current stock" for one called stock.
void linkFullerName(const Schema& schema, Lattice& lattice, const Phrase& phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term& column = *phrase.term;
    const QString next = singular(lattice.word(phrase.end));
    if (lattice.word(phrase.begin - 1) == u"current" && schema.additivity(column) == Additivity::Snapshot)
        lattice.add(widened(phrase, 1, 0, 0.2));
    if ((next == u"address" && schema.words(column.column).contains("email"))
        || (next == u"code" && schema.words(column.column).contains("zip")))
        addName(schema, lattice, widened(phrase, 0, 1, 0));
    else if (schema.isMeasure(column)
                 ? vocabulary.isA("measuring", next)
                 : (schema.hasRole(column, Role::Category) && vocabulary.isA("sorting", next))
                       || (schema.isFlag(column) && (next == u"status" || next == u"flag")))
        addName(schema, lattice, widened(phrase, 0, 1, 0.35));
}

/// "Support rep", for a column of ids, means the people that it refers to.
void linkReferred(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term column = *phrase.term;
    const std::optional<int> index = schema.reference(column.column);
    const bool asksForId =
        std::ranges::any_of(lattice.tokensOf(phrase.begin, phrase.end), [&](const Token& token) {
            const QString word = singular(token.word);
            return vocabulary.isA("identifying", word) || vocabulary.isA("describing", word)
                   || vocabulary.isA("naming", word);
        });
    if (!index || asksForId || phrase.cost > 0.65)
        return;
    const Join& join = schema.catalog().joins[*index];
    if (join.parent == join.child)
        return;
    // Leaving out "id" costs nothing here, since the id is not what is meant.
    const double unsaidId = vocabulary.anyIsA("identifying", schema.words(column.column)) ? 0.4 : 0;
    const bool opaque = schema.isNumber(column) || schema.hasRole(column, Role::Key);
    const bool readsBetter = opaque && !schema.table(join.parent).label.empty();
    if (readsBetter) {
        for (Phrase& id : lattice.phrases)
            id.cost += id.spansSame(phrase) && id.term == phrase.term ? 0.3 : 0;
    }
    phrase.cost = std::max(0.16, phrase.cost - unsaidId) + (readsBetter ? -0.05 : 0.1);
    phrase.via = *index;
    phrase.term = rowsOf(join.parent);
    phrase.note.clear();
    lattice.add(phrase);
}

std::optional<Term> ownMoney(const Lexicon& lexicon, int table)
{
    for (const char* word : {"money", "price"}) {
        for (const Sense& sense : findSenses(lexicon, Vocabulary::instance().concepts[word].first())) {
            if (lexicon.schema.home(sense.term) == table)
                return sense.term;
        }
    }
    std::vector<ColumnId> measures = lexicon.schema.columnsOf(table);
    std::erase_if(measures, [&](ColumnId id) { return !lexicon.schema.isMeasure(columnTerm(id)); });
    return measures.size() == 1 ? std::optional(columnTerm(measures[0])) : std::nullopt;
}

/// Where a row can hold several tickets, "tickets sold" is their quantity.
void linkUnitsSold(const Lexicon& lexicon, Lattice& lattice, const Phrase& rows)
{
    if (lattice.word(rows.end) != u"sold" || !rows.plural || rows.isExact()
        || Vocabulary::instance().isA("event", singular(lattice.word(rows.end - 1))))
        return;
    const std::optional<Term> units = measureFor(lexicon, "quantity", tableOf(*rows.term));
    if (units && tableOf(*units) == tableOf(*rows.term))
        addAssumedName(lexicon.schema, lattice,
                       {.begin = rows.begin, .end = rows.end + 1, .term = units, .cost = 0.55});
}

/// "The average invoice" and "the median online gift" are amounts, where "more than the average customer" is
/// not.
bool isAveraged(const Lattice& lattice, const Phrase& rows)
{
    const auto averages = [&](int at) {
        return lattice.isAnyOf(at, {u"average", u"avg", u"mean", u"median", u"typical"})
               && lattice.word(at - 2) != u"than";
    };
    const bool endsPhrase = rows.end == lattice.size() || !lattice.any([&](const Phrase& next) {
        return next.begin == rows.end && next.is(Kind::Column) && next.cost < 0.7;
    });
    return !rows.plural && endsPhrase
           && (averages(rows.begin - 1)
               || (averages(rows.begin - 2)
                   && !Vocabulary::instance().cues.contains(lattice.word(rows.begin - 1))));
}

void linkImpliedByRows(const Lexicon& lexicon, Lattice& lattice, Phrase phrase)
{
    const Schema& schema = lexicon.schema;
    const int table = tableOf(*phrase.term);
    // "New members by year" are simply the members, by their own date.
    const auto isOfTime = [](const Phrase& other) {
        return other.term && (other.term->is(Kind::TimePart) || other.term->is(Kind::Within));
    };
    if (lattice.word(phrase.begin - 1) == u"new" && phrase.cost < 0.3 && !schema.dates(table).empty()
        && lattice.any(isOfTime))
        lattice.add(widened(phrase, 1, 0, 0.5));
    if (singular(lattice.word(phrase.end)) == u"member" && phrase.cost < 0.5)
        addName(schema, lattice, widened(phrase, 0, 1, 0.3));
    // Where a column counts them, "how many visits" of a file of visits is that column.
    const std::optional<Term> tally = schema.sourceTables().size() == 1 ? schema.tally(table) : std::nullopt;
    if (tally && phrase.isExact() && phrase.plural && schema.words(tally->column).size() == 1
        && schema.additivity(*tally) == Additivity::Flow)
        addAssumedName(schema, lattice,
                       {.begin = phrase.begin, .end = phrase.end, .term = tally, .cost = -0.2});
    if (lattice.word(phrase.begin - 1) == u"many" || lattice.word(phrase.begin - 2) == u"number")
        return;
    // "Fines by month" is their amount.
    const bool monetary = Vocabulary::instance().isA("monetary", singular(lattice.word(phrase.end - 1)));
    if ((!monetary && !isAveraged(lattice, phrase)) || lattice.namesColumn(phrase.begin, phrase.end))
        return;
    phrase.term = ownMoney(lexicon, table);
    phrase.cost = std::max(0.05, phrase.cost + (monetary ? -0.02 : 0.1));
    if (phrase.term)
        addAssumedName(schema, lattice, phrase);
}

/// "Kilos", for the one column that is in kilograms.
void linkUnitName(const Schema& schema, Lattice& lattice, const Phrase& unit)
{
    const QHash<QString, UnitWord>& units = Vocabulary::instance().units;
    const UnitWord typed{unit.term->label, *numberIn(*unit.term)};
    if (typed.kind != u"mass" && typed.kind != u"length" && typed.kind != u"data")
        return;
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            const auto isUnit = [&](const QString& word) { return units.value(word) == typed; };
            if (schema.isMeasure(columnTerm(id)) && std::ranges::any_of(schema.words(id), isUnit))
                addAssumedName(schema, lattice,
                               {.begin = unit.begin, .end = unit.end, .term = columnTerm(id), .cost = 0.6});
        }
    }
}

/// "In their 30s".
void linkAgeBands(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 2; at < lattice.size(); ++at) {
        const int first = lattice.word(at).size() == 3 && lattice.word(at).endsWith(u"0s")
                              ? lattice.word(at).chopped(1).toInt()
                              : 0;
        const std::optional<Term> age = first > 0 && lattice.words(at - 2, at) == u"in their"
                                            ? measureFor(lexicon, "age", -1)
                                            : std::nullopt;
        if (age)
            lattice.add({.begin = at - 2,
                         .end = at + 1,
                         .term = conjunction({compare(Op::AtLeast, *age, number(first)),
                                              compare(Op::Less, *age, number(first + 10))}),
                         .cost = 0.2});
    }
}

/// "Name" is whatever names the rows of a table that the question mentions.
void linkLabels(const Schema& schema, Lattice& lattice)
{
    for (const Run& run : lattice.runs) {
        if (run.singular != u"name" && run.singular != u"full name")
            continue;
        for (const int table : lattice.namedTables()) {
            const Terms names = schema.names(rowsOf(table));
            const bool named = !schema.table(table).label.empty() || names != schema.identity(rowsOf(table));
            const Term term = named && names.size() == 1 ? names[0] : rowsOf(table);
            addName(schema, lattice,
                    {.begin = run.begin, .end = run.end, .term = term, .cost = named ? 0.2 : 0.9});
        }
    }
}

} // namespace

void linkImplied(const Lexicon& lexicon, Lattice& lattice)
{
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (phrase.is(Kind::Rows) && tableOf(*phrase.term) >= 0 && phrase.cost < 0.7)
            linkImpliedByRows(lexicon, lattice, phrase);
        if (phrase.is(Kind::Rows) && tableOf(*phrase.term) >= 0)
            linkUnitsSold(lexicon, lattice, phrase);
        if (phrase.is(Cue::Unit))
            linkUnitName(lexicon.schema, lattice, phrase);
        if (!phrase.is(Kind::Column))
            continue;
        if (phrase.cost <= 0.6)
            linkFullerName(lexicon.schema, lattice, phrase);
        linkReferred(lexicon.schema, lattice, phrase);
    }
    linkLabels(lexicon.schema, lattice);
    linkAgeBands(lexicon, lattice);
}

} // namespace querent::planner
