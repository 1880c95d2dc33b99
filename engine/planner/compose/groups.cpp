#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

constexpr std::int64_t mostGroupedValues = 100;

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
        const bool afterVerb = s[cue - 1].is({Cue::Verb, Cue::In}) || s[cue - 1].verbal
                               || (s[at].plural && s[at + 1].is({Cue::Have, Cue::That}));
        const bool commonest =
            s.draft.ranking && s.draft.ranking->key == aggregate(Op::Count, rowsOf(-1)) && word.is(Cue::In);
        const bool agent =
            s[at].is(Kind::Rows)
            && (word.is(Cue::By) ? (afterVerb && (s[at].plural || at > cue + 1 || s[at + 1].is(Cue::That)))
                                       || s[at].determined
                                 : commonest || (word.is(Cue::In) && s.findIf([&](int i) {
                                       return s.isQuantity(i) && s.tableAt(i) >= 0
                                              && s.schema.hasOneRow(*s.term(at), s.tableAt(i));
                                   }) >= 0));
        const bool sides = s[at - 1].isCondition() && s.term(at - 1)->op == Op::Contrasted && s[at].plural;
        if (!group || agent || sides || (found && s.isQuantity(at) && !figureAsked(s, at)))
            break;
        addOnce(s.draft.groups, *group);
        for (s.erase(at);
             s[at - 1].is({Cue::Distinct, Cue::Of, Cue::And, Cue::Comma, Cue::By}) && at - 1 > cue;)
            s.erase(--at);
        found = true;
        // After "for each shop," comes what is asked, and not another group.
        const bool opensQuestion = !s.nounBefore(cue) && word.is(Cue::Each);
        const Phrase& joiner = s[s[at].is(Cue::Comma) && s[at + 1].is(Cue::And) ? at + 1 : at];
        if (!joiner.is({Cue::And, Cue::Comma}) || joiner.is(Cue::Have) || joiner.length() > 1
            || (opensQuestion && s[at].is(Cue::Comma)))
            break;
        at = s.after(at, {Cue::And, Cue::Comma, Cue::By});
    }
    if (found)
        s.edit(cue) = {.cues = !s.nounBefore(cue) ? Cue::Show : Cue::Skip};
    return found;
}

/// "By age: under 30, 30 to 49 and 50 or more".
void readListedBands(Sentence& s)
{
    const auto bounded = [&](int at) -> const Term* {
        const Term* bound = s[at].is(Kind::And) ? &s.term(at)->args[0] : s.term(at);
        return bound && bound->is(Kind::Compare) && s.schema.isMeasure(bound->args[0]) ? &bound->args[0]
                                                                                       : nullptr;
    };
    const int first = s.findIf([&](int at) { return bounded(at) != nullptr; });
    Term bands = combine(Kind::Cases, {});
    int last = first;
    bool contrasted = false;
    for (int at = first; first >= 0 && bounded(at) && *bounded(at) == *bounded(first);
         at = s.after(at + 1, {Cue::Comma, Cue::And, Cue::Versus})) {
        contrasted = contrasted || s[at - 1].is(Cue::Versus);
        bands.args.push_back(*s.term(at));
        last = at;
    }
    if (bands.args.size() < (contrasted ? 2 : 3))
        return;
    const int named = s.findIf([&](int at) {
        return s[at - 1].is(grouping) && s.term(at)
               && (*s.term(at) == *bounded(first) || s[at].is(Kind::Band));
    });
    s.draft.groups.push_back(bands);
    s.fold(first, last, combine(Kind::Or, bands.args));
    if (named >= 0)
        s.erase(named - 1, named);
}

} // namespace

void readGroups(Sentence& s)
{
    readListedBands(s);
    for (int at = 0; at < s.size(); ++at) {
        if (s[at].is(Cue::Periodic)) {
            addOnce(s.draft.groups, *s[at].term);
            s.erase(at--);
        } else if (s[at].is(Cue::Show) && s.find(grouping, at + 1) >= 0) {
            continue;
        } else if (s[at].is(grouping) && !readGroupList(s, at) && s[at].is(Cue::By) && s.isQuantity(at + 1)) {
            // "Countries by population".
            if (!s.dimensionBefore(at) && !s.back.instead)
                continue;
            s.draft.order.push_back({*s.term(at + 1), s.draft.descending.value_or(true)});
            s.cost += 0.1;
            s.erase(at, at + 1);
            --at;
        }
    }
}

} // namespace querent::planner
