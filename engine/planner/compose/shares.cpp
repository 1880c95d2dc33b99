#include "engine/planner/compose/compose.h"

#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

/// The places of the conditions that make the part. The others, periods above all, narrow the whole.
std::vector<int> partConditions(const Sentence& s, int cue, int head)
{
    std::vector<int> all;
    int predicate = -1;
    for (int at = cue + 1; at < s.size() && !s[at].is(Cue::Stop); ++at) {
        if (s[at].isCondition() || (s[at].is(Kind::Rows) && at > head && !s[at - 1].is(grouping)))
            all.push_back(at);
        const bool verb = s[at].is({Cue::Is, Cue::Verb}) || (s[at].is(Cue::Have) && !s[at].is(Cue::And));
        if (verb && !s[at - 1].is({Cue::That, Cue::Is, Cue::Have})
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
             chosen([&](int at) { return predicate >= 0 && at > predicate && timeless(at); }),
             chosen([&](int at) {
                 return predicate >= 0 && at > predicate
                        && s.findIf([&](int i) { return s[i].is(grouping); }) < 0;
             }),
             chosen([&](int at) {
                 return at > head && timeless(at)
                        && (s[at - 1].is({Cue::Have, Cue::That}) || s[at].is(Kind::Compare));
             }),
             chosen([&](int at) { return at < head && timeless(at); }),
         }) {
        if (!places.empty())
            return places;
    }
    const std::vector<int> rest = chosen(timeless);
    return rest.empty() ? rest : std::vector{rest.back()};
}

/// "Sales as a share of the total", "Rock's share of sales": what stands before the cue.
void readLeadingPart(Sentence& s, int& cue, int& head, Terms& part)
{
    if (s[cue - 1].isCondition() && !isPeriod(*s.term(cue - 1)) && !s[cue - 2].is(Cue::In)) {
        part.push_back(*s.term(--cue));
        s.erase(cue);
        --head;
    }
}

/// "The share of trips with a toll".
void readPresence(Sentence& s, int cue)
{
    for (int at = cue + 1; at < s.size(); ++at) {
        if (s[at - 1].is({Cue::Have, Cue::Verb}) && s[at].is(Kind::Column)
            && s[at + 1].is(grouping | Cues{Cue::Stop, Cue::Comma})) {
            if (const std::optional<Term> present = presenceOf(s.schema, *s.term(at)))
                s.fold(at, at, *present);
        }
    }
}

} // namespace

void readShares(Sentence& s)
{
    int cue = s.findIf([&](int at) { return s[at].is(Cue::Share) && !s[at].is(Cue::GrowthRate); });
    if (cue < 0)
        return;
    // "How much of the spend is on mobile, as a percentage".
    if (const int opening = s.find({Cue::HowMuch});
        opening >= 0 && opening < cue && s[opening + 1].is(Cue::Of) && s[cue + 1].is(Cue::Stop)) {
        s.erase(cue);
        s.edit(cue = opening).cues = Cue::Share;
    }
    if (s.has({Cue::Change, Cue::GrowthRate, Cue::OverPeriod})
        || (s.has(Cue::Fall) && !s[s.find(Cue::Fall)].is(Cue::Is))) {
        s.draft.percentChange = true;
        return s.erase(cue);
    }
    readPresence(s, cue);
    int head = s.afterConditions(s.after(cue + 1, Cue::Of));
    if (!s.isNoun(head) && s.isQuantity(cue - 1) && !s[cue + 1].is(Cue::Of)) {
        s.draft.analysis = Analysis::Share;
        return s.erase(cue);
    }
    Terms part;
    readLeadingPart(s, cue, head, part);
    std::optional<Term> whole = s.isQuantity(head)    ? *s.term(head)
                                : s.isDimension(head) ? countOf(s.schema, s[head])
                                                      : std::nullopt;
    const int measured = s.findLast([&](int at) { return s.isQuantity(at); }, cue);
    const bool ofAnother = whole && measured >= 0
                           && measured == s.before(cue - 1, {Cue::Is, Cue::Show, Cue::Which})
                           && s.isQuantity(head);
    const int otherMeasure = s.after(head + 1, {Cue::Is, Cue::From});
    if (ofAnother
        || (s.isMeasure(head) && s.isMeasure(otherMeasure) && otherMeasure > head + 1
            && !s[otherMeasure].verbal)) {
        const Term& top = *s.term(ofAnother ? measured : otherMeasure);
        const Term ratio = labelled(ratioOf(s.schema, top, *whole), {}, Unit{Unit::Kind::Fraction});
        return s.fold(ofAnother ? measured : cue, ofAnother ? head : otherMeasure, ratio);
    }
    const std::vector<int> places =
        part.empty() ? partConditions(s, cue, whole ? head : cue) : std::vector<int>();
    for (const int at : places)
        part.push_back(*s.term(at));
    if (part.empty()) {
        s.draft.analysis = Analysis::Share;
        if (whole)
            s.edit(head).term =
                s.isDimension(head) && !s[head].is(Kind::Rows) && !s.has(grouping) ? *s.term(head) : *whole;
        s.edit(cue).cues = Cue::Show;
        return s[cue + 1].is(Cue::Of) ? s.erase(cue + 1) : void();
    }
    if (whole && s.schema.isQuantity(*whole) && !whole->is(Kind::Aggregate, Op::Count)
        && s.schema.additivity(*whole) > Additivity::Snapshot)
        return s.reject();
    const Term share = shareOf(summarised(s.schema, whole.value_or(aggregate(Op::Count, rowsOf(-1)))), part);
    std::vector<int> used = places;
    if (whole)
        used.push_back(head);
    std::ranges::sort(used, std::greater());
    for (const int at : used)
        s.erase(at);
    s.fold(cue, cue, share);
}

} // namespace querent::planner
