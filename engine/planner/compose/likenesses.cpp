#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

/// Two figures, two dates or two texts.
bool areComparable(const Schema& schema, const Term& left, const Term& right)
{
    const Column& a = *schema.columnIn(left);
    const Column& b = *schema.columnIn(right);
    return left != right && schema.isMeasure(left) == schema.isMeasure(right)
           && (a.type == b.type || (isNumeric(a.type) && isNumeric(b.type))
               || (isCalendar(a.type) && isCalendar(b.type)));
}

} // namespace

void readLikenesses(Sentence& s)
{
    const Cues filler{Cue::Is, Cue::In, Cue::Verb, Cue::Have, Cue::Not, Cue::That};
    const int word = s.findIf([&](int at) {
        const bool differs =
            s[at].is({Cue::Distinct, Cue::Compare}) && s[at + 1].is({Cue::From, Cue::To, Cue::Than});
        return differs || (s[at].is(Cue::Own) && !s[at].is(Cue::Skip) && s[at].length() == 2)
               || (s[at].is(Cue::Only) && s[at].is(Cue::Skip));
    });
    if (word < 0 || s.has(comparatives))
        return;
    const bool differs = s[word].is({Cue::Distinct, Cue::Compare});
    const bool inPeriod = s[word + 1].is(Kind::TimePart);
    // "The same price as cost".
    const bool bothFollow =
        s[word].is(Cue::Own) && s[word + 1].is(Kind::Column) && s[word + 2].is(Kind::Column);
    const int left = bothFollow ? word + 1 : s.before(word - 1, filler);
    const int right = word + (differs || inPeriod || bothFollow ? 2 : 1);
    if (!s[left].is(Kind::Column) || !s[right].is(Kind::Column) || !s.nounBefore(std::min(left, word))
        || !areComparable(s.schema, *s.term(left), *s.term(right)))
        return;
    Terms sides{*s.term(left), *s.term(right)};
    const bool dates = isCalendar(s.schema.columnIn(sides[0])->type);
    if (inPeriod && !dates)
        return;
    for (Term& side : sides)
        side = inPeriod ? dated(*s.term(word + 1), side) : side;
    const Term same = compare(Op::Equal, sides[0], sides[1]);
    s.foldCondition(std::min(left, word), right, differs ? negate(same) : same);
}

} // namespace querent::planner
