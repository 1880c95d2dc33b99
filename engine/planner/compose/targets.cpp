#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

const Cues harmless =
    linking | Cues{Cue::Show,    Cue::Which, Cue::Who,     Cue::And,  Cue::Comma,    Cue::Stop,
                   Cue::Compare, Cue::Both,  Cue::HowMuch, Cue::Each, Cue::Distinct, Cue::InTotal};

bool isShare(const Term& figure)
{
    return figure.is(Kind::Arithmetic, Op::Divide) && isAggregated(figure);
}

class TargetReader {
public:
    explicit TargetReader(Sentence& sentence) : s(sentence), m_draft(sentence.draft) {}

    void read()
    {
        for (int at = 0; at < s.size() && !s.rejected; ++at) {
            if (s[at].isCondition())
                readCondition(at);
            else if (s[at].is(Kind::Rows))
                readRows(at);
            else if (s.isNoun(at))
                readColumn(at);
            else
                readLeftover(at);
        }
    }

private:
    void readCondition(int at)
    {
        m_draft.conditions.push_back(*s.term(at));
        // "The nurses and their wards" lists the nurses too.
        if (s[at].is(Kind::OneOf) && s[at].plural && s.tableAt(at) >= 0 && s[at + 1].is(Cue::And)
            && s[at + 2].is(Kind::Column) && !s.nounBefore(at) && !m_draft.ranking && !s.converses
            && !s.schema.table(s.tableAt(at)).label.empty())
            m_draft.targets.push_back(rowsOf(s.tableAt(at)));
    }

    /// In "only items under 500" and "US stores only", the noun is not what is asked for.
    bool onlyNarrows(int at) const
    {
        const bool narrowed = s[at - 1].isCondition() || s[s.after(at + 1, linking)].isCondition();
        return s.back.continues && narrowed && !s.has({Cue::Show, Cue::Which, Cue::Who});
    }

    /// The place of what introduces the noun, past any words that narrow it.
    int leadOf(int at) const
    {
        int lead = at - 1;
        while (s[lead].isCondition() || s[lead].is({Cue::Distinct, Cue::Only, Cue::InTotal})
               || s[lead].cues == Cue::Skip)
            --lead;
        return lead;
    }

    /// "Who have orders and returns".
    bool continuesRestriction(int at) const
    {
        return s[at].is(Kind::Rows) && s[leadOf(at)].is(Cue::And) && m_lastWasContext && m_restricting;
    }

    bool isAskedFor(int at) const
    {
        const int lead = leadOf(at);
        if (s[lead].is({Cue::And, Cue::Comma}) && !s[lead].is(Cue::Have))
            return !continuesRestriction(at);
        // "Of the staff who left, how many..."
        if (s[lead].is({Cue::Of, Cue::In}) && s[lead - 1].is(Cue::Stop)
            && s.findIf([&](int i) { return s.isNoun(i); }, at + 1) >= 0)
            return false;
        const int opener = s.before(lead, {Cue::Is, Cue::Of});
        const bool opens =
            s[opener].is({Cue::Stop, Cue::Show, Cue::Which, Cue::Who, Cue::HowMuch, Cue::Compare, Cue::Each});
        return opens || (m_draft.targets.empty() && !m_draft.ranking);
    }

    bool isRanked(int at) const { return m_draft.ranking && m_draft.ranking->subject == *s.term(at); }

    /// "The name and the title" asks for two things, so both words should not mean the same column.
    void priceRepeat(int at)
    {
        const bool firstSentence = !s.anyBefore(at, [&](int i) { return s[i].is(Cue::Stop); });
        if (contains(m_draft.targets, *s.term(at)) && s[leadOf(at)].is({Cue::And, Cue::Comma})
            && firstSentence && !s[leadOf(at)].is(Cue::Gloss))
            s.cost += 0.6;
        // Nor is "cancellations by reason" the reason by reason.
        if (contains(m_draft.groups, *s.term(at)) && s[at].is(Kind::Column) && s[at].cost > 0.3
            && s[at].plural)
            s.cost += 0.8;
    }

    void readRows(int at)
    {
        priceRepeat(at);
        // "New against repeat orders by value".
        if (s[at - 1].isCondition() && s.term(at - 1)->op == Op::Contrasted && m_draft.order.size() == 1
            && s.schema.isQuantity(m_draft.order[0].term))
            addOnce(m_draft.targets, m_draft.order[0].term);
        const bool sides = s[at - 1].isCondition() && s.term(at - 1)->op == Op::Contrasted
                           && (s.asksForFigure() || s.findIf([&](int i) { return s.isQuantity(i); }) >= 0);
        const bool narrows = sides || onlyNarrows(at);
        const bool ownsMeasure = !s[at].plural && s.isMeasure(at + 1) && !s[at + 1].verbal;
        const bool asked = isAskedFor(at)
                           && (!s[at].verbal || s[at].determined || (s[at].plural && !s.nounBefore(at)))
                           && !narrows && !ownsMeasure;
        // In "students who have votes as treasurer", the role names the rows that refer to the students.
        if (s[at].via >= 0 && !asked
            && (contains(m_draft.targets, *s.term(at)) || contains(m_draft.context, s.tableAt(at))))
            addOnce(m_draft.context, s.schema.catalog().joins[s[at].via].child);
        // A thing in the singular, such as "energy by year", is an amount and is not counted.
        s.cost += asked && !s[at].plural && !s[at].determined && !m_draft.groups.empty() && !m_draft.ranking
                          && s.findIf([&](int i) { return s.isNoun(i) && i != at; }) < 0 && s[at].cost > 0.3
                      ? 0.6
                      : 0;
        m_draft.asksHowMuch =
            m_draft.asksHowMuch
            || (s[at].universal && !asked && s[at - 1].is(Cue::In) && s[at - 1].length() > 1);
        m_lastWasContext = !asked;
        m_restricting = m_restricting || s[leadOf(at)].is({Cue::Have, Cue::That, Cue::Verb});
        if (asked)
            addOnce(m_draft.targets, *s.term(at));
        else
            addOnce(m_draft.context, s.tableAt(at));
    }

    void readColumn(int at)
    {
        m_lastWasContext = false;
        priceRepeat(at);
        const bool mayBeVerb =
            s[at].verbal && !datesTheGroups(at) && !s[s.before(at - 1, Cue::Is)].is(Cue::HowMuch);
        // "The average rent of the ten largest towns" does not list them.
        const bool owns = isRanked(at) && s[leadOf(at)].is({Cue::Of, Cue::In})
                          && std::ranges::any_of(m_draft.targets, isAggregated) && m_draft.ranking->count;
        if (owns || saysNothingNew(at))
            s.cost += 0.1;
        else if (mayBeVerb
                 && (s.asksForFigure() || (!s.asksHowMuch && !m_draft.targets.empty())
                     || (s[at - 1].is(Cue::That) && s[at - 2].isCondition() && s.isDimension(at))))
            s.reject();
        else if (standsForRows(at))
            s.cost += 0.2;
        else if (isTarget(at))
            askFor(at);
        else
            readStrayColumn(at);
    }

    void askFor(int at)
    {
        addOnce(m_draft.targets, *s.term(at));
        m_draft.wantsValues =
            m_draft.wantsValues
            || (s[at].plural && !s[at].verbal && s[at].is(Kind::Column) && s[at].cost < 0.5 && !s.asksHowMuch
                && s.isMeasure(at) && s.term(at)->use != Term::Use::Total
                && (s.has({Cue::Show, Cue::Which}) || s.schema.additivity(*s.term(at)) == Additivity::Level)
                && !s.schema.columnIn(*s.term(at))->name.endsWith('s', Qt::CaseInsensitive));
        // "What teas do we sell" asks for no amount, and "just the paid ones" for no column.
        const bool ofValue =
            s[at].verbal && s.isMeasure(at) && s[0].is(Cue::Which) && s[1].is(Kind::OneOf) && s[1].plural;
        const bool dateUnsaid = s.schema.isDate(*s.term(at)) && s[at].plural && s[at].cost > 0.6;
        s.cost +=
            ofValue || dateUnsaid || (s.back.continues && s[at].verbal && s[at - 1].is(Cue::Only)) ? 0.8 : 0;
    }

    bool saysNothingNew(int at) const
    {
        const Term& term = *s.term(at);
        // "On working days" says no more than "working".
        if (term.is(Kind::TimePart) && s[at].plural && s[at - 1].isCondition()
            && s[leadOf(at)].is({Cue::In, Cue::Of, Cue::Versus}))
            return true;
        // Nor do "sunny against rainy days" ask for each day.
        if (s[at].plural && s[at - 1].isCondition() && s.term(at - 1)->op == Op::Contrasted
            && (term.is(Kind::TimePart)
                || (term.is(Kind::Column) && s.isDimension(at) && s.quantityBefore(s.size())
                    && !s.asksWhich)))
            return true;
        // In "rated under 5 on IMDb", the last word only says which rating.
        if (s[at - 1].is(Cue::In) && s[at - 2].isCondition() && !s.term(at - 2)->args.empty()
            && s.term(at - 2)->args[0] == term)
            return true;
        const bool repeats =
            contains(m_draft.targets, term) || contains(m_draft.groups, term) || restatesFigure(term);
        return repeats && (!isAskedFor(at) || s[at].verbal);
    }

    bool isTarget(int at) const
    {
        return isAskedFor(at) || isRanked(at) || datesTheGroups(at) || isAggregated(*s.term(at))
               || m_draft.analysis != Analysis::None
               || (s.asksHowMuch && s.isMeasure(at) && !s.asksForFigure());
    }

    /// A column outside the list of what is asked for is a condition, an afterthought or a group, or else a
    /// misreading.
    void readStrayColumn(int at)
    {
        const Term& term = *s.term(at);
        const Phrase& lead = s[leadOf(at)];
        const std::optional<Term> presence =
            (lead.is(Cue::Have) || (lead.is(Cue::Verb) && s[at].determined && !s[at].plural))
                    && !m_draft.ranking
                ? presenceOf(s.schema, term)
                : std::nullopt;
        if (presence) {
            m_draft.conditions.push_back(*presence);
            s.cost += 0.2;
        } else if (lead.cues == Cue::Verb && s[at].determined && !s[at].plural && s.isDimension(at)
                   && s[at + 1].is(Cue::Stop) && s.asksForFigure() && s.schema.columnIn(term)
                   && !mayLack(*s.schema.columnIn(term)) && s.schema.columnIn(term)->profile.distinct > 5) {
            s.cost += 0.2; // Every row has "taken a course".
        } else if (lead.is(Cue::And) || (s.isNoun(at - 1) && (s.isMeasure(at) || s[at - 1].is(Kind::Rows)))) {
            addOnce(m_draft.targets, term);
            s.cost += lead.is(Cue::And) ? 0.2 : 0.35;
        } else if (lead.is({Cue::Of, Cue::In}) && s.asksForFigure() && s.isDimension(at) && s[at].plural
                   && !std::ranges::any_of(m_draft.targets, isShare)) {
            addOnce(m_draft.groups, term);
            s.cost += 0.4;
        } else {
            s.reject();
        }
    }

    /// "Members who joined each year".
    bool datesTheGroups(int at) const
    {
        return s[at].is(Kind::Column) && s.schema.isDate(*s.term(at))
               && std::ranges::any_of(m_draft.groups,
                                      [](const Term& group) { return hasPart(group, Kind::When); });
    }

    /// "The positions of players", "just corporate customers": the column only names the rows that are meant.
    bool standsForRows(int at) const
    {
        const Column* column = s.schema.columnIn(*s.term(at));
        // "For lost bags", in a follow-up.
        if (column && s[at].plural && s[at - 1].isCondition() && s[leadOf(at)].is(Cue::In)
            && m_draft.targets.empty() && !m_draft.ranking && onlyNarrows(at))
            return true;
        if (!column || !s.isDimension(at) || isRanked(at))
            return false;
        const Phrase& lead = s[leadOf(at)];
        const bool acrossAll =
            s[at].plural && s[at].universal && lead.is({Cue::In, Cue::Of, Cue::From}) && !isAskedFor(at);
        if (acrossAll && s.asksForFigure())
            return true;
        // "For German suppliers".
        const bool described = s[at].plural && s[at - 1].is(Kind::OneOf) && !isPeriod(*s.term(at - 1))
                               && !isAskedFor(at) && s.asksForFigure();
        if (described
            || ((s[at].plural || s[at + 1].is(Cue::Only)) && m_draft.targets.empty() && !m_draft.ranking
                && onlyNarrows(at)))
            return true;
        const bool names = column->role == Role::Label || column->role == Role::Key
                           || column->role == Role::Text
                           || (column->role == Role::Category && column->profile.unique);
        if (!names || column->profile.missing > 0)
            return false;
        if (m_draft.targets.empty() && !m_draft.ranking)
            return s.back.continues && s[at - 1].isCondition();
        const bool narrowed = s[at - 1].isCondition() || s[s.after(at + 1, linking)].isCondition();
        return narrowed && lead.is({Cue::Of, Cue::In, Cue::From, Cue::Have, Cue::By}) && !isAskedFor(at);
    }

    /// "How many units were sold" names one figure twice.
    bool restatesFigure(const Term& term) const
    {
        const auto uses = [&](const Term& other) {
            return other.is(Kind::Aggregate) && other.args[0] == term;
        };
        const std::optional<Term> key = m_draft.ranking ? m_draft.ranking->key : std::nullopt;
        return std::ranges::any_of(m_draft.targets, uses) || (key && (*key == term || uses(*key)));
    }

    /// "Show 10 rows", "the first 5 rows".
    bool asksForFirstRows(int at) const
    {
        const bool ofRows = s[at + 1].is(Kind::Rows) && s[at + 1].plural && s[at + 2].is(Cue::Stop);
        return s.isNumber(at) && ofRows && !s.term(at)->unit && numberIn(*s.term(at)) >= 2
               && numberIn(*s.term(at)) <= 1000 && s[at - 1].is({Cue::Show, Cue::First})
               && !s.anyBefore(at, [&](int i) { return s[i].isTerm(); }) && m_draft.groups.empty()
               && m_draft.order.empty() && !m_draft.ranking && m_draft.analysis == Analysis::None;
    }

    void readLeftover(int at)
    {
        const bool lone = s.converses && s.findIf([&](int i) {
            return i != at && !s[i].is({Cue::Stop, Cue::Show, Cue::Is});
        }) < 0;
        const bool followsUp =
            lone || s.back.continues || s.back.instead || s.back.pointsBack || s.back.edits;
        m_draft.distinct = m_draft.distinct || s[at].is(Cue::Distinct);
        if (followsUp && s.isNumber(at) && s.back.compared && !s[at - 1].is(Cue::First)) {
            const Term& last = *s.back.compared;
            m_draft.conditions.push_back(last.is(Kind::Compare) && !s.back.narrows
                                             ? compare(last.op, last.args[0], *s.term(at))
                                             : oneOf(last.args[0], s.term(at)->values));
        } else if (!followsUp && asksForFirstRows(at)) {
            m_draft.firstRows = int(*numberIn(*s.term(at)));
        } else if (followsUp && s.isNumber(at) && !s.back.count && *numberIn(*s.term(at)) >= 1
                   && *numberIn(*s.term(at)) <= 1000)
            s.back.count = int(*numberIn(*s.term(at)));
        else if (followsUp
                 && (s[at].is({Cue::Average, Cue::Median, Cue::Sum})
                     || (s[at].is(Cue::InTotal) && s.followsBreakdown && !s.nounBefore(s.size()))))
            s.back.aggregate = s[at].is(Cue::Average)  ? Op::Average
                               : s[at].is(Cue::Median) ? Op::Median
                                                       : Op::Sum;
        else if (s[at].is(Cue::First) && followsUp && !s.back.count
                 && s.findIf([&](int i) { return s[i].isTerm(); }) < 0 && !m_draft.descending
                 && m_draft.order.empty())
            s.back.place = 1;
        else if ((s[at].is(Cue::First) && (followsUp || asksForFirstRows(at + 1)))
                 || (s[at].is(Cue::Between) && s[at + 1].isCondition() && s.term(at + 1)->op != Op::None))
            return;
        else if (s[at].term || !s[at].is(harmless))
            s.reject();
    }

    Sentence& s;
    Draft& m_draft;
    bool m_lastWasContext = false;
    bool m_restricting = false;
};

} // namespace

void readTargets(Sentence& s)
{
    TargetReader(s).read();
}

} // namespace querent::planner
