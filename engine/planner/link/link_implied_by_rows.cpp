#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/dictionary.h"

namespace querent::planner {
namespace {

std::optional<Term> ownMoney(const Lexicon& lexicon, int table)
{
    std::vector<ColumnId> measures = lexicon.schema.columnsOf(table);
    std::erase_if(measures, [&](ColumnId id) { return !lexicon.schema.isMeasure(columnTerm(id)); });
    // Beside the amount that was sent, the fee is not what a transfer comes to.
    const bool hasAmount = std::ranges::any_of(
        measures, [&](ColumnId id) { return lexicon.schema.words(id).contains("amount"); });
    for (const char* word : {"money", "price"}) {
        for (const Sense& sense : findSenses(lexicon, Vocabulary::instance().concepts[word].first())) {
            const bool fee =
                sense.term.is(Kind::Column) && lexicon.schema.words(sense.term.column).contains("fee");
            if (lexicon.schema.home(sense.term) == table && (!fee || !hasAmount))
                return sense.term;
        }
    }
    return measures.size() == 1 ? std::optional(columnTerm(measures[0])) : std::nullopt;
}

/// In a file of commissions, "commissions" are the agent commission before they are the revenue.
std::optional<Term> amountCalled(const Schema& schema, int table, const QString& noun)
{
    std::vector<ColumnId> amounts = schema.columnsOf(table);
    std::erase_if(amounts, [&](ColumnId id) {
        return schema.column(id).unit.kind != Unit::Kind::Money || !schema.words(id).mid(1).contains(noun)
               || noun == u"sale" || schema.additivity(columnTerm(id)) != Additivity::Flow
               || Vocabulary::instance().anyIsA("partial", schema.words(id));
    });
    return amounts.size() == 1 ? std::optional(columnTerm(amounts[0])) : std::nullopt;
}

/// "The average stay" is the length of stay, where a column has it.
std::optional<Term> lengthOf(const Schema& schema, int table, const QString& noun)
{
    for (const ColumnId id : schema.columnsOf(table)) {
        const QStringList& name = schema.words(id);
        if (name.contains(noun) && schema.isMeasure(columnTerm(id))
            && (name.contains("length") || name.contains("duration")))
            return columnTerm(id);
    }
    return std::nullopt;
}

/// The amount on the table's lines, where it has none itself.
std::optional<Term> moneyOfLines(const Lexicon& lexicon, int table)
{
    const std::optional<int> lines = lexicon.schema.graph().onlyChild(table);
    const std::optional<Term> money = lines ? measureFor(lexicon, "money", table) : std::nullopt;
    return money && !isAggregated(*money) && lexicon.schema.home(*money) == lines
                   && lexicon.schema.holdsEvents(table)
               ? money
               : std::nullopt;
}

/// Where a row can hold several tickets, "tickets sold" is their quantity.
void linkUnitsSold(const Lexicon& lexicon, Lattice& lattice, const Phrase& rows)
{
    const bool ranked = lattice.isAnyOf(rows.begin - 1, {u"most", u"fewest"})
                        && lattice.isAnyOf(rows.begin - 3, {u"sold", u"sells", u"sell"});
    if ((lattice.word(rows.end) != u"sold" && !ranked) || !rows.plural || rows.isExact()
        || Vocabulary::instance().isA("event", singular(lattice.word(rows.end - 1))))
        return;
    const std::optional<Term> units = measureFor(lexicon, "quantity", tableOf(*rows.term));
    if (units && tableOf(*units) == tableOf(*rows.term))
        addAssumedName(lexicon.schema, lattice,
                       {.begin = rows.begin,
                        .end = ranked ? rows.end : rows.end + 1,
                        .term = units,
                        .cost = ranked ? 0.2 : 0.55});
}

/// In a file of cake orders, each with a quantity, "cakes" are the units and not the orders.
void linkGoods(const Schema& schema, Lattice& lattice, const Phrase& rows)
{
    const QString noun = singular(lattice.word(rows.begin));
    const QStringList& file = schema.words(0);
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (schema.sourceTables().size() > 1 || !rows.plural || rows.length() > 1 || file.size() != 2
        || file[0] != noun || dictionary::namesPeople(noun) || vocabulary.isA("event", noun)
        || vocabulary.isA("place", noun) || !(vocabulary.isA("event", file[1]) || file[1] == u"job")
        || (lattice.word(rows.begin - 1) != u"many"
            && lattice.words(rows.begin - 2, rows.begin) != u"number of"))
        return;
    for (const ColumnId id : schema.columnsOf(0)) {
        if (schema.words(id) == QStringList{"quantity"} && schema.isMeasure(columnTerm(id)))
            addAssumedName(schema, lattice,
                           {.begin = rows.begin, .end = rows.end, .term = columnTerm(id), .cost = 0.35});
    }
}

/// In a file of order lines, "how many orders" counts their ids.
void linkOwnId(const Schema& schema, Lattice& lattice, const Phrase& rows)
{
    const QString noun = singular(lattice.word(rows.end - 1));
    const bool counted = lattice.counts(rows.begin) || lattice.word(rows.begin - 2) == u"many"
                         || lattice.word(rows.end) == u"count";
    if (!counted || !Vocabulary::instance().isA("event", noun) || schema.sourceTables().size() > 1)
        return;
    for (const ColumnId id : schema.columnsOf(0)) {
        const QStringList& name = schema.words(id);
        if ((name == QStringList{noun, "id"} || name == QStringList{noun, "number"})
            && !schema.column(id).profile.unique)
            addAssumedName(schema, lattice,
                           {.begin = rows.begin,
                            .end = rows.end,
                            .term = columnTerm(id),
                            .cost = std::max(0.0, rows.cost - 0.3)});
    }
}

/// With many rows for each stock, "per stock" is each of their names.
void linkNamedThing(const Schema& schema, Lattice& lattice, const Phrase& phrase)
{
    const bool picked = phrase.plural
                            ? lattice.word(phrase.begin - 1) == u"which" || lattice.word(phrase.end) == u"by"
                            : lattice.isAnyOf(phrase.begin - 1, {u"per", u"each", u"every", u"by", u"which"});
    if (schema.sourceTables().size() > 1 || tableOf(*phrase.term) != 0 || !picked || phrase.cost > 0.9
        || Vocabulary::instance().isA("event", singular(lattice.word(phrase.begin))))
        return;
    const bool namesFile = foldText(schema.table(0).name).startsWith(singular(lattice.word(phrase.begin)));
    std::optional<Term> thing = Vocabulary::instance().anyIsA("event", schema.words(0)) && !namesFile
                                    ? std::nullopt
                                    : schema.panelThing(0);
    for (const ColumnId id : thing || !namesFile ? std::vector<ColumnId>() : schema.columnsOf(0)) {
        if (schema.words(id) == QStringList{"name"}
            && schema.column(id).profile.distinct * 5 < schema.table(0).rowCount)
            thing = columnTerm(id);
    }
    if (thing && schema.columnIn(*thing)->type == ValueType::Text
        && (namesFile || (phrase.cost < 0.7 && !phrase.plural))) {
        for (Phrase& rows : lattice.phrases)
            rows.cost += rows.spansSame(phrase) && rows.is(Kind::Rows) ? 0.5 : 0;
        addAssumedName(schema, lattice,
                       {.begin = phrase.begin, .end = phrase.end, .term = thing, .cost = 0.3});
    }
}

/// Whether the table's main date is the day on which each of its rows came to be one.
bool datesJoining(const Schema& schema, int table)
{
    return !schema.dates(table).empty()
           && Vocabulary::instance().anyIsA("joining", schema.words(schema.dates(table).front()));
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
    // "The average rating", in a file of reviews, is no amount of money.
    return !rows.plural && endsPhrase && !Vocabulary::instance().isA("level", lattice.word(rows.end - 1))
           && (averages(rows.begin - 1)
               || (averages(rows.begin - 2)
                   && !Vocabulary::instance().cues.contains(lattice.word(rows.begin - 1))));
}

} // namespace

void linkImpliedByRows(const Lexicon& lexicon, Lattice& lattice, Phrase phrase)
{
    linkUnitsSold(lexicon, lattice, phrase);
    linkGoods(lexicon.schema, lattice, phrase);
    linkOwnId(lexicon.schema, lattice, phrase);
    linkNamedThing(lexicon.schema, lattice, phrase);
    if (phrase.cost
        >= (Vocabulary::instance().isA("costing", singular(lattice.word(phrase.end - 1))) ? 0.8 : 0.7))
        return;
    const Schema& schema = lexicon.schema;
    const int table = tableOf(*phrase.term);

    // "New members by year" are simply the members, by their own date.
    const auto isOfTime = [](const Phrase& other) {
        return other.term && (other.term->is(Kind::TimePart) || other.term->is(Kind::Within));
    };
    if (lattice.word(phrase.begin - 1) == u"new" && (phrase.cost < 0.35 || datesJoining(schema, table))
        && !schema.dates(table).empty() && lattice.any(isOfTime))
        lattice.add(widened(phrase, 1, 0, 0.5));
    if (singular(lattice.word(phrase.end)) == u"member" && phrase.cost < 0.5)
        addName(schema, lattice, widened(phrase, 0, 1, 0.3));
    // Where a column counts them, "how many visits" of a file of visits is that column.
    const std::optional<Term> tally = schema.sourceTables().size() == 1 ? schema.tally(table) : std::nullopt;
    if (tally && phrase.plural && schema.words(tally->column).size() == 1
        && Vocabulary::instance().anyIsA("anonymous", schema.words(tally->column)))
        addAssumedName(schema, lattice,
                       {.begin = phrase.begin,
                        .end = phrase.end,
                        .term = usedAs(Term::Use::Total, *tally),
                        .cost = phrase.cost - 0.4});
    // In a file of gold prices, a column called "value" is the price.
    const QString last = singular(lattice.word(phrase.end - 1));
    if (tally && !phrase.plural && schema.words(tally->column) == QStringList{"value"}
        && (Vocabulary::instance().isA("level", last) || Vocabulary::instance().isA("rate", last)))
        addAssumedName(schema, lattice,
                       {.begin = phrase.begin, .end = phrase.end, .term = tally, .cost = phrase.cost - 0.3});
    if (lattice.isAnyOf(phrase.begin - 1, {u"many", u"fewest"})
        || lattice.isAnyOf(phrase.begin - 2, {u"many", u"number", u"percent", u"percentage", u"%"}))
        return;
    // "Which payments have no receipt" lists them.
    if (phrase.plural && lattice.isAnyOf(phrase.begin - 1, {u"which", u"list", u"show"})
        && lattice.isAnyOf(phrase.end,
                           {u"of", u"over", u"under", u"with", u"that", u"have", u"were", u"are", u"where"}))
        return;
    // "Fines by month" is their amount.
    if (const std::optional<Term> amount =
            lattice.word(phrase.end) == u"size" && !phrase.plural ? ownMoney(lexicon, table) : std::nullopt;
        amount
        && (schema.unit(*amount).kind == Unit::Kind::Money
            || (amount->is(Kind::Column) && schema.words(amount->column).contains("amount"))))
        addAssumedName(
            schema, lattice,
            {.begin = phrase.begin, .end = phrase.end + 1, .term = amount, .cost = phrase.cost + 0.3});
    const bool monetary = Vocabulary::instance().isA("monetary", singular(lattice.word(phrase.end - 1)));
    if ((!monetary && !isAveraged(lattice, phrase)) || lattice.namesColumn(phrase.begin, phrase.end))
        return;
    // "The average order" is that of its lines' total, where the amounts are on the lines.
    if (const std::optional<Term> lines = monetary ? std::nullopt : moneyOfLines(lexicon, table)) {
        phrase.term = averagePer(*phrase.term, *lines);
        if (lattice.isAnyOf(phrase.begin - 1, {u"average", u"avg", u"mean"}))
            addAssumedName(schema, lattice, widened(phrase, 1, 0, 0.15));
        return;
    }
    phrase.term = monetary ? amountCalled(schema, table, last) : lengthOf(schema, table, last);
    if (!phrase.term)
        phrase.term = ownMoney(lexicon, table);
    phrase.cost = std::max(0.05, phrase.cost + (monetary ? -0.02 : 0.1));
    if (phrase.term)
        addAssumedName(schema, lattice, phrase);
}

} // namespace querent::planner
