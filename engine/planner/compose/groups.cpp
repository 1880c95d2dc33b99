#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

constexpr std::int64_t mostGroupedValues = 64;

bool figureAsked(const Sentence& s, int except)
{
    const bool elsewhere = s.findIf([&](int at) { return at != except && s.isQuantity(at); }) >= 0;
    return elsewhere || s.draft.analysis == Analysis::Distribution || s.draft.analysis == Analysis::Share;
}

/// A measure is grouped by where another figure is asked for, and in bands if it has many values.
std::optional<Term> asGroup(const Sentence& s, int at, const Phrase& cue)
{
    if (s.isDimension(at))
        return *s.term(at);
    if (!s[at].is(Kind::Column) || !s.isMeasure(at))
        return std::nullopt;
    const bool few = s.schema.columnIn(*s.term(at))->profile.distinct <= mostGroupedValues;
    const bool aggregateAsked = s.findIf([&](int i) { return s.term(i) && isAggregated(*s.term(i)); }) >= 0;
    if (few && (figureAsked(s, at) || cue.is(Cue::Each) || s.findIf([&](int i) {
            return s.isNoun(i) && i != at;
        }) < 0))
        return *s.term(at);
    return aggregateAsked ? std::optional(combine(Kind::Band, {*s.term(at)})) : std::nullopt;
}

/// Reads "by region and month", and says whether it did.
bool readGroupList(Sentence& s, int cue)
{
    const Phrase word = s[cue];
    bool found = false;
    for (int at = s.afterConditions(s.after(cue + 1, {Cue::Distinct, Cue::Of, Cue::By})); true;) {
        std::optional<Term> group = asGroup(s, at, word);
        // "Written by authors who..." names who did it.
        const bool agent = s[cue - 1].is(Cue::Verb) && word.is(Cue::By) && s[at].is(Kind::Rows)
                           && s[at + 1].is({Cue::That, Cue::Have, Cue::From, Cue::In})
                           && !s[at + 2].is(Kind::Within);
        if (!group || agent || (found && s.isQuantity(at) && !figureAsked(s, at)))
            break;
        addOnce(s.draft.groups, *group);
        for (s.erase(at);
             s[at - 1].is({Cue::Distinct, Cue::Of, Cue::And, Cue::Comma, Cue::By}) && at - 1 > cue;)
            s.erase(--at);
        found = true;
        // After "for each shop," comes what is asked, and not another group.
        const bool opensQuestion =
            s.findLast([&](int i) { return s.isNoun(i); }, cue) < 0 && word.is(Cue::Each);
        if (!s[at].is({Cue::And, Cue::Comma}) || s[at].is(Cue::Have)
            || (opensQuestion && s[at].is(Cue::Comma)))
            break;
        at = s.after(at, {Cue::And, Cue::Comma, Cue::By});
    }
    if (found)
        s.edit(cue) = {.cues =
                           s.findLast([&](int i) { return s.isNoun(i); }, cue) < 0 ? Cue::Show : Cue::Skip};
    return found;
}

} // namespace

void readGroups(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (s[at].is(Cue::Periodic)) {
            addOnce(s.draft.groups, *s[at].term);
            s.erase(at--);
        } else if (s[at].is(grouping) && !readGroupList(s, at) && s[at].is(Cue::By) && s.isQuantity(at + 1)) {
            // "Countries by population".
            if (s.findLast([&](int i) { return s.isDimension(i); }, at) < 0 && !s.back.instead)
                continue;
            s.draft.order.push_back({*s.term(at + 1), s.draft.descending.value_or(true)});
            s.cost += 0.1;
            s.erase(at, at + 1);
            --at;
        }
    }
}

} // namespace querent::planner
