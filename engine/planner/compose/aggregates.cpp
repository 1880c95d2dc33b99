#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

Op statisticOf(const Phrase& phrase)
{
    for (const auto& [cue, op] : {std::pair{Cue::Average, Op::Average},
                                  {Cue::Median, Op::Median},
                                  {Cue::StdDev, Op::StdDev},
                                  {Cue::Percentile, Op::Percentile},
                                  {Cue::Sum, Op::Sum},
                                  {Cue::InTotal, Op::Sum},
                                  {Cue::High, Op::Max},
                                  {Cue::Low, Op::Min}}) {
        if (phrase.is(cue))
            return op;
    }
    return Op::None;
}

/// The noun that a cue applies to, past "of", "different" and any words that narrow it.
int operandAfter(const Sentence& s, int at)
{
    int next = at + 1;
    while (s[next].isCondition() || s[next].is({Cue::Of, Cue::Distinct, Cue::Periodic})
           || (s[next].is(Cue::Not) && s[next + 1].isTerm())
           || (s.term(next) && s.schema.isFlag(*s.term(next)) && s.isNoun(next + 1)))
        ++next;
    return next;
}

/// Puts the result in the operand's place, and removes the cue with the small words that followed it.
void applyCue(Sentence& s, int cue, int operand, Term result)
{
    s.fold(operand, operand, std::move(result));
    for (int at = operand - 1; at > cue; --at) {
        if (s[at].is({Cue::Of, Cue::Distinct}))
            s.erase(at);
    }
    s.erase(cue);
}

void readCount(Sentence& s, int at)
{
    const int operand = operandAfter(s, at);
    // The "number" of "phone number" counts nothing.
    if (s[at].is(Cue::Skip) && s[at - 1].is(Kind::Column))
        return s.erase(at);
    s.cost += s[at - 1].is(Kind::Column) && s.isNoun(operand) && !s[at - 1].verbal ? 0.5 : 0;
    const bool flag = s.term(operand) && s.schema.isFlag(*s.term(operand)) && !s[at + 1].is(Cue::Distinct);
    // "How many chairs did we sell" asks for the units, and not for the rows.
    const int sold = s.findIf(
        [&](int i) {
            return s[i].verbal && s.isMeasure(i) && countOf(s.schema, s[i])
                   && s.schema.additivity(*s.term(i)) == Additivity::Flow;
        },
        at);
    const bool goods = operand > at + 1 ? !s.isNoun(operand) || operand == sold
                                        : s[operand].is(Kind::Rows) && sold >= 0
                                              && (tableOf(*s.term(operand)) != tableOf(*s.term(sold))
                                                  || s[operand].cost > 0.8);
    if (sold >= 0 && goods && s.find({Cue::Not, Cue::Never, Cue::Distinct}) < 0
        && s.find(comparatives, sold) < 0) {
        s.fold(sold, sold, aggregate(Op::Sum, *s.term(sold)));
        if (s[operand].is(Kind::Rows))
            s.moveToContext(operand);
        return s.erase(at);
    }
    if (s[at - 1].is(Cue::By) && s[operand].is(Kind::Column) && s.isDimension(operand)
        && !s.schema.columnIn(*s.term(operand))->profile.values.empty()
        && s.find(superlatives | Cue::Sort | Cue::Rank) < 0
        && (!s[operand].plural
            || s.findLast([&](int i) { return s.isQuantity(i) || s[i].is(Cue::Count); }, at) >= 0))
        return s.erase(at);
    if (s.isNoun(operand) && !flag && !s[operand].verbal) {
        const bool distinctValues = s[at + 1].is(Cue::Distinct) && s[operand].is(Kind::Column);
        std::optional<Term> count =
            distinctValues ? aggregate(Op::Count, *s.term(operand)) : countOf(s.schema, s[operand]);
        if (!count)
            return s.reject();
        // "How many scores are over 90" counts the rows.
        if (s.isMeasure(operand) && s[operand + 1].is({Cue::Is, Cue::That})
            && s[s.after(operand + 1, linking)].is(comparatives)
            && s.findLast([&](int i) { return s.isNoun(i); }, at) < 0)
            return s.fold(at, at, aggregate(Op::Count, rowsOf(tableOf(*count))));
        if (s.schema.isMeasure(*count) && s.schema.additivity(*count) != Additivity::Level
            && s.findLast([&](int i) { return s[i].is(Cue::And) || s[i].is(superlatives); }, at) < 0)
            s.asksHowMuch = true;
        return applyCue(s, at, operand, *count);
    }
    // "Customers in Peru, count".
    const bool closes =
        s[at + 1].is(Cue::Stop) && !s[at].is(Cue::Skip) && !s[at - 1].is(Cue::Of)
        && s.findLast([&](int i) { return s[i].is(grouping | Cue::And) || s.isQuantity(i); }, at) < 0;
    const int counted =
        closes ? s.findIf([&](int i) { return s.isDimension(i) && !s.schema.isFlag(*s.term(i)); })
               : s.before(at - 1, Cue::Sum);
    if (const std::optional<Term> count =
            closes && counted >= 0 ? countOf(s.schema, s[counted]) : std::nullopt) {
        s.fold(counted, counted, *count);
        return s.erase(at);
    }
    if (s.isDimension(counted) && !s.schema.isFlag(*s.term(counted)) && !s[counted - 1].is(Cue::Each)
        && operand == at + 1) {
        if (const std::optional<Term> count = countOf(s.schema, s[counted]))
            return s.fold(counted, at, *count);
    }
    if (s.isQuantity(counted)
        || (s.find(superlatives) >= 0 && s.findLast([&](int i) { return s.isMeasure(i); }, at) >= 0))
        return s.erase(at);
    s.cost += 0.25;
    s.fold(at, at, aggregate(Op::Count, rowsOf(-1)));
}

/// Whether "the highest X" picks a row or group, as against asking for the figure.
bool picksThing(const Sentence& s, int at, int operand)
{
    const int lead = s.before(at - 1, {Cue::Is, Cue::Sum});
    if (s[s.after(operand + 1, {Cue::Is, Cue::Of})].is(comparatives)
        || s[lead].is(comparatives | Cues{Cue::Than, Cue::High, Cue::Low}))
        return false;
    if (s[lead].is({Cue::Have, Cue::Verb, Cue::That, Cue::By, Cue::Top, Cue::Bottom})
        && !s[lead].is(Cue::Show) && s.findLast([&](int i) { return s.isDimension(i); }, at) >= 0)
        return true;
    const bool thingFollows =
        s.isDimension(s.afterConditions(operand + 1)) && !s[operand + 1].is(Kind::TimePart);
    return s.asksWhich || s.isNumber(at - 1) || s.isNumber(at + 1) || s[at - 1].is(Cue::Ordinal)
           || s.isDimension(at - 1) || thingFollows || s[operand - 1].is(Cue::Periodic)
           || s[operand + 1].is(Kind::TimePart) || (s[lead].is(Cue::Of) && s.isNoun(lead - 1));
}

/// The thing that each value is first added up for, in "average daily sales" and "average spend per
/// customer".
std::optional<Term> takeUnitOfAverage(Sentence& s, int cue, int& operand)
{
    const bool counts = s.term(operand)->is(Kind::Aggregate, Op::Count);
    const int periodic = s.findLast([&](int i) { return s[i].is(Cue::Periodic); }, operand);
    const int per = s.find({Cue::Per, Cue::Each}, operand);
    const int home = tableOf(*s.term(operand));
    std::optional<Term> unit;
    if (periodic >= cue - 1 && periodic >= 0) {
        unit = s[periodic].term;
        s.erase(periodic);
        --operand;
    } else if (s.isDimension(operand - 1) && operand - 1 > cue) {
        unit = *s.term(--operand);
        s.erase(operand);
    } else if (per >= 0 && s.isDimension(per + 1) && (s[per].is(Cue::Per) || counts)) {
        const Term& thing = *s.term(per + 1);
        const bool adds = s.schema.additivity(*s.term(operand)) == Additivity::Flow;
        const bool period = thing.is(Kind::TimePart) && thing.grain <= TimeGrain::Year;
        const bool sameRows = thing.is(Kind::Rows) && (tableOf(thing) == home || tableOf(thing) < 0);
        const bool many = thing.is(Kind::Rows) ? s.schema.table(std::max(0, tableOf(thing))).rowCount > 30
                                               : s.schema.hasRole(thing, Role::Key);
        if (sameRows || (adds && (counts || period || many))) {
            unit = thing;
            s.erase(per, per + 1);
        }
    }
    return unit;
}

std::optional<Term> statistic(Sentence& s, Op op, int cue, int& operand)
{
    if (s[operand].is(Kind::Rows) || (op == Op::Sum && s.isDimension(operand))) {
        const std::optional<Term> count = countOf(s.schema, s[operand]);
        if (!count || (!s[operand].plural && !s[operand].is(Kind::Rows)))
            return std::nullopt;
        s.cost += 0.35;
        s.edit(operand).term = count;
    }
    const bool extreme = op == Op::Min || op == Op::Max;
    const std::optional<Term> unit =
        op == Op::Average || op == Op::Median ? takeUnitOfAverage(s, cue, operand) : std::nullopt;
    const Term& value = *s.term(operand);
    if (unit && s.schema.additivity(value) == Additivity::Flow && *unit != rowsOf(tableOf(value))
        && *unit != rowsOf(-1)) {
        Term nested = aggregate(op, isAggregated(value) ? value : aggregate(Op::Sum, value));
        nested.per = {*unit};
        return nested;
    }
    if (isAggregated(value))
        return op == Op::Sum && s.schema.additivity(value) != Additivity::Rate ? std::optional(value)
                                                                               : std::nullopt;
    const bool ordinal = s.schema.isNumber(value) && !s.schema.hasRole(value, Role::Key);
    if (!ordinal && !(extreme && (s.schema.isDate(value) || s.schema.isNumber(value))))
        return std::nullopt;
    return aggregate(op, value);
}

/// "Average price and score" averages both.
void distribute(Sentence& s, int at, Op op)
{
    while (s[at + 1].is({Cue::And, Cue::Comma}) && !s[at + 1].is(Cue::Have)) {
        const int next = s.after(at + 1, {Cue::And, Cue::Comma});
        if (!s.isMeasure(next) || s[s.after(next + 1, Cue::Is)].is(comparatives))
            return;
        s.fold(next, next, aggregate(op, *s.term(next)));
        at = next;
    }
}

/// "Sales in total", "how old are they on average": the cue stands apart from its measure.
void readDetached(Sentence& s, int at, Op op)
{
    if (s[s.before(at - 1, Cue::Sum)].is(comparatives | Cue::Than) || s[at - 2].is(Cue::Own))
        return;
    s.draft.combined = s.draft.combined || op == Op::Sum;
    const auto fits = [&](int i) {
        return (s.isMeasure(i) && !(s[i - 1].is(grouping)))
               || (op != Op::Sum && s[i].is(Kind::Aggregate) && s.term(i)->op == Op::Count);
    };
    const int adjective = s.findIf([&](int i) {
        return s[i].is(superlatives | comparatives) && s[i].term && s.schema.isMeasure(*s[i].term);
    });
    if (adjective >= 0 && op != Op::Sum && s.findIf(fits) < 0) {
        s.edit(adjective).term = aggregate(op, *s[adjective].term);
        return s.erase(at);
    }
    int operand = s.findIf([&](int i) { return fits(i) && !s[i].verbal; }) >= 0
                      ? s.findLast([&](int i) { return fits(i) && !s[i].verbal; }, at)
                      : s.findLast(fits, at);
    if (operand < 0)
        operand = s.findIf(fits, at);
    if (operand < 0 || (op == Op::Sum && s.findIf([&](int i) {
            return s[i].is(Kind::Aggregate) || s[i].is(Cue::Count);
        }) >= 0)) {
        const bool onlyFigure = op == Op::Sum && s[at].is(Cue::Sum) && s.findIf([&](int i) {
            return s.isNoun(i) || s[i].is(Cue::Count) || s[i].is(superlatives);
        }) < 0 && !s.back.instead;
        if (onlyFigure)
            s.edit(at).cues = Cue::HowMuch;
        else if (op == Op::Sum && s[at].is({Cue::InTotal, Cue::Skip}))
            s.erase(at);
        return;
    }
    s.cost += 0.15;
    s.erase(at);
    operand -= operand > at ? 1 : 0;
    const std::optional<Term> result = statistic(s, op, operand, operand);
    if (result)
        s.fold(operand, operand, *result);
    else
        s.reject();
}

void readStatistic(Sentence& s, int at, Op op)
{
    const bool extreme = op == Op::Min || op == Op::Max;
    if (s[at].term) {
        // "What is the hottest it got" has an adjective and nothing for it to describe.
        const bool dateFollows =
            s.term(at + 1) && s.schema.isDate(*s.term(at + 1)) && s[at].term->is(Kind::When);
        const bool measureFollows = s.isMeasure(at + 1) && *s.term(at + 1) == *s[at].term;
        if ((dateFollows || measureFollows) && !picksThing(s, at, at + 1))
            s.fold(at, at + 1, aggregate(op, *s.term(at + 1)));
        return;
    }
    int operand = operandAfter(s, at);
    if (s.isDimension(operand) && s.isMeasure(operand + 1) && !extreme && !s[operand + 1].verbal)
        ++operand;
    // "More than the average campaign".
    if (op == Op::Average && s[at - 1].is(comparatives | Cue::Than) && s.isDimension(at + 1)
        && !s.isMeasure(at + 2))
        return s.erase(at + 1);
    const int sibling = s.after(at + 1, {Cue::And, Cue::Comma});
    if (sibling > at + 1 && s[sibling].is(Kind::Aggregate) && s.term(sibling)->op != Op::Count
        && s.term(sibling)->per.empty())
        return s.fold(at, at, aggregate(op, s.term(sibling)->args[0]));
    if (!s.isNoun(operand) || (op == Op::Sum && !s[at].is(Cue::Sum)))
        return extreme ? void() : readDetached(s, at, op);
    if (extreme
        && (s[operand].is(Kind::Rows) || isAggregated(*s.term(operand)) || picksThing(s, at, operand)))
        return;
    if (op == Op::Sum && s[operand - 1].is(Kind::Rows))
        s.moveToContext(--operand);
    const bool periodicLeads = s[at - 1].is(Cue::Periodic) && op == Op::Average;
    std::optional<Term> result = statistic(s, op, at, operand);
    if (!result)
        return s[at].is(Cue::Skip) || extreme ? void() : s.reject();
    at -= periodicLeads ? 1 : 0;
    if (op == Op::Percentile) {
        if (!s[at - 1].is(Cue::Ordinal) || *numberIn(*s[at - 1].term) > 100)
            return s.reject();
        result->values = {*numberIn(*s[at - 1].term) / 100};
        s.erase(--at);
        --operand;
    }
    s.draft.combined = s.draft.combined || (op == Op::Sum && s[at].is(Cue::InTotal));
    if (result->op == op && result->per.empty())
        distribute(s, operand, op);
    applyCue(s, at, operand, *result);
}

/// Whether "the number of" the measure can be the measure itself, as with rooms and not with bills.
bool holdsCounts(const Schema& schema, const Phrase& measure)
{
    const Term& term = *measure.term;
    const bool fractions = term.is(Kind::Column) && schema.columnIn(term)->type != ValueType::Integer
                           && measure.cost > 0.2 && measure.plural
                           && Vocabulary::instance().anyIsA("quantity", schema.words(term.column))
                           && !Vocabulary::instance().anyIsA("level", schema.words(term.column));
    return schema.unit(term).kind != Unit::Kind::Money && schema.additivity(term) != Additivity::Rate
           && !fractions;
}

/// "Churn rate", "cancellation rate", "rate of returns".
void readRates(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!s[at].is(Cue::Rate))
            continue;
        const int subject =
            s[at + 1].is(Cue::Of) && !s[at].is(Cue::Share) && !s[at - 1].isTerm() ? at + 2 : at - 1;
        const bool flag = s.term(subject) && s.schema.isFlag(*s.term(subject));
        if (!flag
            && !(s[subject].is(Kind::OneOf) && s[subject].cost < 0.9 && !isPeriod(*s.term(subject))
                 && !s[at].is(Cue::Share)))
            continue;
        const Term rate = rateOf(s.schema, flag ? s.schema.isSet(*s.term(subject)) : *s.term(subject));
        const int first =
            s[std::min(at, subject) - 1].is(Cue::Average) ? std::min(at, subject) - 1 : std::min(at, subject);
        s.fold(first, std::max(at, subject), rate);
    }
}

/// "Ratio of profit to sales", "cost per click".
void readRatios(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const bool spelled = s[at].is(Cue::Ratio) && s[at + 2].is({Cue::To, Cue::And, Cue::Versus});
        const bool trailing = s[at + 1].is(Cue::To) && s[at + 3].is(Cue::Ratio);
        const bool per = s[at + 1].is({Cue::Per, Cue::DividedBy}) && s.isQuantity(at + 2) && s.isQuantity(at)
                         && s.schema.additivity(*s.term(at + 2)) <= Additivity::Snapshot;
        const int top = spelled ? at + 1 : at;
        if (!spelled && !trailing && !per)
            continue;
        const auto quantity = [&](int i) -> std::optional<Term> {
            if (s[i].isCondition())
                return aggregate(Op::Count, rowsOf(tableOf(*s.term(i))), {*s.term(i)});
            return s.isQuantity(i)       ? *s.term(i)
                   : s[i].is(Kind::Rows) ? countOf(s.schema, s[i])
                                         : std::nullopt;
        };
        const std::optional<Term> above = quantity(top);
        const std::optional<Term> below = quantity(top + 2);
        if (above && below)
            s.fold(at, top + (trailing ? 3 : 2),
                   arithmetic(Op::Divide, summarised(s.schema, *above), summarised(s.schema, *below)));
    }
}

} // namespace

Term rateOf(const Schema& schema, const Term& condition)
{
    const Term rate = shareOf(aggregate(Op::Count, rowsOf(tableOf(condition))), {condition});
    return labelled(rate, Tr::tr("%1 rate").arg(describeCase(schema, condition).toLower()));
}

std::optional<Term> countOf(const Schema& schema, const Phrase& thing)
{
    const Term& term = *thing.term;
    if (term.is(Kind::Aggregate, Op::Count))
        return term;
    if (schema.isMeasure(term))
        return holdsCounts(schema, thing) ? std::optional(term) : std::nullopt;
    const bool dateUnsaid = schema.hasRole(term, Role::Time) && thing.cost > 0.6;
    if (thing.classOnly || dateUnsaid || isAggregated(term))
        return std::nullopt;
    return aggregate(Op::Count, term);
}

void readAggregates(Sentence& s)
{
    readRates(s);
    for (int at = s.size() - 1; at >= 0 && !s.rejected; --at) {
        if (at >= s.size())
            continue;
        const int operand = operandAfter(s, at);
        const bool amount = s[at].is(Cue::Sum) && s.isMeasure(operand);
        if (s[at].is(Cue::Count) && !amount)
            readCount(s, at);
        else if (const Op op = statisticOf(s[at]); op != Op::None)
            readStatistic(s, at, op);
    }
    readRatios(s);
}

} // namespace querent::planner
