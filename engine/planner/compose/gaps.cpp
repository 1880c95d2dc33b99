#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {

void readGap(Sentence& s)
{
    const int how = s.find({Cue::HowMuch, Cue::Count});
    if (how < 0 || !s[how + 1].is(weighing) || s[how + 1].term)
        return;
    const Cues filler{Cue::Is, Cue::Have, Cue::Verb, Cue::Place};
    const int first = s.after(how + 2, filler);
    const int than = s.after(first + 1, filler);
    const bool flags = s.isFlag(first) && s.isFlag(than + 1);
    if (!s[than].is(Cue::Than) || !(flags || (s.isMeasure(first) && s.isMeasure(than + 1)))
        || *s.term(first) == *s.term(than + 1))
        return;
    Terms sides{*s.term(first), *s.term(than + 1)};
    if (s[how + 1].is(downwards))
        std::ranges::reverse(sides);
    for (Term& side : sides)
        side = flags ? aggregate(Op::Count, rowsOf(tableOf(side)), {s.schema.isSet(side)})
               : s.has({Cue::Average, Cue::Median}) ? side
                                                    : summarised(s.schema, side);
    s.fold(how, than + 1, arithmetic(Op::Subtract, sides[0], sides[1]));
}

} // namespace querent::planner
