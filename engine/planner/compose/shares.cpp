#include "engine/planner/compose/compose.h"

#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

/// The places of the conditions that make the part. The others, periods above all, narrow the whole.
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

/// In "what share of customers ordered online in May", all that is said of the orders picks the same
/// customers.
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

/// "Sales as a share of the total", "Rock's share of sales": what stands before the cue.
void readLeadingPart(Sentence& s, int& cue, int& head, Terms& part)
{
    int at = s.before(cue - 1, {Cue::Is, Cue::Which});
    const int rows = s[at].is(Kind::Rows) && s[at - 1].isCondition() && at <= 2 ? at-- : -1;
    if (!s[at].isCondition() || isPeriod(*s.term(at)) || s[at - 1].is(Cue::In)
        || (at < cue - 1
            && (s.anyBefore(at, [&](int i) { return s[i].isTerm(); })
                || s.findIf([&](int i) { return s[i].isCondition() && !isPeriod(*s.term(i)); },
                            s.isNoun(head) ? head : cue)
                       >= 0)))
        return;
    part.push_back(*s.term(at));
    const int last = std::max(at, rows);
    s.erase(at, last);
    cue -= last - at + 1;
    head -= last - at + 1;
}

/// In "what share of Peru's energy is solar", Peru still picks the rows.
void foldKeepingConditions(Sentence& s, int first, int last, const Term& term)
{
    for (int at = first; at <= last; ++at) {
        if (s[at].isCondition())
            s.draft.conditions.push_back(*s.term(at));
    }
    s.fold(first, last, term);
}

/// "What share of parcels, by weight, went by air" is a share of the weight.
void readShareBasis(Sentence& s, int head)
{
    const int by = s.findIf([&](int at) { return s[at].is(Cue::By) && s[at + 1].is(Kind::Column); }, head);
    if (by < 0 || !s.isMeasure(by + 1) || s.schema.additivity(*s.term(by + 1)) != Additivity::Flow
        || s.schema.columnIn(*s.term(by + 1))->profile.distinct <= 20
        || !(s[head].is(Kind::Rows) || (s.term(head) && *s.term(head) == *s.term(by + 1))))
        return;
    s.edit(head) = s[by + 1];
    s.erase(by, by + 1);
}

/// "The share of trips with a toll".
void readPresence(Sentence& s, int cue)
{
    for (int at = cue + 1; at < s.size(); ++at) {
        const bool saidOfRows = s.isMeasure(at) && s[at].cost > 0.2 && s[at + 1].is(Cue::Stop)
                                && s.isDimension(s.before(at - 1, Cue::Is))
                                && s[s.before(at - 1, Cue::Is)].plural;
        if ((s[at - 1].is({Cue::Have, Cue::Verb}) || saidOfRows) && s[at].is(Kind::Column)
            && s[s[at + 1].is(Cue::Skip) && s[at + 1].is(Cue::Have) ? at + 2 : at + 1].is(
                grouping | Cues{Cue::Stop, Cue::Comma})) {
            if (const std::optional<Term> present = presenceOf(s.schema, *s.term(at)))
                s.fold(at, at, *present);
        }
    }
}

/// "What share of visits by new members were short" has no group for each member.
void readAgents(Sentence& s, int head)
{
    const int agent = s.afterConditions(head + 2);
    if (s[head + 1].is(Cue::By) && agent > head + 2 && s[agent].is(Kind::Rows) && s[agent].plural
        && !s[agent + 1].is(Cue::Stop)) {
        s.moveToContext(agent);
        s.edit(head + 1).cues = Cue::Of;
    }
}

/// "The channel mix" is each channel's share of the rows.
void readMix(Sentence& s, int cue)
{
    s.draft.groups.push_back(*s.term(cue - 1));
    s.edit(cue - 1) = {.cues = Cue::Show};
    s.draft.targets.push_back(aggregate(Op::Count, rowsOf(tableOf(s.draft.groups.back()))));
    // "The mix, in percent" says it twice.
    if (const int again = s.find(Cue::Share, cue + 1); again >= 0)
        s.erase(again);
}

} // namespace

void readClosingShare(Sentence& s)
{
    const int cue = s.find(Cue::Share);
    const int opening = s.find({Cue::HowMuch, Cue::Count});
    if (opening >= 0 && opening < cue && s[cue + 1].is(Cue::Stop) && !s[cue - 1].is(Cue::And)
        && !s.has({Cue::Change, Cue::Fall}) && !s.nounBefore(opening)
        && (s[opening].is(Cue::Count) || s[opening + 1].is(Cue::Of))) {
        s.erase(cue);
        s.edit(opening).cues = Cue::Share;
    }
}

void readShares(Sentence& s)
{
    int cue = s.findIf([&](int at) { return s[at].is(Cue::Share) && !s[at].is(Cue::GrowthRate); });
    if (cue < 0)
        return;

    // In "how has the share of late orders changed", it is the share that changes.
    const bool isFigure = s[cue + 1].is(Cue::Of) && !s[cue - 1].is({Cue::Which, Cue::By})
                          && s.find({Cue::Change, Cue::Fall}) > cue + 2;
    if (!isFigure
        && (s.has({Cue::Change, Cue::GrowthRate, Cue::OverPeriod})
            || (s.has(Cue::Fall) && !s[s.find(Cue::Fall)].is(Cue::Is)))) {
        s.draft.percentChange = true;
        return s.erase(cue);
    }
    // In "what share of claims were granted", the verb is what is asked about.
    if (const int verb = s.before(s.size() - 1, Cue::Stop);
        s[verb].is(Cue::Verb) && !s[verb].is(Cue::Skip) && s[verb - 1].is(Cue::Is) && verb > cue
        && s.findIf([&](int at) { return s[at].is(Cue::Is); }, cue) == verb - 1)
        return s.reject();
    int head = s.afterConditions(s.after(cue + 1, Cue::Of));
    readAgents(s, head);
    readShareBasis(s, head);
    // The share of one amount that another makes up is no share of rows that have some.
    if (!s.isMeasure(head)
        || (s[head].plural && s.schema.unit(*s.term(head)).kind != Unit::Kind::Money
            && s.schema.additivity(*s.term(head)) != Additivity::Snapshot))
        readPresence(s, cue);
    if (!s.isNoun(head) && s.isQuantity(cue - 1) && !s[cue + 1].is(Cue::Of)) {
        s.draft.analysis = Analysis::Share;
        return s.erase(cue);
    }
    // "How many shares were traded" asks for no proportion.
    s.cost += s[cue + 1].is(Cue::Is) && s[cue - 1].isCondition() ? 0.8 : 0;
    if (s.isMeasure(head) && s[head].is(Kind::Column) && (s.schema.mayAddUp(*s.term(head))))
        s.edit(head).term->use = Term::Use::Total;
    // "The week's sales" are no number of weeks.
    s.cost += s[head].is(Kind::TimePart) && !s[head].plural && s.isNoun(head + 1) ? 0.8 : 0;
    Terms part;
    readLeadingPart(s, cue, head, part);
    std::optional<Term> whole = s.isQuantity(head)    ? *s.term(head)
                                : s.isDimension(head) ? countOf(s.schema, s[head])
                                                      : std::nullopt;
    const int measured = s.findLast([&](int at) { return s.isQuantity(at); }, cue);
    const bool ofAnother = whole && measured >= 0
                           && measured == s.before(cue - 1, {Cue::Is, Cue::Show, Cue::Which})
                           && s.isQuantity(head);
    // "Of the crime in Ohio in 2015 was theft".
    int afterHead = head + 1;
    while (s[afterHead].is(Cue::In) && s[afterHead + 1].isCondition())
        afterHead += 2;
    const int otherMeasure =
        s.after(s[afterHead].is(Cue::Is) ? afterHead : head + 1, {Cue::Is, Cue::From, Cue::Have, Cue::Verb});
    if (ofAnother
        || (s.isMeasure(head) && s.isMeasure(otherMeasure)
            && (otherMeasure > head + 1 || s[otherMeasure].verbal
                || (s[head].plural && s[otherMeasure + 1].is(Cue::Stop) && s[otherMeasure].cost > 0.2))
            && *s.term(head) != *s.term(otherMeasure)
            && (!s[otherMeasure].verbal
                || (s[otherMeasure].cost < 0.55
                    && (s[otherMeasure].cost < 0.37
                        || !s[s.after(otherMeasure + 1, linking)].is(Kind::OneOf)))))) {
        const Term& top = *s.term(ofAnother ? measured : otherMeasure);
        // "What share of sales had a discount" counts the sales.
        if (top == *whole || (!ofAnother && s[otherMeasure].determined && s[otherMeasure - 1].is(Cue::Have)))
            return s.reject();
        const Term ratio = labelled(ratioOf(s.schema, top, *whole), {}, Unit{Unit::Kind::Fraction});
        return foldKeepingConditions(s, ofAnother ? measured : cue, ofAnother ? head : otherMeasure, ratio);
    }
    // "The status breakdown, in percent".
    if (const int split = s.before(cue - 1, {Cue::In, Cue::Comma});
        s[split].is(Cue::Distribution) && s.isDimension(split - 1) && !whole) {
        s.erase(split, cue - 1);
        head -= cue - split;
        cue = split;
    }
    // In "each channel's share of late orders" and "the channel mix in Peru", the conditions pick the whole.
    const bool amongGroups =
        s.isDimension(cue - 1) && s[cue - 1].is(Kind::Column) && !s[cue - 1].plural
        && (s[cue - 2].is(Cue::Each)
                ? s.findIf([&](int at) { return s[at].isCondition() && !isPeriod(*s.term(at)); }, head) < 0
                : !whole && !s.nounBefore(cue - 1) && !s.asksWhich);
    if (amongGroups && !whole && !s[cue - 2].is(Cue::Each))
        readMix(s, cue);
    std::vector<int> places =
        part.empty() && !amongGroups ? partConditions(s, cue, whole ? head : cue) : std::vector<int>();
    joinRelatedRows(s, head, places);
    for (const int at : places)
        part.push_back(*s.term(at));
    // "Who resolves the highest share of visits" is a rate for each, and no share of the whole.
    if (part.empty() && s[cue - 1].is(superlatives) && s[cue - 2].is(Kind::OneOf)
        && !isPeriod(*s.term(cue - 2)) && s[head].is(Kind::Rows)) {
        const Term rate = rateOf(s.schema, *s.term(cue - 2));
        s.fold(cue, head, rate);
        s.edit(cue - 2) = {.cues = Cue::Have};
        return;
    }
    // "What share of its budget has each team used" is of the budget, and not of all teams' budgets.
    const bool meetsPlan = part.empty() && s.isMeasure(head) && s.schema.isPlanned(*s.term(head))
                           && s.find(Cue::Verb, head) >= 0;
    if (meetsPlan) {
        const std::optional<Term> actual = outturnFor(s.lexicon, *s.term(head));
        return actual ? foldKeepingConditions(
                   s, cue, head, labelled(ratioOf(s.schema, *actual, *whole), {}, Unit{Unit::Kind::Fraction}))
                      : s.reject();
    }
    if (part.empty()) {
        s.draft.analysis = Analysis::Share;
        // "What share comes from the top 5" is one figure.
        s.draft.asksHowMuch =
            s.draft.asksHowMuch || (!s.nounBefore(cue) && s.find(superlatives) > head && !s.has(Cue::Each));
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
    // In "what share of sales came from rural counties", the noun only bears the condition.
    for (const int at :
         whole&& s.isQuantity(head) && s.schema.sourceTables().size() == 1 ? places : std::vector<int>()) {
        for (const int noun : {at + 1, s.before(at - 1, {Cue::Have, Cue::That})}) {
            if (s[noun].is(Kind::Column) && s.isDimension(noun) && s[noun].plural && !s[noun - 1].is(grouping)
                && noun > head)
                addOnce(used, noun);
        }
    }
    std::ranges::sort(used, std::greater());
    for (const int at : used)
        s.erase(at);
    s.fold(cue, cue, share);
}

} // namespace querent::planner
