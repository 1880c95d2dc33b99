#include "engine/planner/compose/compose.h"

namespace querent::planner {

void readTopShare(Sentence& s)
{
    const int cue = s.findIf([&](int at) {
        return s[at].is({Cue::Top, Cue::Bottom}) && s.isNumber(at + 1) && isPercentage(*s.term(at + 1));
    });
    if (cue < 0)
        return;
    const double share = *numberIn(*s.term(cue + 1)) / 100;
    const int things = s.after(cue + 2, Cue::Of);
    // With no noun, it is a share of the rows.
    if (s[things].is(Cue::By) && s.isMeasure(things + 1) && !s.dimensionBefore(cue))
        s.insert(things, {.term = rowsOf(s.tableAt(things + 1)), .plural = true});
    const int key = things + 2;
    if (share <= 0 || share >= 1 || !s.isDimension(things) || !s[things + 1].is(Cue::By) || !s.isMeasure(key)
        || !s.schema.hasOneRow(*s.term(things), s.tableAt(key)) || s[cue].is(Cue::Judged)
        || s.findIf([&](int at) { return s[at].isCondition(); }) >= 0 || s.has(comparatives)
        || s.find(grouping, key) >= 0 || s.has({Cue::Each, Cue::Per}))
        return s.reject();
    const bool top = s[cue].is(Cue::Top);
    const Term edge{.kind = Kind::Lookup, .op = Op::Percentile, .values = {top ? 1 - share : share}};
    s.fold(things + 1, key, compare(top ? Op::AtLeast : Op::AtMost, *s.term(key), edge));
    s.erase(cue, things - 1);
}

} // namespace querent::planner
