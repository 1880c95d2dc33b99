#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

const Cues harmless =
    linking | Cues{Cue::Show,    Cue::Which, Cue::Who,     Cue::And,  Cue::Comma,    Cue::Stop,
                   Cue::Compare, Cue::Both,  Cue::HowMuch, Cue::Each, Cue::Distinct, Cue::InTotal};

class TargetReader {
public:
    explicit TargetReader(Sentence& sentence) : s(sentence), m_draft(sentence.draft) {}

    void read()
    {
        for (int at = 0; at < s.size() && !s.rejected; ++at) {
            if (s[at].isCondition())
                m_draft.conditions.push_back(*s.term(at));
            else if (s[at].is(Kind::Rows))
                readRows(at);
            else if (s.isNoun(at))
                readColumn(at);
            else
                readLeftover(at);
        }
        m_draft.asksHowMuch = s.asksHowMuch;
        m_draft.asksWho = s.asksWho;
        m_draft.asksWhich = s.asksWhich;
        if (s.has(Cue::HowMuch) && !figureAsked() && !m_draft.ranking)
            assumeMoney();
        if (s.asksHowMuch && m_draft.groups.empty() && !m_draft.ranking)
            takeOwnersAsContext();
        s.cost += asksForUnlinkedAmount() ? 0.8 : 0;
        // "Who signed up" asks for no date.
        if (s.asksWho && m_draft.targets.size() == 1 && s[1].verbal && s.term(1)
            && *s.term(1) == m_draft.targets[0] && s.schema.isDate(m_draft.targets[0]))
            addOnce(m_draft.context, tableOf(std::exchange(m_draft.targets, {})[0]));
        if (m_draft.targets.empty())
            readUnnamedTarget();
        // "Who got a bonus" is no amount.
        else if (s.asksWho && !m_draft.ranking && !s.has(Cue::Count)
                 && std::ranges::all_of(m_draft.targets, [&](const Term& target) {
                        return s.schema.isQuantity(target) && target.op != Op::Count;
                    }))
            askWhoHasIt();
        std::erase(m_draft.context, -1);
    }

private:
    bool figureAsked() const
    {
        return std::ranges::any_of(m_draft.targets,
                                   [&](const Term& target) { return s.schema.isQuantity(target); });
    }

    void askWhoHasIt()
    {
        const std::optional<Term> presence = m_draft.targets.size() == 1 && s.has({Cue::Have, Cue::Verb})
                                                 ? presenceOf(s.schema, m_draft.targets[0])
                                                 : std::nullopt;
        if (!presence) {
            s.cost += 0.6;
            return;
        }
        m_draft.conditions.push_back(*presence);
        m_draft.targets = {rowsOf(-1)};
    }

    /// "How much did the repairs cost" is one figure, and not one for each repair.
    void takeOwnersAsContext()
    {
        const int figure = s.findIf(
            [&](int at) { return s.isMeasure(at) && s.schema.additivity(*s.term(at)) == Additivity::Flow; });
        const int owner = s.findIf([&](int at) { return s.isDimension(at) && s[at].plural; });
        if (figure >= 0 && owner >= 0 && !s.has(Cue::Each)
            && s.schema.tableOfThing(*s.term(owner)) == s.tableAt(figure)
            && std::erase(m_draft.targets, *s.term(owner)) > 0)
            addOnce(m_draft.context, s.tableAt(owner));
    }

    /// In "only items under 500" and "US stores only", the noun is not what is asked for.
    bool onlyNarrows(int at) const
    {
        const bool narrowed = s[at - 1].isCondition() || s[s.after(at + 1, linking)].isCondition();
        return s.back.continues && narrowed && !s.has({Cue::Show, Cue::Which, Cue::Who});
    }

    /// "Who makes them" and "what do we buy from Acme" ask for something that they do not name.
    void readUnnamedTarget()
    {
        const bool byVerb = s.has(Cue::Verb) && !m_draft.ranking;
        if (s.asksWho && byVerb && s.back.pointsBack && m_draft.conditions.empty())
            s.reject();
        else if (s.asksWho)
            m_draft.targets.push_back(rowsOf(-1));
        else if (byVerb && m_draft.groups.empty() && !s.back.pointsBack && !s.back.continues)
            s.cost += 0.7;
    }

    /// "What do we pay our staff", of data that holds no pay.
    bool asksForUnlinkedAmount() const
    {
        const int verb = s.find(Cue::Pays);
        return verb >= 0 && !s.nounBefore(verb) && s.findIf([&](int at) { return s.isQuantity(at); }) < 0
               && !s.asksWho && !s.back.pointsBack;
    }

    /// "How much did we do in March?"
    void assumeMoney()
    {
        const std::optional<Term> money =
            measureFor(s.lexicon, "money", m_draft.targets.empty() ? -1 : tableOf(m_draft.targets.front()));
        if (!money)
            return s.reject();
        for (const Term& rows :
             extract(m_draft.targets, [](const Term& target) { return target.is(Kind::Rows); }))
            addOnce(m_draft.context, tableOf(rows));
        m_draft.targets.push_back(*money);
        s.notes << Tr::tr("“How much” was read as %1.").arg(describeExactly(s.schema, *money));
        s.cost += 0.6;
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
        const bool sides = s[at - 1].isCondition() && s.term(at - 1)->op == Op::Contrasted && figureAsked();
        const bool narrows = sides || onlyNarrows(at);
        const bool ownsMeasure = !s[at].plural && s.isMeasure(at + 1) && !s[at + 1].verbal;
        const bool asked = isAskedFor(at) && !s[at].verbal && !narrows && !ownsMeasure;
        // In "students who have votes as treasurer", the role names the rows that refer to the students.
        if (s[at].via >= 0 && !asked
            && (contains(m_draft.targets, *s.term(at)) || contains(m_draft.context, s.tableAt(at))))
            addOnce(m_draft.context, s.schema.catalog().joins[s[at].via].child);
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
        if (saysNothingNew(at))
            s.cost += 0.1;
        else if (mayBeVerb && (figureAsked() || (!s.asksHowMuch && !m_draft.targets.empty())))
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
                && s.schema.additivity(*s.term(at)) == Additivity::Level && s.isMeasure(at)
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
        const bool repeats =
            contains(m_draft.targets, term) || contains(m_draft.groups, term) || restatesFigure(term);
        return repeats && (!isAskedFor(at) || s[at].verbal);
    }

    bool isTarget(int at) const
    {
        return isAskedFor(at) || isRanked(at) || datesTheGroups(at) || isAggregated(*s.term(at))
               || m_draft.analysis != Analysis::None || (s.asksHowMuch && s.isMeasure(at) && !figureAsked());
    }

    /// A column outside the list of what is asked for is a condition, an afterthought or a group, or else a
    /// misreading.
    void readStrayColumn(int at)
    {
        const Term& term = *s.term(at);
        const Phrase& lead = s[leadOf(at)];
        const std::optional<Term> presence =
            lead.is(Cue::Have) && !m_draft.ranking ? presenceOf(s.schema, term) : std::nullopt;
        if (presence) {
            m_draft.conditions.push_back(*presence);
            s.cost += 0.2;
        } else if (lead.is(Cue::And) || (s.isNoun(at - 1) && (s.isMeasure(at) || s[at - 1].is(Kind::Rows)))) {
            addOnce(m_draft.targets, term);
            s.cost += lead.is(Cue::And) ? 0.2 : 0.35;
        } else if (lead.is({Cue::Of, Cue::In}) && figureAsked() && s.isDimension(at) && s[at].plural) {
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
        if (!column || !s.isDimension(at) || isRanked(at))
            return false;
        const Phrase& lead = s[leadOf(at)];
        const bool acrossAll =
            s[at].plural && lead.is(Cue::In) && lead.length() > 1 && s[at + 1].is({Cue::Stop, Cue::Comma});
        if (acrossAll && figureAsked())
            return true;
        // "For German suppliers".
        const bool described = s[at].plural && s[at - 1].is(Kind::OneOf) && !isPeriod(*s.term(at - 1))
                               && !isAskedFor(at) && figureAsked();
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

    void readLeftover(int at)
    {
        const bool lone = s.converses && s.findIf([&](int i) {
            return i != at && !s[i].is({Cue::Stop, Cue::Show, Cue::Is});
        }) < 0;
        const bool followsUp =
            lone || s.back.continues || s.back.instead || s.back.pointsBack || s.back.edits;
        m_draft.distinct = m_draft.distinct || s[at].is(Cue::Distinct);
        if (followsUp && s.isNumber(at) && !s.back.count && *numberIn(*s.term(at)) >= 1
            && *numberIn(*s.term(at)) <= 1000)
            s.back.count = int(*numberIn(*s.term(at)));
        else if (followsUp && s[at].is({Cue::Average, Cue::Median, Cue::Sum}))
            s.back.aggregate = s[at].is(Cue::Average)  ? Op::Average
                               : s[at].is(Cue::Median) ? Op::Median
                                                       : Op::Sum;
        else if ((followsUp && s[at].is(Cue::First))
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
