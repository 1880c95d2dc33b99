#include "engine/planner/compose/aggregates.h"

#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr std::int64_t manyThings = 30;

bool isExtreme(Op op)
{
    return op == Op::Min || op == Op::Max;
}

/// Whether "the highest X" picks a row or group, as against asking for the figure.
bool picksThing(const Sentence& s, int cue, int operand)
{
    // In "the shops with the highest and lowest rent", both do.
    if (s[cue - 1].is(Cue::And) && s[cue - 2].is(superlatives))
        cue -= 2;
    const int lead = s.before(cue - 1, {Cue::Is, Cue::Sum});
    const bool compared = s[s.after(operand + 1, {Cue::Is, Cue::Of})].is(comparatives);
    if (compared
        || (s[lead].is(comparatives | Cues{Cue::Than, Cue::High, Cue::Low})
            && !(s[lead].is(Cue::Have) && s.asksWhich)))
        return false;
    const bool describes = (s[lead].is({Cue::Have, Cue::Verb, Cue::That, Cue::By, Cue::Top, Cue::Bottom})
                            || (s[lead].is(Cue::In) && s[lead - 1].is(Cue::Is)))
                           && !s[lead].is(Cue::Show);
    const bool thingBefore = (describes
                              && (s.dimensionBefore(cue)
                                  || (s[lead].is(Cue::Have) && s[lead - 1].is(Kind::OneOf)
                                      && s[lead - 2].is({Cue::Stop, Cue::Show}))))
                             || s.isDimension(cue - 1) || (s[lead].is(Cue::Of) && s.isNoun(lead - 1))
                             || (s.isMeasure(lead) && s[lead + 1].is(Cue::Is) && s[lead - 1].is(Cue::Show));
    const bool thingAfter = s.isDimension(s.afterConditions(operand + 1)) || s[operand - 1].is(Cue::Periodic);
    const bool numbered = s.isNumber(cue - 1) || s.isNumber(cue + 1) || s[cue - 1].is(Cue::Ordinal);
    // "The peak year" is not the latest.
    const bool peaks = s[cue].is(Cue::Top) && s.schema.isDate(*s.term(operand));
    return peaks || s.asksWhich || thingBefore || thingAfter || numbered;
}

/// "Average sales per region" is an average for each; "per day" or "per customer" is one of their totals.
bool isUnitOfAverage(const Sentence& s, const Term& thing, const Term& value)
{
    const int table = tableOf(thing);
    if (thing.is(Kind::Rows) ? table == tableOf(value) || table < 0
                             : s.schema.sourceTables().size() == 1 && thing.is(Kind::Column)
                                   && s.schema.tableOfThing(thing) >= 0
                                   && s.schema.columnIn(thing)->profile.distinct > manyThings)
        return true;
    const bool period = thing.is(Kind::TimePart) && thing.grain <= TimeGrain::Year;
    const Column* column = s.schema.columnIn(thing);
    const bool many = thing.is(Kind::Rows)
                          ? s.schema.table(table).rowCount > manyThings
                          : s.schema.hasRole(thing, Role::Key)
                                || (column && column->type == ValueType::Text
                                    && column->profile.distinct > manyThings && s.has({Cue::By, Cue::Each}));
    return value.is(Kind::Aggregate, Op::Count)
           || (s.schema.additivity(value) == Additivity::Flow
               && (value.is(Kind::Aggregate) || period || many));
}

/// The thing that values are first added up for: "average daily sales", "average spend per customer".
std::optional<Term> takeUnitOfAverage(Sentence& s, int cue, int& operand)
{
    const int periodic = s.findLast([&](int at) { return s[at].is(Cue::Periodic); }, operand);
    const int before = periodic >= std::max(0, cue - 1)                  ? periodic
                       : operand - 1 > cue && s.isDimension(operand - 1) ? operand - 1
                                                                         : -1;
    if (before >= 0) {
        const Term unit = *s[before].term;
        s.erase(before);
        --operand;
        return unit;
    }
    // "The average value of a delivered order", where an order has several lines.
    const int owner = s.afterConditions(operand + 2);
    if (s[operand + 1].is(Cue::Of) && s[owner].is(Kind::Rows) && !s[owner].plural && s.isMeasure(operand)
        && s.tableAt(owner) >= 0 && !s.schema.hasOneRow(*s.term(owner), s.tableAt(operand))
        && isUnitOfAverage(s, *s.term(owner), *s.term(operand))) {
        const Term unit = *s.term(owner);
        s.erase(owner);
        return unit;
    }
    const int per = s.find(s.term(operand)->op == Op::Count ? Cues{Cue::Per, Cue::Each} : Cue::Per, operand);
    if (per < 0 || !s.isDimension(per + 1)
        || (s[per + 2].is(Cue::And) && s.isDimension(per + 3) && !s[per + 2].is(Cue::Have))
        || !isUnitOfAverage(s, *s.term(per + 1), *s.term(operand)))
        return std::nullopt;
    // A chart needs a figure for each period, and not their average.
    if (s[per + 1].is(Kind::TimePart) && (s.draft.chart || s.has({Cue::Chart, Cue::Plot}))
        && !s.has({Cue::By, Cue::Each}))
        return std::nullopt;
    const Term unit = *s.term(per + 1);
    s.erase(per, per + 1);
    return unit;
}

/// "The total of the bills" adds up their totals, where they have any.
std::optional<Term> ownTotal(const Sentence& s, int table)
{
    if (table < 0)
        return std::nullopt;
    for (const ColumnId id : s.schema.columnsOf(table)) {
        if (s.schema.isMeasure(columnTerm(id)) && s.schema.words(id) == QStringList{"total"})
            return columnTerm(id);
    }
    return std::nullopt;
}

bool namesOtherPeriod(const Schema& schema, const Term& measure, const Term& period)
{
    return measure.is(Kind::Column)
           && std::ranges::any_of(schema.words(measure.column), [&](const QString& word) {
                  const auto named = Vocabulary::instance().grains.constFind(word);
                  return named != Vocabulary::instance().grains.cend() && named->cue == Cue::Periodic
                         && named->grain != period.grain;
              });
}

std::optional<Term> statistic(Sentence& s, Op op, int cue, int& operand)
{
    const bool totalOf = s[cue].length() > 1 || s[cue + 1].is(Cue::Of);
    if (op == Op::Sum && totalOf && s[operand].is(Kind::Rows)) {
        if (const std::optional<Term> total = ownTotal(s, s.tableAt(operand)))
            return aggregate(op, *total);
    }
    // "Total orders" is their number.
    if (s[operand].is(Kind::Rows) || (op == Op::Sum && s.isDimension(operand))) {
        const std::optional<Term> count = countOf(s.schema, s[operand]);
        if (!count || (!s[operand].plural && !s[operand].is(Kind::Rows)))
            return std::nullopt;
        // "The average loan" is no number of loans.
        s.cost += op == Op::Average && !s[operand].plural ? 1 : totalOf ? 0.6 : 0.35;
        s.edit(operand).term = count;
    }
    const std::optional<Term> unit =
        op == Op::Average || op == Op::Median ? takeUnitOfAverage(s, cue, operand) : std::nullopt;
    const Term& value = *s.term(operand);
    const Additivity additivity = s.schema.additivity(value);
    if (unit && (additivity == Additivity::Flow || value.is(Kind::Aggregate, Op::Count))
        && *unit != rowsOf(tableOf(value)) && *unit != rowsOf(-1)) {
        Term nested = aggregate(op, isAggregated(value) ? value : aggregate(Op::Sum, value));
        nested.per = {*unit};
        return nested;
    }
    // The average of a monthly salary is no "average annual salary".
    if (unit && unit->is(Kind::TimePart) && namesOtherPeriod(s.schema, value, *unit))
        return std::nullopt;
    if (op == Op::Sum && s[cue].is(Cue::Skip) && s[cue].is(Cue::InTotal)
        && s.schema.hasRole(value, Role::Measure) && additivity == Additivity::Rate)
        return summarised(s.schema, value);
    // "The overall open rate".
    if (op == Op::Sum && value.is(Kind::Arithmetic) && additivity == Additivity::Rate)
        return summarised(s.schema, value);
    // "Revenue" may stand for the total of prices, and its average is then that of the prices.
    // "The typical price, as a median".
    if (op == Op::Average && value.is(Kind::Aggregate, Op::Median))
        return value;
    if (op != Op::Sum && value.is(Kind::Aggregate, Op::Sum) && !s[operand].note.isEmpty()
        && s[operand].length() == 1)
        return aggregate(op, value.args[0]);
    if (isAggregated(value))
        return op == Op::Sum && additivity != Additivity::Rate ? std::optional(value) : std::nullopt;
    const bool fits = isExtreme(op) ? s.schema.isNumber(value) || s.schema.isDate(value)
                                    : s.schema.isNumber(value) && !s.schema.hasRole(value, Role::Key);
    return fits ? std::optional(aggregate(op, value)) : std::nullopt;
}

/// Two figures of one kind, such as the prices in two places.
bool areAlike(const Schema& schema, const Term& a, const Term& b)
{
    return a.is(Kind::Column) && b.is(Kind::Column)
           && std::ranges::any_of(schema.words(a.column),
                                  [&](const QString& word) { return schema.words(b.column).contains(word); });
}

/// "Fees and tips combined" is one figure.
bool addTogether(Sentence& s, int cue)
{
    const int second = s.before(cue - 1, Cue::Comma);
    if (!s[cue].is(Cue::Together) || !s.isMeasure(second) || !s[second - 1].is(Cue::And)
        || !s.isMeasure(second - 2) || s.tableAt(second) != s.tableAt(second - 2)
        || s.schema.additivity(*s.term(second)) != s.schema.additivity(*s.term(second - 2)))
        return false;
    int first = second - 2;
    while (s[first - 1].is(Cue::Comma) && s.isMeasure(first - 2))
        first -= 2;
    Term sum = *s.term(first);
    for (int at = first + 2; at <= second; at += 2)
        sum = arithmetic(Op::Add, sum, *s.term(at));
    s.fold(first, cue, s[first - 1].is(Cue::By) && s.has(superlatives) ? sum : aggregate(Op::Sum, sum));
    return true;
}

/// "Average price and score" averages both.
void distribute(Sentence& s, int at, Op op)
{
    const Term first = *s.term(at);
    while (s[at + 1].is({Cue::And, Cue::Comma, Cue::Versus}) && !s[at + 1].is(Cue::Have)) {
        const bool against = s[at + 1].is(Cue::Versus);
        at = s.after(at + 1, {Cue::And, Cue::Comma, Cue::Versus});
        // "Average income against age" is one for each age.
        if (!s.isMeasure(at)
            || (against && s.schema.additivity(*s.term(at)) != Additivity::Flow
                && !areAlike(s.schema, first, *s.term(at)))
            || s[s.after(at + 1, Cue::Is)].is(comparatives))
            return;
        s.fold(at, at, aggregate(op, *s.term(at)));
    }
}

/// The figure that "in total" or "on average" is about. A noun is likelier than a verb, and one before than
/// after.
int detachedOperand(const Sentence& s, int cue, Op op)
{
    const auto fits = [&](int at) {
        // In "averaged over 20 points" the measure does follow its amount.
        const bool averagedOver = op == Op::Average && at == cue + 3 && s[cue + 1].is(comparatives);
        const bool followsAmount = s.isNumber(at - 1) && !s[at - 2].is(superlatives) && !averagedOver;
        return (s.isMeasure(at) && !s[at - 1].is(grouping) && !followsAmount)
               || (op != Op::Sum && s.term(at) && s.term(at)->is(Kind::Aggregate, Op::Count));
    };
    const auto isNoun = [&](int at) { return fits(at) && !s[at].verbal; };
    for (const int at :
         {s.findLast(isNoun, cue), s.findIf(isNoun, cue), s.findLast(fits, cue), s.findIf(fits, cue)}) {
        if (at >= 0)
            return at;
    }
    return -1;
}

/// "Total" with nothing to add up either stresses a figure that there is, or asks for the money.
void readSpareTotal(Sentence& s, int cue)
{
    const bool namesFigure =
        s.findIf([&](int at) { return s.isNoun(at) || s[at].is(superlatives | Cue::Count); }) >= 0;
    if ((s.back.instead || (s.followsBreakdown && (s[cue - 1].is(Cue::Only) || s.back.edits || s.back.asOne)))
        && !namesFigure)
        return; // "The total instead" edits the last figure.
    // "Total billed each year" is an amount too.
    if (s[cue].is(Cue::Sum) && (!namesFigure || (s[cue + 1].is(Cue::Verb) && !s.nounBefore(cue)))
        && !s.back.instead)
        s.edit(cue).cues = Cue::HowMuch;
    else if (s[cue].is({Cue::InTotal, Cue::Skip})) {
        // "Total by month" is likelier a column of that name than a count.
        s.cost += s[cue + 1].is(grouping) && !s.nounBefore(cue) ? 0.4 : 0;
        s.erase(cue);
    }
}

/// "Total deposits" and "the average withdrawal", where those are kinds of row, are of the rows' amount.
bool measureKind(Sentence& s, int cue, Op op)
{
    const int kind = cue + 1;
    if (!s[kind].is(Kind::OneOf) || isPeriod(*s.term(kind)) || isExtreme(op)
        || s.findIf([&](int at) { return s.isQuantity(at) || s[at].is(Kind::Rows); }) >= 0
        || !Vocabulary::instance().isA("transfer",
                                       dictionary::stem(foldText(toText(s.term(kind)->values[0])))))
        return false;
    const std::optional<Term> amount = measureFor(s.lexicon, "money", s.tableAt(kind));
    if (!amount || isAggregated(*amount))
        return false;
    s.fold(cue, cue, aggregate(op, *amount));
    return true;
}

/// "Which variety does best on average", where only one thing is measured.
void averageMainFigure(Sentence& s, int cue, Op op)
{
    const std::optional<Term> figure = s.schema.mainFigure();
    if (!figure || s.converses || s.quantityBefore(s.size())
        || (s.has(Cue::Count) && !s[cue + 1].is(comparatives)))
        return;
    s.cost += 0.2;
    s.fold(cue, cue, aggregate(op, *figure));
}

/// "Sales in total", "how old are they on average": the cue stands apart from its measure.
void readDetached(Sentence& s, int cue, Op op)
{
    const int lead = s.findLast([&](int at) { return !s[at].isCondition() && !s[at].is(Cue::Sum); }, cue);
    const bool benchmark =
        (s[lead].is(comparatives | Cue::Than)
         && (lead == cue - 1 || !s[lead].is(Cue::In) || s[lead + 1].is(Cue::Sum)))
        || s[cue - 2].is(Cue::Own)
        || (s[s.before(cue - 1, Cue::Sum)].is({Cue::Own, Cue::Times}) && s.has(comparatives | Cue::Than));
    if (benchmark || (op == Op::Sum && addTogether(s, cue)) || measureKind(s, cue, op))
        return;
    int operand = detachedOperand(s, cue, op);
    // "Cheapest on average", "takes longest on average".
    const int adjective = s.findIf([&](int at) {
        return s[at].is(superlatives | comparatives) && s[at].term && s.schema.isMeasure(*s[at].term);
    });
    if (op != Op::Sum && adjective >= 0 && !s[adjective + 1].is({Cue::Than})
        && (operand < 0 || (s[operand].verbal && s[operand].cost > 0.37))) {
        s.edit(adjective).term = aggregate(op, *s[adjective].term);
        return s.erase(cue);
    }
    // "The average yield overall" adds nothing up.
    if (op == Op::Sum && s[cue].is(Cue::InTotal)
        && s[s.findLast([&](int at) { return !s.isMeasure(at); }, cue)].is({Cue::Average, Cue::Median}))
        return s.erase(cue);
    if (op == Op::Sum) {
        s.draft.combined = true;
        if (operand < 0
            || s.findIf([&](int at) { return s[at].is(Kind::Aggregate) || s[at].is(Cue::Count); }) >= 0)
            return readSpareTotal(s, cue);
    }
    if (operand < 0)
        return averageMainFigure(s, cue, op);
    // "Sales per rep, on average" averages the reps' totals.
    if (const int per = operand + 1; op == Op::Average && cue > per + 1 && s[per].is(Cue::Per)
                                     && s[per + 1].is(Kind::Column) && s.isDimension(per + 1)
                                     && s.isMeasure(operand)
                                     && s.schema.additivity(*s.term(operand)) == Additivity::Flow) {
        s.erase(cue);
        return s.fold(operand, per + 1, averagePer(*s.term(per + 1), *s.term(operand)));
    }
    s.cost += 0.15;
    s.erase(cue);
    operand -= operand > cue ? 1 : 0;
    // "The overall ratio" is of totals already.
    if (op == Op::Sum && s.has({Cue::Share, Cue::Ratio}) && s[operand - 1].is(Cue::Of))
        return;
    const std::optional<Term> result = statistic(s, op, operand, operand);
    if (!result)
        return s.reject();
    s.fold(operand, operand, *result);
    // "Beef and pork totals" adds up both.
    for (int at = operand - 2;
         operand == cue - 1 && s[at + 1].is({Cue::And, Cue::Comma}) && !s[at + 1].is(Cue::Have)
         && s.isMeasure(at) && !s[at - 1].is(grouping | Cues{Cue::Average, Cue::Median, Cue::High, Cue::Low});
         at -= 2)
        s.fold(at, at, aggregate(op, *s.term(at)));
}

/// "The latest order date", "the oldest age": the adjective only repeats its noun.
void readAdjective(Sentence& s, int cue, Op op)
{
    const Term* noun = s.term(cue + 1);
    const bool repeats = noun && (s[cue].term == when() ? s.schema.isDate(*noun) : s[cue].term == *noun);
    if (repeats && !picksThing(s, cue, cue + 1))
        s.fold(cue, cue + 1, aggregate(op, *noun));
}

void readAttached(Sentence& s, int cue, int operand, Op op)
{
    if (op == Op::Sum && s[operand - 1].is(Kind::Rows))
        s.moveToContext(--operand);
    const bool periodicLeads = s[cue - 1].is(Cue::Periodic) && (op == Op::Average || op == Op::Median);
    // Prices are not added up first, so "monthly average price" is one for each month.
    if (periodicLeads && s.isMeasure(operand)
        && (s.schema.additivity(*s.term(operand)) != Additivity::Flow
            || s.schema.mayAddUp(*s.term(operand)))) {
        addOnce(s.draft.groups, *s[cue - 1].term);
        s.erase(cue - 1);
        return readAttached(s, cue - 1, operand - 1, op);
    }
    std::optional<Term> result = statistic(s, op, cue, operand);
    if (!result)
        return s[cue].is(Cue::Skip) || isExtreme(op) ? void() : s.reject();
    cue -= periodicLeads ? 1 : 0;
    if (op == Op::Percentile) {
        if (!s[cue - 1].is(Cue::Ordinal) || numberIn(*s[cue - 1].term) > 100)
            return s.reject();
        result->values = {*numberIn(*s[cue - 1].term) / 100};
        s.erase(--cue);
        --operand;
    }
    s.draft.combined = s.draft.combined || s[cue].is(Cue::InTotal);
    if (result->op == op && result->per.empty())
        distribute(s, operand, op);
    applyCue(s, cue, operand, *result);
}

} // namespace

void readStatistic(Sentence& s, int cue, Op op)
{
    // A percentile says which one it is, and of what.
    if (op == Op::Percentile && !(s[cue - 1].is(Cue::Ordinal) && s.isMeasure(operandAfter(s, cue))))
        return s.reject();
    const int sibling = s.after(cue + 1, {Cue::And, Cue::Comma});
    const bool shares = sibling > cue + 1 && s[sibling].is(Kind::Aggregate)
                        && s.term(sibling)->op != Op::Count && s.term(sibling)->per.empty();
    const bool ofSibling = shares
                           && (s[cue].term == when() ? s.schema.isDate(s.term(sibling)->args[0])
                                                     : s[cue].term == s.term(sibling)->args[0]);
    if (s[cue].term && !ofSibling)
        return readAdjective(s, cue, op);
    // In "more than the average campaign", the noun adds nothing.
    if (op == Op::Average && s[cue - 1].is(comparatives | Cue::Than) && s.isDimension(cue + 1)
        && !s.isMeasure(cue + 2))
        return s.erase(cue + 1);
    // Nor does it in "above the average of all staff".
    if (op == Op::Average && s[cue - 1].is(comparatives | Cue::Than) && s[cue + 1].is({Cue::Of, Cue::In})
        && s[cue + 2].is(Kind::Rows) && s[cue + 3].is(Cue::Stop) && s.quantityBefore(cue))
        return s.erase(cue + 1, cue + 2);
    // Nor does it in "more than the menu average".
    const bool namedBefore =
        s.isDimension(cue - 1) && s.anyBefore(cue - 1, [&](int at) { return s[at].term == s[cue - 1].term; });
    if (op == Op::Average && (s[cue - 1].is(Kind::Rows) || namedBefore) && !s[cue - 1].plural
        && s[cue - 2].is(comparatives | Cue::Than))
        return s.erase(cue - 1);
    // "The lowest and highest price" share their measure.
    if (shares)
        return s.fold(cue, cue, aggregate(op, s.term(sibling)->args[0]));

    int operand = operandAfter(s, cue);
    if (isExtreme(op)) {
        if (s.isNoun(operand) && !s[operand].is(Kind::Rows) && !isAggregated(*s.term(operand))
            && !picksThing(s, cue, operand))
            readAttached(s, cue, operand, op);
        return;
    }
    if (s.isDimension(operand) && s.isMeasure(operand + 1) && !s[operand + 1].verbal)
        ++operand;
    const bool attached = s.isNoun(operand) && (op != Op::Sum || s[cue].is(Cue::Sum));
    attached ? readAttached(s, cue, operand, op) : readDetached(s, cue, op);
}

} // namespace querent::planner
