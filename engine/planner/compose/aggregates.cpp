#include "engine/planner/compose/aggregates.h"

#include <array>

#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

Op statisticOf(const Phrase& phrase)
{
    constexpr auto statistics = std::to_array<std::pair<Cue, Op>>({
        {Cue::Average, Op::Average},
        {Cue::Median, Op::Median},
        {Cue::StdDev, Op::StdDev},
        {Cue::Percentile, Op::Percentile},
        {Cue::Sum, Op::Sum},
        {Cue::InTotal, Op::Sum},
        {Cue::High, Op::Max},
        {Cue::Low, Op::Min},
    });
    for (const auto& [cue, op] : statistics) {
        if (phrase.is(cue))
            return op;
    }
    return Op::None;
}

bool narrowsNoun(const Sentence& s, int at)
{
    return s[at].isCondition() || (s[at].is(Cue::Not) && s[at + 1].isTerm())
           || (s.isFlag(at) && s.isNoun(at + 1));
}

/// "Which boat earns most per trip", where each trip is a row, asks for an average.
void readPerRow(Sentence& s)
{
    const int per =
        s.findIf([&](int at) { return s[at].is(Cue::Per) && s[at + 1].is(Kind::Rows) && !s[at + 1].plural; });
    const int measure = s.findLast([&](int at) { return s.isQuantity(at); }, per);
    // "The median hours per entry" is just the median.
    if (per >= 0 && measure == per - 1 && s[measure].is(Kind::Aggregate) && s.term(measure)->op > Op::Sum
        && s.tableAt(measure) == s.tableAt(per + 1) && s.schema.sourceTables().size() == 1
        && !s[per].is(Cue::Each))
        return s.erase(per, per + 1);
    if (per < 0 || !s.isMeasure(measure) || s.tableAt(measure) != s.tableAt(per + 1) || s.findIf([&](int at) {
            return at != per + 1 && s.isDimension(at)
                   && s.schema.tableOfThing(*s.term(at)) != s.tableAt(measure);
        }) < 0)
        return;
    s.erase(per, per + 1);
    s.fold(measure, measure, aggregate(Op::Average, *s.term(measure)));
}

/// "Revenue per order by channel", where an order has several lines, is an average of their totals.
void readPerEvent(Sentence& s)
{
    const int per = s.find(Cue::Per);
    if (per < 0 || !s.isMeasure(per - 1) || !s[per + 1].is(Kind::Rows) || !s[per + 2].is({Cue::By, Cue::Each})
        || s.tableAt(per + 1) < 0 || !s.schema.holdsEvents(s.tableAt(per + 1))
        || s.schema.additivity(*s.term(per - 1)) != Additivity::Flow
        || !s.schema.graph().leadsToOne(s.tableAt(per - 1), s.tableAt(per + 1)))
        return;
    s.fold(per - 1, per + 1, averagePer(*s.term(per + 1), *s.term(per - 1)));
}

void readWeighting(Sentence& s)
{
    const int cue = s.find(Cue::Weighted);
    const int figure = s.findLast([&](int at) { return s.isQuantity(at); }, cue);
    if (cue < 0 || figure < 0 || !s.isMeasure(cue + 1))
        return;
    const Term measure =
        s.term(figure)->is(Kind::Aggregate, Op::Average) ? s.term(figure)->args[0] : *s.term(figure);
    if (!s.schema.isMeasure(measure))
        return;
    s.fold(figure, figure, weightedAverage(s.schema, measure, *s.term(cue + 1)));
    s.erase(cue, cue + 1);
}

/// "Towns per region" counts them.
void readCountPer(Sentence& s)
{
    const int at = s.findIf([&](int i) { return s.isNoun(i); });
    if (s[at].is(Kind::Column) && s.isDimension(at) && !s.isFlag(at) && s[at].plural && !s[at].classOnly
        && s[at + 1].is(Cue::Per) && s.isDimension(at + 2) && !s.schema.isDate(*s.term(at))
        && s.findIf([&](int i) { return s.isQuantity(i) || s[i].is(superlatives); }) < 0)
        s.fold(at, at, aggregate(Op::Count, *s.term(at)));
}

/// In "how many orders a day on average", the count comes first.
void readTrailingAverage(Sentence& s)
{
    const int average = s.find(Cue::Average);
    if (average < 0 || !s.has(Cue::Per) || s.has(comparatives | Cue::Than) || s.rejected)
        return;
    if (const int rows = s.find(Cue::Per) - 1;
        s[rows].is(Kind::Rows) && s[rows].plural && !s.quantityBefore(s.size()))
        s.fold(rows, rows, aggregate(Op::Count, *s.term(rows)));
    readStatistic(s, average, Op::Average);
}

} // namespace

int operandAfter(const Sentence& s, int cue)
{
    int next = cue + 1;
    while (narrowsNoun(s, next) || s[next].is({Cue::Of, Cue::Distinct, Cue::Periodic})
           || (s[next].is(Cue::Multiple) && s[next + 1].is(Kind::Column)))
        ++next;
    return next;
}

void applyCue(Sentence& s, int cue, int operand, Term result)
{
    s.fold(operand, operand, std::move(result));
    for (int at = operand - 1; at > cue; --at) {
        if (s[at].is({Cue::Of, Cue::Distinct}))
            s.erase(at);
    }
    s.erase(cue);
}

void readAggregates(Sentence& s)
{
    readRates(s);
    // From the right, so that "average number of orders" has its count before its average.
    for (int at = s.size() - 1; at >= 0 && !s.rejected; --at) {
        const bool amount = s[at].is(Cue::Sum) && s.isMeasure(operandAfter(s, at));
        if (s[at].is(Cue::Count) && !amount)
            readCount(s, at);
        else if (const Op op = statisticOf(s[at]); op != Op::None)
            readStatistic(s, at, op);
    }
    readTrailingAverage(s);
    readWeighting(s);
    readRatios(s);
    readPerRow(s);
    readPerEvent(s);
    readCountPer(s);
}

} // namespace querent::planner
