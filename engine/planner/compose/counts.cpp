#include "engine/planner/compose/aggregates.h"

#include "engine/planner/compose/compose.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// Whether "the number of" the measure can be the measure itself, as with rooms and not with bills.
bool holdsCounts(const Schema& schema, const Phrase& measure)
{
    const Term& term = *measure.term;
    // In a table of periods, whole "sales" may well be their number.
    if (measure.isExact() && measure.plural && term.is(Kind::Column)
        && schema.columnIn(term)->type == ValueType::Integer && !schema.dates(tableOf(term)).empty()
        && (!schema.holdsEvents(tableOf(term))
            || schema.grainOf(schema.dates(tableOf(term)).front()) >= TimeGrain::Month)
        && schema.additivity(term) == Additivity::Flow)
        return true;
    if (schema.unit(term).kind == Unit::Kind::Money || schema.additivity(term) == Additivity::Rate)
        return false;
    if (term.use == Term::Use::Total)
        return true;
    const Column* column = schema.columnIn(term);
    const bool looselyNamed = (measure.plural || measure.verbal) && measure.cost > 0.2;
    return !column || column->type == ValueType::Integer || !looselyNamed
           || !Vocabulary::instance().anyIsA("quantity", schema.words(term.column))
           || Vocabulary::instance().anyIsA("level", schema.words(term.column));
}

/// "How many debits" counts the rows that have one, and does not add them up.
std::optional<Term> countOfEntries(const Schema& schema, const Phrase& measure)
{
    const Term& term = *measure.term;
    const bool namesEntries = measure.plural && schema.hasRole(term, Role::Measure)
                              && schema.columnIn(term)->type != ValueType::Integer
                              && Vocabulary::instance().anyIsA("entry", schema.words(term.column));
    const std::optional<Term> present = namesEntries ? presenceOf(schema, term) : std::nullopt;
    return present ? std::optional(aggregate(Op::Count, rowsOf(tableOf(term)), {*present})) : std::nullopt;
}

/// Where most rows have no prize and the rest one of a few, "prizes" are those rows and not the kinds.
std::optional<Term> countOfRareCases(const Schema& schema, const Phrase& kind)
{
    constexpr int fewKinds = 5;
    const Term& term = *kind.term;
    if (!schema.hasRole(term, Role::Category) || kind.cost > 0.2 || schema.words(term.column).size() > 1)
        return std::nullopt;
    const auto& profile = schema.columnIn(term)->profile;
    if (profile.distinct > fewKinds || profile.missing * 2 < schema.table(tableOf(term)).rowCount)
        return std::nullopt;
    return aggregate(Op::Count, rowsOf(tableOf(term)), {negate(combine(Kind::Missing, {term}))});
}

/// "How many chairs did we sell" asks for the units, and not for the rows.
bool countUnitsSold(Sentence& s, int cue, int operand)
{
    const auto isUnits = [&](int at) {
        return s[at].verbal && s.isMeasure(at) && holdsCounts(s.schema, s[at])
               && s.schema.additivity(*s.term(at)) == Additivity::Flow;
    };
    const int units = s.findIf(isUnits, cue);
    if (units < 0 || (s.find(Cue::HowMuch, cue) >= 0) || s.has({Cue::Not, Cue::Never, Cue::Distinct})
        || s.find(comparatives, units) >= 0)
        return false;
    const bool namesValue = operand > cue + 1 && (!s.isNoun(operand) || operand == units);
    const bool namesGoods =
        operand == cue + 1 && s[operand].is(Kind::Rows)
        && (s.tableAt(operand) != s.tableAt(units) || s[operand].cost > 0.8
            || (s.schema.sourceTables().size() == 1 && !s[operand].isExact() && s[units].is(Kind::Column)
                && (s.schema.tally(0) == *s.term(units)
                    || s.schema.words(s.term(units)->column)
                           .contains(s.schema.words(0).value(s.schema.words(0).size() - 1)))));
    if (!namesValue && !namesGoods)
        return false;
    s.fold(units, units, aggregate(Op::Sum, *s.term(units)));
    if (namesGoods)
        s.moveToContext(operand);
    s.erase(cue);
    return true;
}

/// "How many kettles are in stock" asks for the units, where the value is the name of a product.
bool countUnitsHeld(Sentence& s, int cue)
{
    const int stock = s.findIf(
        [&](int at) {
            return s[at].is(Kind::Column) && s.isMeasure(at)
                   && s.schema.additivity(*s.term(at)) == Additivity::Snapshot;
        },
        cue);
    if (stock < 0 || !s[cue + 1].is(Kind::OneOf) || !s.term(cue + 1)->args[0].is(Kind::Column)
        || s.findIf([&](int at) { return s.isNoun(at); }, cue) != stock
        || s.has({Cue::Not, Cue::Never, Cue::Distinct}) || s.find(comparatives, cue) >= 0)
        return false;
    const ColumnId goods = s.term(cue + 1)->args[0].column;
    const QStringList& name = s.schema.words(goods);
    if (!contains(s.schema.table(goods.table).label, goods.column) && name != QStringList{"product"}
        && name != QStringList{"item"} && !name.endsWith("name"))
        return false;
    s.fold(stock, stock, aggregate(Op::Sum, *s.term(stock)));
    s.erase(cue);
    return true;
}

/// "How many candles did we ship", where a row can hold several.
bool countUnitsTraded(Sentence& s, int cue, int operand)
{
    const bool namesValue = s[cue + 1].is(Kind::OneOf) && s[cue + 1].plural && !s.isNoun(operand);
    const bool namesGoods =
        s[operand].is(Kind::Rows) && s[operand].cost > 0.45 && !s[operand].verbal
        && !Vocabulary::instance().anyIsA("event", s.schema.words(std::max(0, s.tableAt(operand))).mid(0, 1))
        && s.schema.words(std::max(0, s.tableAt(operand))).size() > 1;
    // In a file of pizza sales, "how many pizzas" are not their names.
    const bool namesOwnGoods =
        s[operand].is(Kind::Column) && s.isDimension(operand) && s[operand].plural
        && s.schema.sourceTables().size() == 1
        && s.schema.words(s.term(operand)->column) == QStringList{s.schema.words(0).value(0), "name"}
        && !Vocabulary::instance().anyIsA("thing", s.schema.words(0)) && !s.schema.holdsPeople(0);
    // "Tea against coffee, how many of each sold".
    const int listed = s[cue + 1].is(Cue::Each) && !s.nounBefore(s.size())
                           ? s.findLast([&](int at) { return s[at].is(Kind::OneOf); }, cue)
                           : -1;
    const int goods = listed >= 0 ? listed : namesValue ? cue + 1 : operand;
    if ((!namesValue && !namesGoods && !namesOwnGoods && listed < 0) || s.find(Cue::Trades, cue) < 0
        || s.tableAt(goods) < 0 || s.has({Cue::Not, Cue::Never, Cue::Distinct}))
        return false;
    const std::optional<Term> units = measureFor(s.lexicon, "quantity", s.tableAt(goods));
    if (!units || s.schema.additivity(*units) != Additivity::Flow)
        return false;
    if (namesGoods || namesOwnGoods)
        s.erase(operand);
    s.fold(cue, cue, aggregate(Op::Sum, *units));
    return true;
}

/// "Income by number of children" groups by a column that holds the number.
bool namesGroup(Sentence& s, int cue, int operand)
{
    constexpr int fewNumbers = 12;
    const Column* number = s.isMeasure(operand) ? s.schema.columnIn(*s.term(operand)) : nullptr;
    const bool tallies = number && s[cue - 1].is(Cue::By) && number->profile.distinct <= fewNumbers
                         && s.schema.table(s.tableAt(operand)).label.empty()
                         && !s.has(superlatives | Cue::Sort | Cue::Rank);
    if (number && (tallies || s[cue - 1].is({Cue::Per, Cue::In})) && s[cue - 2].is(Kind::Rows))
        s.edit(operand).term->use = Term::Use::Category;
    if (!s[cue - 1].is({Cue::By, Cue::Per}) || !s[operand].is(Kind::Column) || !s.isDimension(operand)
        || s.has(superlatives | Cue::Sort | Cue::Rank))
        return false;
    const bool figureAsked = s.anyBefore(cue, [&](int at) {
        return s.isQuantity(at) || s[at].is(Cue::Count) || s.term(operand)->use == Term::Use::Category;
    });
    return !s.schema.columnIn(*s.term(operand))->profile.values.empty()
           && (figureAsked || !s[operand].plural);
}

void countOperand(Sentence& s, int cue, int operand)
{
    const bool distinctValues = s[cue + 1].is(Cue::Distinct) && s[operand].is(Kind::Column);
    std::optional<Term> count =
        distinctValues ? aggregate(Op::Count, *s.term(operand)) : countOf(s.schema, s[operand]);
    // "Different farms", in a file of farms whose ids repeat.
    if (s[cue + 1].is(Cue::Distinct) && s[operand].is(Kind::Rows) && s.tableAt(operand) >= 0
        && s.schema.sourceTables().size() == 1) {
        for (const ColumnId id : s.schema.columnsOf(s.tableAt(operand))) {
            if (s.schema.words(id) == QStringList{"id"} && !s.schema.column(id).profile.unique)
                count = aggregate(Op::Count, columnTerm(id));
        }
    }
    // "How many scores are over 90" counts the rows.
    const int bound = s.after(operand + 1, {Cue::Is, Cue::That});
    const bool bounded = s[bound].is(comparatives) ? bound > operand + 1 || s.isNumber(bound + 1)
                                                   : s.isNumber(operand + 1) && operand > cue + 1;
    if (s.isMeasure(operand) && bounded && !s.nounBefore(cue))
        return s.fold(cue, cue, aggregate(Op::Count, rowsOf(s.tableAt(operand))));
    if (!count)
        return s.reject();
    // "Different people", of a file with a row for each thing that they did.
    if (s[cue + 1].is(Cue::Distinct) && s[operand].is(Kind::Rows) && s[operand].cost > 0.45)
        s.cost += 0.7;
    if (s.draft.combined && s.schema.mayAddUp(*count))
        count->use = Term::Use::Total;
    const bool adds = s.schema.isMeasure(*count) && s.schema.additivity(*count) != Additivity::Level;
    if (adds && !s.anyBefore(cue, [&](int at) { return s[at].is(superlatives | Cue::And); }))
        s.asksHowMuch = true;
    // "The number of gifts and donors by month" counts both.
    if (const int other = operand + 2; s[operand + 1].cues == Cue::And && s.isDimension(other)
                                       && s[other].plural && !s[other].determined && s[other + 1].is(grouping)
                                       && !s.schema.isDate(*s.term(other)) && !s.isFlag(other)) {
        if (const std::optional<Term> second = countOf(s.schema, s[other]))
            s.fold(other, other, *second);
    }
    applyCue(s, cue, operand, *count);
}

/// "Customer count", "customers in Peru, count".
bool countWhatPrecedes(Sentence& s, int cue)
{
    const auto isThing = [&](int at) { return s.isDimension(at) && !s.isFlag(at); };
    const bool closes =
        s[cue + 1].is(Cue::Stop) && !s[cue].is(Cue::Skip) && !s[cue - 1].is(Cue::Of)
        && !s.anyBefore(cue, [&](int at) { return s[at].is(grouping | Cue::And) || s.isQuantity(at); });
    const int thing = closes ? s.findIf(isThing) : s.before(cue - 1, Cue::Sum);
    if (!isThing(thing) || s[thing - 1].is(Cue::Each) || (!closes && operandAfter(s, cue) > cue + 1))
        return false;
    const std::optional<Term> count = countOf(s.schema, s[thing]);
    if (count) {
        s.fold(thing, thing, *count);
        s.erase(cue);
    }
    return count.has_value();
}

} // namespace

std::optional<Term> countOf(const Schema& schema, const Phrase& thing)
{
    const Term& term = *thing.term;
    if (term.is(Kind::Aggregate, Op::Count))
        return term;
    if (const std::optional<Term> entries = countOfEntries(schema, thing))
        return entries;
    if (const std::optional<Term> cases = countOfRareCases(schema, thing))
        return cases;
    if (schema.isMeasure(term))
        return holdsCounts(schema, thing) ? std::optional(term) : std::nullopt;
    if (schema.isFlag(term) && thing.plural)
        return aggregate(Op::Count, rowsOf(tableOf(term)), {schema.isSet(term)});
    const bool dateUnsaid = schema.hasRole(term, Role::Time)
                            && (thing.cost > 0.6
                                || (!thing.plural
                                    && (isParticiple(schema.words(term.column).value(0))
                                        || (thing.length() > 1 && !thing.isExact()))));
    if (thing.classOnly || dateUnsaid || isAggregated(term))
        return std::nullopt;
    return aggregate(Op::Count, term);
}

void readCount(Sentence& s, int cue)
{
    const int operand = operandAfter(s, cue);
    const bool followsColumn = s[cue - 1].is(Kind::Column);
    // The "number" of "phone number" counts nothing.
    if ((followsColumn && s[cue].is(Cue::Skip)) || namesGroup(s, cue, operand))
        return s.erase(cue);
    if (followsColumn && !s[cue - 1].verbal && s.isNoun(operand))
        s.cost += 0.5;
    if (countUnitsSold(s, cue, operand) || countUnitsTraded(s, cue, operand) || countUnitsHeld(s, cue))
        return;
    // "How many were injured", where each row says how many.
    if (const int done = cue + 2;
        s[cue + 1].is(Cue::Is) && s[done].is(Kind::Column) && s.schema.isCount(*s.term(done))
        && isParticiple(s.schema.words(s.term(done)->column).last()) && !s[done + 1].is(comparatives)
        && !s.nounBefore(cue) && !s.back.pointsBack)
        return s.fold(cue, done, aggregate(Op::Sum, *s.term(done)));
    const bool picksRows = s.isFlag(operand) && !s[cue + 1].is(Cue::Distinct);
    if (s.isNoun(operand) && !picksRows && !s[operand].verbal)
        return countOperand(s, cue, operand);
    if (countWhatPrecedes(s, cue))
        return;
    // "Ride counts" and "which had the most, and how many" only repeat a figure.
    if (s.isQuantity(s.before(cue - 1, Cue::Sum)) || (s.has(superlatives) && s.anyBefore(cue, [&](int at) {
            return s.isMeasure(at);
        }) && s.findIf([&](int at) { return s.isFlag(at) || s[at].isCondition(); }, cue) < 0))
        return s.erase(cue);
    s.cost += 0.25;
    s.fold(cue, cue, aggregate(Op::Count, rowsOf(-1)));
}

} // namespace querent::planner
