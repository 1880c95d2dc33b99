#include "engine/planner/compose/compose.h"

namespace querent::planner {

void readDuplicates(Sentence& s)
{
    const int cue = s.find(Cue::Multiple);
    const int name = s.findIf([&](int at) { return s.isNoun(at); });
    if (cue < 0 || name < 0 || s.findIf([&](int at) { return s.isNoun(at); }, name + 1) >= 0)
        return;
    const Term& values = s[name].is(Kind::Aggregate) ? s.term(name)->args[0] : *s.term(name);
    const bool adjoins =
        name == cue + 1
        || (s.before(cue - 1, {Cue::Is, Cue::That, Cue::Have}) == name && !s[cue + 1].isTerm());
    if (!adjoins || !values.is(Kind::Column) || !s.schema.isDimension(values))
        return;
    s.draft.duplicates = true;
    s.fold(cue, cue, compare(Op::Greater, aggregate(Op::Count, rowsOf(tableOf(values))), number(1)));
}

} // namespace querent::planner
