#include "engine/planner/compose/aggregates.h"

#include <array>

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

} // namespace

int operandAfter(const Sentence& s, int cue)
{
    int next = cue + 1;
    while (narrowsNoun(s, next) || s[next].is({Cue::Of, Cue::Distinct, Cue::Periodic}))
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
    readRatios(s);
}

} // namespace querent::planner
