#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

/// A question that weighs two sets of rows: "do members spend more than guests?", "is rent higher in A or B?"
/// Its answer is the figure for each, and their difference where it asks how much more.
class Contrast {
public:
    explicit Contrast(Sentence& sentence) : s(sentence) {}

    void read()
    {
        if (!findSides() || asksForThings())
            return;
        const bool byHowMuch = s[m_word - 1].is({Cue::HowMuch, Cue::Count});
        if (byHowMuch && s[m_word].is(downwards))
            swapSides();
        s.draft.asksGap = byHowMuch;
        const std::optional<Term> figure = findFigure();
        if (!figure)
            return;
        if (byHowMuch)
            opposeFlagValues();
        const bool grouped = m_flag && !m_asksDifference;
        s.draft.asksRatio = s[m_word - 1].is(Cue::Count) && s[m_word - 1].length() == 3;
        s.draft.analysis = byHowMuch && !grouped ? Analysis::Change : Analysis::None;
        if (grouped)
            s.draft.groups.push_back(*m_flag);
        else
            s.draft.conditions.push_back(m_sides);
        s.draft.targets.push_back(*figure);
        keepOnlyOtherConditions();
        s.asksWhich = s.asksWho = s.asksHowMuch = false;
    }

private:
    void swapSides()
    {
        if (m_sides.is(Kind::OneOf))
            std::ranges::reverse(m_sides.values);
        else
            std::ranges::reverse(m_sides.args);
    }

    /// A difference needs both of a flag's values as its sides.
    void opposeFlagValues()
    {
        const Column* flag =
            m_flag && s.schema.hasRole(*m_flag, Role::Flag) ? s.schema.columnIn(*m_flag) : nullptr;
        if (!flag || isNull(flag->yes) || isNull(flag->no))
            return;
        const bool setFirst = conditionAt(m_left) == s.schema.isSet(*m_flag);
        m_sides = oneOf(*m_flag, {flag->yes, flag->no});
        m_sides.op = Op::Contrasted;
        if (setFirst == s[m_word].is(downwards))
            std::ranges::reverse(m_sides.values);
        m_asksDifference = true;
    }

    /// A flag stands for the rows where it is set.
    std::optional<Term> conditionAt(int at) const
    {
        // "People with children" against those without.
        if (s[at].is(Kind::Column) && !s.isFlag(at) && s[at - 1].is(Cue::Have) && s[at - 2].is(Kind::Rows)
            && at < m_word && s[s.before(s.size() - 1, Cue::Stop)].is(Cue::Not))
            return presenceOf(s.schema, *s.term(at));
        if (!s[at].isCondition() && !s.isFlag(at))
            return std::nullopt;
        const Term condition = s.isFlag(at) ? s.schema.isSet(*s.term(at)) : *s.term(at);
        return s[at - 1].is(Cue::Not) ? negate(condition) : condition;
    }

    bool findSides()
    {
        m_word = s.find(weighing);
        if (m_word < 0 || s.findIf([&](int at) { return s.isNumber(at); }) >= 0)
            return false;
        const int than = s[m_word].is(comparatives) && !s[m_word].term ? m_word : s.find(Cue::Than, m_word);
        return than >= 0 ? findSidesOfThan(than) : findAlternatives() || findLoneSide();
    }

    bool findSidesOfThan(int than)
    {
        m_right =
            s.after(s[than + 1].is(Kind::Rows) ? than + 2 : than + 1, linking | Cues{Cue::Average, Cue::Not});
        const std::optional<Term> right = conditionAt(m_right);
        const bool bareDenial =
            !right && s.findLast([&](int at) { return s[at].is(Cue::Not); }, m_right) > than;
        m_left = s.findLast(
            [&](int at) {
                const std::optional<Term> left = conditionAt(at);
                return left
                       && (right ? left->args == right->args && *left != *right
                                 : bareDenial && (left->is(Kind::OneOf) || !s[at].isCondition()));
            },
            than);
        if (m_left < 0)
            return false;
        const Term left = *conditionAt(m_left);
        if (!right || *right == negate(left)) {
            m_right = right ? m_right : m_left;
            m_flag = againstTheRest(left);
            return true;
        }
        const std::optional<Term> sides = united(left, *right, Op::Contrasted);
        m_sides = sides.value_or(Term());
        return sides.has_value();
    }

    /// "Do members spend more?" sets them against the rest.
    bool findLoneSide()
    {
        m_left = m_right = s[1].is(Kind::Rows) ? s.after(2, {Cue::Have, Cue::That, Cue::In, Cue::Is}) : 1;
        const std::optional<Term> side = conditionAt(m_left);
        const bool weighs = s[m_word].is(Cue::Comparative) || (s[m_word].term && s[m_word].is(comparatives));
        if (!side || !side->is(Kind::OneOf) || isPeriod(*side) || m_left >= m_word
            || !s[0].is({Cue::Verb, Cue::Is}) || !weighs || s.back.continues
            || s.findIf([&](int at) { return s[at].isCondition() && !isPeriod(*s.term(at)); }, m_left + 1)
                   >= 0)
            return false;
        m_flag = againstTheRest(*side);
        m_isLone = true;
        return true;
    }

    Term againstTheRest(const Term& side) const
    {
        return s.schema.isFlag(side.args[0]) ? side.args[0] : combine(Kind::Cases, {side, negate(side)});
    }

    bool findAlternatives()
    {
        m_left = m_right = s.findIf([&](int at) {
            const Term* term = s.term(at);
            return term && term->op == Op::None && !term->negated && term->label.isEmpty()
                   && (term->is(Kind::OneOf) ? term->values.size() == 2 && s[at].length() > 2
                                             : term->is(Kind::Or) && term->args.size() == 2);
        });
        const bool yesOrNo =
            !s.asksWhich && !s.asksWho
            && (s[m_word].is(Cue::Comparative) || (s[m_word].term && s[m_word].is(comparatives)));
        const bool whichOfThem = s.asksWhich && s.findIf([&](int at) { return s.isDimension(at); }) < 0;
        if (m_left < 0 || (!yesOrNo && !whichOfThem))
            return false;
        m_sides = *s.term(m_left);
        m_sides.op = Op::Contrasted;
        return true;
    }

    /// "Which shops sold more in May than in June" and "how many of them did" compare within each shop.
    bool asksForThings() const
    {
        const int thing =
            s.findIf([&](int at) { return s.isDimension(at) && !s.isFlag(at) && !s[at].verbal; });
        const int count = s.find(Cue::Count);
        const bool yesOrNo = thing == 1 && s[thing].is(Kind::Rows) && s[0].is({Cue::Verb, Cue::Is}) && m_flag;
        return (thing >= 0 && thing < m_word && thing < m_left && !m_isLone && !yesOrNo)
               || (s[m_left - 1].is(Cue::That) && s[m_left - 2].plural) || (count >= 0 && count < m_word - 1);
    }

    Op statistic() const
    {
        if (s.has(Cue::Median))
            return Op::Median;
        const bool ofPeople = m_flag || (s[m_left].plural && m_left < m_word);
        return s.has(Cue::Average) || (ofPeople && !s.has({Cue::Sum, Cue::InTotal})) ? Op::Average : Op::None;
    }

    std::optional<Term> findFigure()
    {
        Terms measures;
        for (int at = 0; at < s.size(); ++at) {
            // "Sell more tickets" is no amount of money.
            const bool counts = s[at].verbal && s[m_word + 1].is(Kind::Rows);
            if (s.isQuantity(at) && counts && !countOf(s.schema, s[at]))
                return std::nullopt;
            if (s.isQuantity(at) && at != m_left)
                addOnce(measures, *s.term(at));
        }
        // In "sold more units", the noun says what the verb leaves open.
        if (measures.size() == 2 && s[m_word - 1].verbal && s.isQuantity(m_word - 1)
            && s.isQuantity(m_word + 1))
            measures = {*s.term(m_word + 1)};
        if (measures.empty() && s[m_word].term && s.schema.isMeasure(*s[m_word].term))
            measures.push_back(*s[m_word].term);
        if (measures.size() == 1)
            return statistic() == Op::None || isAggregated(measures[0]) ? summarised(s.schema, measures[0])
                                                                        : aggregate(statistic(), measures[0]);
        if (!measures.empty() || s[m_word].term)
            return std::nullopt;
        // "Do men or women leave more?", "which has higher churn?"
        for (const int at : {m_word - 1, m_word + 1}) {
            // "Which fails more often".
            const bool often = at < m_word && s[m_word].length() == 2 && s[m_word].is(Cue::Comparative)
                               && s[at].is(Kind::OneOf);
            if (at != m_left && at != m_right && (often || (s.isFlag(at) && !s[at].plural))
                && !s[at + 1].is(Kind::Rows)) {
                m_rated = at;
                return rateOf(s.schema, *conditionAt(at));
            }
        }
        if (!s[m_word].is({Cue::Most, Cue::Least, Cue::Greater, Cue::Less}))
            return std::nullopt;
        const int counted = s.afterConditions(m_word + 1);
        if (s.isDimension(counted) && counted != m_left)
            return countOf(s.schema, s[counted]);
        return m_left == m_word + 1 ? std::optional(aggregate(Op::Count, rowsOf(-1))) : std::nullopt;
    }

    /// The two sides and the figure account for the rest of the words, or else the reading fails.
    void keepOnlyOtherConditions()
    {
        const Cues spent = linking | weighing | Cues{Cue::Than,    Cue::Average, Cue::Median,  Cue::Sum,
                                                     Cue::InTotal, Cue::Count,   Cue::HowMuch, Cue::Rate,
                                                     Cue::Both,    Cue::Which,   Cue::Who};
        for (int at = s.size() - 1; at >= 0; --at) {
            const bool side = at == m_left || at == m_right || at == m_rated;
            const bool denial = s[at].is(Cue::Not) && m_flag && at > m_word;
            const bool perRow = s[at].is(Cue::Per) && s[at + 1].is(Cue::Skip);
            const bool thing =
                s.isDimension(at) && !s.isFlag(at) && (s[at].is(Kind::Rows) || !s[at - 1].is(grouping));
            if (thing && s[at].is(Kind::Rows) && s.tableAt(at) >= 0)
                addOnce(s.draft.context, s.tableAt(at));
            if (side || denial || perRow || thing || s.isQuantity(at) || s[at].is(spent))
                s.edit(at) = {.cues = s[at].is(Cue::By) && !s[at + 1].is(Cue::Skip) ? Cue::By : Cue::Skip};
        }
    }

    Sentence& s;
    int m_word = -1;
    int m_left = -1;
    int m_right = -1;
    int m_rated = -1;
    bool m_asksDifference = false;
    /// Only one side is named.
    bool m_isLone = false;
    Term m_sides;
    /// Where one side is the other's opposite, what to group by.
    std::optional<Term> m_flag;
};

/// In "are longer films dearer? Give the correlation", the adjectives only name the two measures.
void readCorrelated(Sentence& s)
{
    // So they do in "does more rain go with fewer visits?"
    const int link = s.find(Cue::Relation);
    if (link >= 0 && s.find(weighing) < link && s.find(weighing, link) >= 0 && !s.asksWhich
        && !s.has(Cue::Correlation) && !s.draft.chart)
        s.edit(link).cues = Cue::Correlation;
    if (!s.has(Cue::Correlation) || s.findIf([&](int at) { return s.isNumber(at); }) >= 0)
        return;
    // "Does more rain mean fewer visits?"
    if (const int verb = s.find(Cue::Average);
        verb >= 0 && s[verb].is(Cue::Show) && s.find(weighing, verb) >= 0)
        s.edit(verb).cues = Cue::Skip;
    bool weighs = false;
    for (int at = s.size() - 1; at >= 0; --at) {
        if (!s[at].is(weighing))
            continue;
        weighs = true;
        s.edit(at).cues = s[at].term && s.schema.isMeasure(*s[at].term) ? Cues() : Cues(Cue::Skip);
    }
    for (int at = s.size() - 1; at >= 0; --at) {
        if ((weighs && s.isDimension(at) && !s[at - 1].is(grouping)) || s[at].is(Cue::Relation))
            s.erase(at);
    }
}

/// "Does a 4 bed cost more than a 3 bed", "did shop 7 sell more than shop 9": the numbers are no bounds.
bool hasNumberedSides(const Sentence& s)
{
    const int left = s.findIf([&](int at) { return s.isNumber(at); });
    const int right = s.findIf([&](int at) { return s.isNumber(at); }, left + 1);
    const int than = s.find(comparatives | Cue::Than, left + 1);
    const auto sharesName = [&](int side) {
        return (s[left + side].is(Kind::Column) || s[left + side].is(Cue::Unit))
               && s[left + side].term == s[right + side].term;
    };
    const int joiner = s.find({Cue::Or, Cue::And}, left + 1);
    return left >= 0 && than > left && right > than && (joiner < 0 || joiner > right)
           && !s[left - 1].is(comparatives | Cue::Than) && (sharesName(1) || sharesName(-1));
}

} // namespace

void readContrasts(Sentence& s)
{
    readCorrelated(s);
    if (hasNumberedSides(s))
        readEqualities(s);
    Contrast(s).read();
}

} // namespace querent::planner
