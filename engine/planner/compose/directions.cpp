#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// "Fell" is a direction after a figure, and not in "orders that fell on a Monday". Nor is "grow" in "grow
/// oats".
bool isDirection(const Sentence& s, int at, int things)
{
    return s[at].is({Cue::Rise, Cue::Fall, Cue::Descending}) && !s[at].term
           && (!s[at].is(Cue::Descending) || s[at + 1].is({Cue::Stop, Cue::In})) && !s[at].is(Cue::Low)
           && (!s[at].is({Cue::Ascending, Cue::Descending}) || s[at - 1].is(Cue::Is))
           && (!s[at + 1].isCondition() || isPeriod(*s.term(at + 1)))
           && (!s[at].is(Cue::Is) || (at - 1 > things && (s.isQuantity(at - 1) || s[at - 1].is(Kind::Rows))));
}

bool picksThings(const Sentence& s, int things)
{
    const int lead = s.findLast([&](int at) { return !s[at].isCondition(); }, things);
    const bool described = s[things + 1].is({Cue::That, Cue::Have}) && s[lead].is({Cue::Stop, Cue::Show});
    return s.isDimension(things) && (s[things].plural || s[lead].is(Cue::Which))
           && (s[lead].is({Cue::Which, Cue::Count}) || (s[lead].is(Cue::That) && s[lead - 1].is(Cue::Stop))
               || described);
}

/// "Which shops grew" and "the fastest growing shop" are about their takings.
void assumeTakings(Sentence& s, int after)
{
    const std::optional<Term> money = measureFor(s.lexicon, "money", -1);
    if (!money)
        return s.reject();
    s.insert(after + 1, {.term = money});
    s.notes << Tr::tr("The change is that in %1.").arg(describeExactly(s.schema, *money));
}

} // namespace

void readDirection(Sentence& s)
{
    const int things = s.findIf([&](int at) { return s.isNoun(at); });
    const int pace = s.find(Cue::GrowthRate);
    if (pace >= 0 && s[pace].is(Cue::Rise) && s.has(superlatives) && !s.followsBreakdown
        && s.isDimension(things)
        && s.findIf([&](int at) { return s.isNoun(at) || s[at].is(Cue::By); }, things + 1) < 0) {
        const int last = std::max({things, pace, s.find(superlatives)});
        s.insert(last + 1, {.cues = Cue::By});
        return assumeTakings(s, last + 1);
    }
    const int verb = s.findIf([&](int at) { return isDirection(s, at, things); }, things + 1);
    if (things < 0 || verb < 0 || !picksThings(s, things)
        || s.has(superlatives
                 | Cues{Cue::Why, Cue::Share, Cue::GrowthRate, Cue::HowMuch, Cue::Not, Cue::Never})
        || s.has({Cue::Greater, Cue::Less, Cue::AtLeast, Cue::AtMost, Cue::Always, Cue::Each}))
        return;
    s.draft.rose = s[verb].is(Cue::Rise);
    s.draft.analysis = Analysis::Change;
    s.edit(verb) = {.cues = Cue::Show};
    if (s[things].is(Kind::TimePart) && !s.has(Cue::Count) && !s.followsBreakdown)
        s.edit(things).cues = Cue::Periodic;
    if (s[verb + 1].is(Cue::In) && s.isNoun(verb + 2))
        s.erase(verb + 1);
    const int figure = s.findIf([&](int at) { return s.isQuantity(at) || s[at].is(Kind::Rows); }, things + 1);
    if (s[figure].is(Kind::Rows) && !s[figure - 1].is({Cue::Count, Cue::Sum})) {
        s.cost += s[figure].isExact() ? 0 : 0.3;
        s.fold(figure, figure, aggregate(Op::Count, *s.term(figure)));
    } else if (figure < 0 && !s.followsBreakdown) {
        assumeTakings(s, verb);
    }
}

} // namespace querent::planner
