#include "engine/planner/compose/share_parts.h"

namespace querent::planner {

std::vector<int> partConditions(const Sentence& s, int cue, int head)
{
    std::vector<int> all;
    int predicate = -1;
    for (int at = cue + 1; at < s.size() && !s[at].is(Cue::Stop); ++at) {
        if (s[at].isCondition()
            || (s[at].is(Kind::Rows) && at > head && !s[at - 1].is(grouping) && !s[at - 2].is(superlatives)
                && s.schema.sourceTables().size() > 1))
            all.push_back(at);
        const bool verb = s[at].is({Cue::Is, Cue::Verb}) || (s[at].is(Cue::Have) && !s[at].is(Cue::And));
        // "The share of under-30s who are married" has no other verb.
        const bool onlyVerb = head == cue && !all.empty() && predicate < 0;
        if (verb && (onlyVerb || !s[at - 1].is({Cue::That, Cue::Is, Cue::Have}))
            && (predicate < 0 || all.empty() || all.back() < predicate))
            predicate = at;
    }
    const auto chosen = [&](const auto& test) {
        std::vector<int> places = all;
        std::erase_if(places, std::not_fn(test));
        return places;
    };
    const auto timeless = [&](int at) { return !hasPart(*s.term(at), Kind::Within); };
    for (const std::vector<int>& places : {
             // "How often is theft reported": the first is the subject.
             chosen([&](int at) {
                 return head == cue && all.size() == 2 && at == all[1] && at == all[0] + 1
                        && predicate == all[0] - 1 && timeless(at) && s.term(at)->is(Kind::OneOf)
                        && s.schema.isFlag(s.term(at)->args[0]);
             }),
             // "What percent renewed when...", "percent renewed in Peru".
             chosen([&](int at) {
                 return head == cue && at == cue + 1
                        && (s[at + 1].is(Cue::That) || (s[at + 1].is(Cue::In) && predicate < 0));
             }),
             chosen([&](int at) { return predicate >= 0 && at > predicate && timeless(at); }),
             // "What share of the votes did the Greens get in 2010".
             chosen([&](int at) {
                 return at == head + 1 && at + 1 == predicate && !s[predicate].is(Cue::Is) && timeless(at);
             }),
             chosen([&](int at) {
                 return predicate >= 0 && at > predicate
                        && s.findIf([&](int i) { return s[i].is(grouping); }) < 0;
             }),
             // "The share of drivers under 30 without a licence".
             chosen([&](int at) {
                 const Term& last = *s.term(at);
                 return predicate < 0 && all.size() > 1 && at == all.back() && s[at - 1].is(Kind::Compare)
                        && last.is(Kind::OneOf) && last.negated && s.schema.isFlag(last.args[0]);
             }),
             chosen([&](int at) {
                 return at > head && timeless(at)
                        && (s[at - 1].is({Cue::Have, Cue::That}) || s[at].is(Kind::Compare)
                            || (at == head + 1 && head > cue)
                            || (s[s.before(at - 1, Cue::In)].is(Cue::Is)
                                && s[s.before(at - 1, Cue::In) - 1].is(Cue::That)));
             }),
             chosen([&](int at) { return at < head && timeless(at); }),
         }) {
        if (!places.empty())
            return places;
    }
    const std::vector<int> rest = chosen(timeless);
    return rest.empty() ? rest : std::vector{rest.back()};
}

void joinRelatedRows(Sentence& s, int head, std::vector<int>& places)
{
    const auto isOfMany = [&](int at) {
        return (s[at].isCondition() || s[at].is(Kind::Rows)) && s.ownerOfMany(head, s.tableAt(at));
    };
    const auto belongs = [&](int at) {
        return at > head && !(s.term(at) && isAggregated(*s.term(at)))
               && (isOfMany(at) || (s[at].isCondition() && s.tableAt(at) < 0));
    };
    if (places.empty() || !s[head].is(Kind::Rows) || !belongs(places.front()))
        return;
    const Cues joiners{Cue::In, Cue::Of, Cue::From, Cue::Verb, Cue::Have, Cue::Skip};
    int first = places.front();
    while (belongs(s.before(first - 1, joiners)) && !s[first - 1].is(Cue::Verb))
        first = s.before(first - 1, joiners);
    Term related{.kind = Kind::Exists, .column = {s.tableAt(head), -1}};
    int last = first;
    for (int at = first; belongs(at); at = s.after(at + 1, joiners)) {
        related.args.push_back(*s.term(at));
        last = at;
    }
    if (tablesOf(combine(Kind::And, related.args)).empty() || places.back() > last)
        return;
    for (const int table : tablesOf(combine(Kind::And, related.args)))
        std::erase(s.draft.context, table);
    s.fold(first, last, related);
    places = {first};
}

} // namespace querent::planner
