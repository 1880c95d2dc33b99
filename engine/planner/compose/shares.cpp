#include "engine/planner/compose/compose.h"

#include "engine/planner/compose/share_parts.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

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

/// In "how has the share of late orders changed", it is the share that changes.
bool sizesChange(const Sentence& s, int cue)
{
    const bool isFigure = s[cue + 1].is(Cue::Of) && !s[cue - 1].is({Cue::Which, Cue::By})
                          && s.find({Cue::Change, Cue::Fall}) > cue + 2;
    return !isFigure
           && (s.has({Cue::Change, Cue::GrowthRate, Cue::OverPeriod})
               || (s.has(Cue::Fall) && !s[s.find(Cue::Fall)].is(Cue::Is)));
}

/// In "what share of claims were granted", the verb is what is asked about, and must mean something.
bool endsInIdleVerb(const Sentence& s, int cue)
{
    const int verb = s.before(s.size() - 1, Cue::Stop);
    return s[verb].is(Cue::Verb) && !s[verb].is(Cue::Skip) && s[verb - 1].is(Cue::Is) && verb > cue
           && s.findIf([&](int at) { return s[at].is(Cue::Is); }, cue) == verb - 1;
}

class ShareReader {
public:
    ShareReader(Sentence& sentence, int cue)
        : s(sentence), m_cue(cue), m_head(s.afterConditions(s.after(cue + 1, Cue::Of)))
    {
    }

    void read()
    {
        prepareHead();
        if (!s.isNoun(m_head) && s.isQuantity(m_cue - 1) && !s[m_cue + 1].is(Cue::Of)) {
            s.draft.analysis = Analysis::Share;
            return s.erase(m_cue);
        }
        weighHead();
        takeLeadingPart();
        m_whole = s.isQuantity(m_head)    ? *s.term(m_head)
                  : s.isDimension(m_head) ? countOf(s.schema, s[m_head])
                                          : std::nullopt;
        if (readShareOfAnother())
            return;
        findPart();
        if (!m_part.empty())
            foldShare();
        else if (!readRateOfEach() && !readShareOfPlan())
            readShareOfEach();
    }

private:
    void prepareHead()
    {
        readAgents(s, m_head);
        readShareBasis(s, m_head);
        // The share of one amount that another makes up is no share of rows that have some.
        if (!s.isMeasure(m_head)
            || (s[m_head].plural && s.schema.unit(*s.term(m_head)).kind != Unit::Kind::Money
                && s.schema.additivity(*s.term(m_head)) != Additivity::Snapshot))
            readPresence(s, m_cue);
    }

    void weighHead()
    {
        // "How many shares were traded" asks for no proportion.
        s.cost += s[m_cue + 1].is(Cue::Is) && s[m_cue - 1].isCondition() ? 0.8 : 0;
        if (s.isMeasure(m_head) && s.schema.mayAddUp(*s.term(m_head)))
            s.edit(m_head).term->use = Term::Use::Total;
        // "The week's sales" are no number of weeks.
        s.cost += s[m_head].is(Kind::TimePart) && !s[m_head].plural && s.isNoun(m_head + 1) ? 0.8 : 0;
    }

    void eraseBeforeCue(int first, int last)
    {
        s.erase(first, last);
        m_cue -= last - first + 1;
        m_head -= last - first + 1;
    }

    bool narrowsRows(int at) const { return s[at].isCondition() && !isPeriod(*s.term(at)); }

    /// "Sales as a share of the total", "Rock's share of sales": what stands before the cue.
    void takeLeadingPart()
    {
        int at = s.before(m_cue - 1, {Cue::Is, Cue::Which});
        const int rows = s[at].is(Kind::Rows) && s[at - 1].isCondition() && at <= 2 ? at-- : -1;
        const bool hasRivals =
            s.anyBefore(at, [&](int i) { return s[i].isTerm(); })
            || s.findIf([&](int i) { return narrowsRows(i); }, s.isNoun(m_head) ? m_head : m_cue) >= 0;
        if (!narrowsRows(at) || s[at - 1].is(Cue::In) || (at < m_cue - 1 && hasRivals))
            return;
        m_part.push_back(*s.term(at));
        eraseBeforeCue(at, std::max(at, rows));
    }

    /// The place of "theft" in "what share of the crime in Ohio was theft", where each is a column; else -1.
    int measureAfterHead() const
    {
        int verb = m_head + 1;
        while (s[verb].is(Cue::In) && s[verb + 1].isCondition())
            verb += 2;
        const int at =
            s.after(s[verb].is(Cue::Is) ? verb : m_head + 1, {Cue::Is, Cue::From, Cue::Have, Cue::Verb});
        if (!s.isMeasure(m_head) || !s.isMeasure(at) || *s.term(m_head) == *s.term(at))
            return -1;
        const bool standsApart =
            at > m_head + 1 || (s[m_head].plural && s[at + 1].is(Cue::Stop) && s[at].cost > 0.2);
        const bool isNamed = s[at].cost < (s[s.after(at + 1, linking)].is(Kind::OneOf) ? 0.37 : 0.55);
        return (s[at].verbal ? isNamed : standsApart) ? at : -1;
    }

    void foldRatio(int first, int last, const Term& above)
    {
        foldKeepingConditions(s, first, last,
                              labelled(ratioOf(s.schema, above, *m_whole), {}, Unit{Unit::Kind::Fraction}));
    }

    /// "Tax as a share of sales": one figure over another.
    bool readShareOfAnother()
    {
        const int before = s.before(m_cue - 1, {Cue::Is, Cue::Show, Cue::Which});
        const bool leads = s.isQuantity(before) && s.isQuantity(m_head);
        const int top = leads ? before : measureAfterHead();
        if (top < 0)
            return false;
        // "What share of sales had a discount" counts the sales.
        if (*s.term(top) == *m_whole || (!leads && s[top].determined && s[top - 1].is(Cue::Have)))
            s.reject();
        else
            foldRatio(leads ? top : m_cue, leads ? m_head : top, *s.term(top));
        return true;
    }

    /// In "each channel's share of late orders" and "the channel mix in Peru", the conditions pick the whole.
    bool isAmongGroups() const
    {
        if (!s.isDimension(m_cue - 1) || !s[m_cue - 1].is(Kind::Column) || s[m_cue - 1].plural)
            return false;
        const auto isSaidOfThem = [&](int at) {
            return narrowsRows(at) && !(s[at - 1].is({Cue::In, Cue::From, Cue::To}) && s[at - 2].isTerm());
        };
        return s[m_cue - 2].is(Cue::Each) ? s.findIf(isSaidOfThem, m_head) < 0
                                          : !m_whole && !s.nounBefore(m_cue - 1) && !s.asksWhich;
    }

    /// So they do in "the share of sales by channel in Peru", unlike "by channel that were returned".
    bool isSplitFirst() const
    {
        const int by = m_head + 1;
        if (!m_whole || m_head != m_cue + 2 || !s[by].is(Cue::By) || !s.isDimension(by + 1)
            || s[by + 1].is(Kind::TimePart))
            return false;
        const auto isSaidOfThem = [&](int at) {
            return narrowsRows(at) && !s[at - 1].is({Cue::In, Cue::That});
        };
        return s.findIf(isSaidOfThem, by) < 0;
    }

    void findPart()
    {
        // "The status breakdown, in percent".
        if (const int split = s.before(m_cue - 1, {Cue::In, Cue::Comma});
            s[split].is(Cue::Distribution) && s.isDimension(split - 1) && !m_whole)
            eraseBeforeCue(split, m_cue - 1);
        const bool amongGroups = isAmongGroups();
        if (amongGroups && !m_whole && !s[m_cue - 2].is(Cue::Each))
            readMix(s, m_cue);
        if (amongGroups || isSplitFirst() || !m_part.empty())
            return;
        m_places = partConditions(s, m_cue, m_whole ? m_head : m_cue);
        joinRelatedRows(s, m_head, m_places);
        for (const int at : m_places)
            m_part.push_back(*s.term(at));
    }

    /// "Who resolves the highest share of visits" is a rate for each, and no share of the whole.
    bool readRateOfEach()
    {
        const int deed = m_cue - 2;
        if (!s[m_cue - 1].is(superlatives) || !s[deed].is(Kind::OneOf) || !narrowsRows(deed)
            || !s[m_head].is(Kind::Rows))
            return false;
        s.fold(m_cue, m_head, rateOf(s.schema, *s.term(deed)));
        s.edit(deed) = {.cues = Cue::Have};
        return true;
    }

    /// "What share of its budget has each team used" is of the budget, and not of all teams' budgets.
    bool readShareOfPlan()
    {
        if (!s.isMeasure(m_head) || !s.schema.isPlanned(*s.term(m_head)) || s.find(Cue::Verb, m_head) < 0)
            return false;
        const std::optional<Term> actual = outturnFor(s.lexicon, *s.term(m_head));
        actual ? foldRatio(m_cue, m_head, *actual) : s.reject();
        return true;
    }

    void readShareOfEach()
    {
        s.draft.analysis = Analysis::Share;
        // "What share comes from the top 5" is one figure.
        s.draft.asksHowMuch = s.draft.asksHowMuch
                              || (!s.nounBefore(m_cue) && s.find(superlatives) > m_head && !s.has(Cue::Each));
        const bool namesGroups = s.isDimension(m_head) && !s[m_head].is(Kind::Rows) && !s.has(grouping);
        if (m_whole && !namesGroups)
            s.edit(m_head).term = m_whole;
        s.edit(m_cue).cues = Cue::Show;
        if (s[m_cue + 1].is(Cue::Of))
            s.erase(m_cue + 1);
    }

    /// In "what share of sales came from rural counties", the noun only bears the condition.
    std::vector<int> bearers() const
    {
        std::vector<int> nouns;
        if (!s.isQuantity(m_head) || s.schema.sourceTables().size() > 1)
            return nouns;
        for (const int at : m_places) {
            for (const int noun : {at + 1, s.before(at - 1, {Cue::Have, Cue::That})}) {
                if (s[noun].is(Kind::Column) && s.isDimension(noun) && s[noun].plural
                    && !s[noun - 1].is(grouping) && noun > m_head)
                    addOnce(nouns, noun);
            }
        }
        return nouns;
    }

    void foldShare()
    {
        const Term whole = m_whole.value_or(aggregate(Op::Count, rowsOf(-1)));
        if (!whole.is(Kind::Aggregate, Op::Count) && s.schema.additivity(whole) > Additivity::Snapshot)
            return s.reject();
        std::vector<int> used = m_places + bearers();
        if (m_whole)
            used.push_back(m_head);
        std::ranges::sort(used, std::greater());
        for (const int at : used)
            s.erase(at);
        s.fold(m_cue, m_cue, shareOf(summarised(s.schema, whole), m_part));
    }

    Sentence& s;
    int m_cue;
    /// The place of what the share is of.
    int m_head;
    std::optional<Term> m_whole;
    Terms m_part;
    /// Of the part's conditions, where they follow the cue.
    std::vector<int> m_places;
};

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
    const int cue = s.findIf([&](int at) { return s[at].is(Cue::Share) && !s[at].is(Cue::GrowthRate); });
    if (cue < 0)
        return;
    if (sizesChange(s, cue)) {
        s.draft.percentChange = true;
        s.erase(cue);
    } else if (endsInIdleVerb(s, cue)) {
        s.reject();
    } else {
        ShareReader(s, cue).read();
    }
}

} // namespace querent::planner
