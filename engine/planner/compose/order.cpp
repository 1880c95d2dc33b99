#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

const Cues directions{Cue::Ascending, Cue::Descending, Cue::Alphabetical};

/// "Oldest first", "from youngest to oldest".
void readOrderByAdjective(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const bool range = s[at].is(superlatives) && s[at + 1].is(Cue::To) && s[at + 2].is(superlatives);
        if (!range && !(s[at].is(superlatives) && s[at + 1].is(Cue::First)))
            continue;
        if (s[at].term)
            s.draft.order.push_back({*s[at].term, s[at].is(highestFirst)});
        else
            s.draft.descending = s[at].is(highestFirst);
        const int first = s.before(at - 1, {Cue::From, Cue::Sort, Cue::By, Cue::In}) + 1;
        s.erase(first, at + (range ? 2 : 1));
        at = first - 1;
    }
}

bool opensOrder(const Sentence& s, int at)
{
    const bool sortsBy = s[at].is({Cue::Sort, Cue::Rank}) && s[at + 1].is({Cue::By, Cue::Of})
                         && !s[at + 2].is(Kind::Rows) && !s[at + 2].isCondition();
    // "Where does Peru rank by exports" sorts nothing.
    const bool asksPlace = s[at].is(Cue::Rank) && s[at - 1].is(Kind::OneOf) && !s.nounBefore(at);
    return s[at].is(directions) || (sortsBy && !asksPlace);
}

/// Reads "sorted by price descending, then name", and gives the place after it.
int readOrderClause(Sentence& s, int at)
{
    const std::size_t earlier = s.draft.order.size();
    std::optional<bool> descending;
    // A direction before the keys holds for them all.
    bool leading = false;
    bool expectsKey = false;
    int end = at;
    for (; at < s.size(); ++at) {
        if (s[at].is(directions)) {
            s.draft.alphabetical = s.draft.alphabetical || s[at].is(Cue::Alphabetical);
            descending =
                s[at].is(Cue::Descending) || (descending.value_or(false) && s[at].is(Cue::Alphabetical));
            // The worst delays are the longest.
            if (s[at].is(Cue::Judged) && s.anyBefore(at, [&](int i) {
                    return s.isQuantity(i) && s.schema.isUnwelcome(*s.term(i));
                }))
                descending = !*descending;
            leading = s.draft.order.size() == earlier;
            if (!leading)
                s.draft.order.back().descending = *descending;
            expectsKey = expectsKey || (s.isNoun(at + 1) && !s[at + 1].is(Kind::Rows));
        } else if (s[at].is(Cue::Sort) || (s[at].is(Cue::Rank) && !expectsKey)) {
            if (s[at].is(Cue::Rank))
                descending = descending.value_or(true);
        } else if (s[at].is({Cue::By, Cue::Of, Cue::In, Cue::And, Cue::Comma})) {
            const bool listGoesOn =
                s.draft.order.size() > earlier && s[at].is({Cue::And, Cue::Comma}) && !s[at].is(Cue::Have);
            expectsKey = s[at].is({Cue::By, Cue::Of}) || listGoesOn;
            continue;
        } else if (s[at].is(Kind::Rows) && s[at - 1].is(Cue::Of)) {
            addOnce(s.draft.context, s.tableAt(at));
        } else if (s.isNoun(at) && expectsKey) {
            s.draft.order.push_back(
                {*s.term(at), descending.value_or(false) && (s.draft.order.size() == earlier || leading)});
            expectsKey = false;
        } else {
            break;
        }
        end = at + 1;
    }
    // The direction may have been said apart: "by weight, heaviest first".
    if (!descending && s.draft.descending && s.draft.order.size() == 1)
        s.draft.order[0].descending = *s.draft.descending;
    if (s.draft.order.size() == earlier)
        s.draft.descending = descending;
    return end;
}

} // namespace

void readOrder(Sentence& s)
{
    readOrderByAdjective(s);
    for (int at = 0; at < s.size(); ++at) {
        if (!opensOrder(s, at))
            continue;
        // "By price, descending", unless the "by" groups a figure that was asked for.
        const int key = s.before(at - 1, {Cue::In, Cue::Comma});
        const bool figureAsked = s.quantityBefore(key);
        const bool keyLeads = s[at].is(directions) && s[key - 1].is(Cue::By)
                              && (s.isQuantity(key) || (s.isNoun(key) && !figureAsked));
        const int first = keyLeads ? key - 1 : at;
        s.erase(first, readOrderClause(s, first) - 1);
        at = first - 1;
    }
    // "Sort the products by price".
    const int sort = s.findIf([&](int at) { return s[at].is(Cue::Sort) && !s[at].is(Cue::Verb); });
    const int by =
        sort < 0 ? -1 : s.findLast([&](int at) { return s[at].is(Cue::By) && s.isNoun(at + 1); }, s.size());
    if (by > sort && s.draft.order.empty())
        s.erase(by, readOrderClause(s, by) - 1);
    if (sort >= 0 && (!s.draft.order.empty() || s.draft.descending))
        s.edit(sort).cues = Cue::Show;
}

} // namespace querent::planner
