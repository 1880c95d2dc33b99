#include "engine/planner/compose/follow_up.h"

#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/periods.h"
#include "engine/planner/words/calendar.h"

namespace querent::planner {
namespace {

class ConditionEditor {
public:
    ConditionEditor(const Sentence& sentence, const Draft& said, const Plan& previous,
                    const std::optional<Term>& subject, Draft& draft)
        : m_schema(sentence.schema), m_said(said), m_back(sentence.back), m_previous(previous),
          m_subject(subject), m_draft(draft)
    {
    }

    void edit()
    {
        if (m_back.pointsBack && (!m_said.conditions.empty() || !m_said.targets.empty() || m_said.ranking))
            narrowToLastResult();
        if (m_back.pointsBack && !m_back.asWell)
            keepThoseWithRows();
        for (const Term& condition : m_said.conditions)
            editCondition(condition);
        if (m_back.inverts && m_draft.conditions.size() == 1)
            m_draft.conditions[0] = negate(m_draft.conditions[0]);
        if (m_back.shift)
            shiftPeriod(m_back.shift->first, m_back.shift->second);
    }

private:
    /// "Those", after a ranking or a condition on groups, are the ones that were shown.
    void narrowToLastResult()
    {
        if (!m_subject || (!m_draft.ranking && m_previous.groupFilters.empty())
            || hasPart(*m_subject, Kind::When) || tableOf(*m_subject) < 0)
            return;
        // There is nothing to pick among in one winner, so "among the new ones" ranks again.
        if (m_draft.ranking && m_draft.ranking->count.value_or(1) == 1 && !m_draft.ranking->plural
            && m_draft.groups.empty() && m_said.targets.empty())
            return;
        // So does "only those in Leeds", unlike "which of those".
        if (m_draft.ranking && m_back.continues && m_back.narrows && m_said.targets.empty()
            && !m_said.asksWhich && !m_said.ranking)
            return;
        const Terms identity = m_schema.identity(*m_subject);
        const bool grouped = std::ranges::all_of(identity, [&](const Term& key) {
            return contains(m_previous.groups + m_previous.hiddenGroups, key);
        });
        if (identity.empty() || (m_previous.isSummary() && !grouped))
            return;
        if (m_draft.ranking && m_draft.ranking->key && m_said.targets.empty())
            addOnce(m_draft.targets, *m_draft.ranking->key);
        std::erase_if(m_draft.conditions, isAggregated);
        m_draft.conditions.push_back(
            {.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(m_previous)});
        m_draft.ranking.reset();
    }

    /// After "customers who bought tea", the tea picks "them", and not the rows that are now asked about.
    void keepThoseWithRows()
    {
        if (!m_subject || tableOf(*m_subject) < 0 || m_draft.ranking || !m_draft.groups.empty()
            || !m_previous.groupFilters.empty()
            || !(m_subject->is(Kind::Rows) || m_schema.hasRole(*m_subject, Role::Key)
                 || m_schema.hasRole(*m_subject, Role::Label)
                 || (m_said.asksWhich && m_subject->is(Kind::Column))))
            return;
        const auto isOfMany = [&](const Term& term) {
            return tableOf(term) >= 0 && !m_schema.hasOneRow(*m_subject, m_schema.home(term));
        };
        const bool measures = std::ranges::any_of(m_said.targets, [&](const Term& target) {
            return m_schema.isQuantity(target) && isOfMany(target);
        });
        // A period is put to its date only in the plan.
        const bool datesMany = std::ranges::any_of(m_previous.filters, [&](const Term& filter) {
            return std::ranges::any_of(tablesOf(filter), [&](int table) { return isOfMany(rowsOf(table)); });
        });
        const auto picksThem = [&](const Term& earlier) {
            const auto rivals = [&](const Term& said) { return sameTopic(earlier, said); };
            return (isOfMany(earlier) || (datesMany && hasPart(earlier, Kind::When)))
                   && !isAggregated(earlier)
                   && ((measures && m_subject->is(Kind::Rows) && !isPeriod(earlier))
                       || std::ranges::any_of(m_said.conditions, rivals));
        };
        const Terms identity = m_schema.identity(*m_subject);
        if (identity.empty() || extract(m_draft.conditions, picksThem).empty())
            return;
        const Plan them{.outputs = identity, .filters = m_previous.filters, .via = m_previous.via};
        m_draft.conditions.push_back(
            {.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(them)});
    }

    /// "And April?" after March 2024 is April 2024, and "2023?" is March 2023.
    static Term inPlaceOf(const Term& earlier, Term period)
    {
        const QDate start = earlier.is(Kind::Within) ? toDate(earlier.values[0]) : QDate();
        const bool partOfYear = earlier.grain == TimeGrain::Month || earlier.grain == TimeGrain::Quarter;
        if (!start.isValid() || !partOfYear || period.values.size() != (period.is(Kind::Within) ? 2 : 1))
            return period;
        if (period.is(Kind::OneOf) && period.args[0].grain >= TimeGrain::MonthOfYear) {
            const TimeGrain grain =
                period.args[0].grain == TimeGrain::MonthOfYear ? TimeGrain::Month : TimeGrain::Quarter;
            const QDate first =
                addPeriods(QDate(start.year(), 1, 1), grain, int(*toNumber(period.values[0])) - 1);
            return within(first, periodEnd(first, grain), grain);
        }
        const QDate year = toDate(period.values[0]);
        if (period.grain != TimeGrain::Year || !year.isValid()
            || toDate(period.values[1]).year() != year.year() || isNull(earlier.values[1]))
            return period;
        const int shift = year.year() - start.year();
        return within(start.addYears(shift), toDate(earlier.values[1]).addDays(1).addYears(shift).addDays(-1),
                      earlier.grain);
    }

    bool goesBy(const Term& date) const
    {
        return anyPart(combine(Kind::And, m_previous.filters),
                       [&](const Term& part) { return part == date; });
    }

    bool isOnFlag(const Term& condition) const
    {
        return !condition.args.empty() && m_schema.isFlag(condition.args[0]);
    }

    bool sameTopic(const Term& earlier, const Term& said) const
    {
        if (isPeriod(earlier) && isPeriod(said)) {
            // "How many of them started before 2005" leaves the year of the figures alone.
            if (said.is(Kind::Within) && said.args[0].is(Kind::Column) && m_back.pointsBack
                && !goesBy(said.args[0]))
                return false;
            const bool recurring = earlier.is(Kind::OneOf) != said.is(Kind::OneOf);
            return !recurring ? !said.is(Kind::OneOf) || earlier.args[0].grain == said.args[0].grain
                              : said.is(Kind::OneOf) && earlier.grain != TimeGrain::Year
                                    && said.args[0].grain >= TimeGrain::MonthOfYear;
        }
        const bool flag = isOnFlag(said);
        // "And for vans?", after saloons, where each has a flag of its own.
        if (flag && !m_back.narrows && !m_back.asWell && isOnFlag(earlier)
            && std::ranges::count_if(m_previous.draft.conditions, std::not_fn(isPeriod)) == 1)
            return true;
        const bool narrows = (said.negated && !flag) || (m_back.pointsBack && said.is(Kind::Compare));
        return !narrows && !earlier.args.empty() && !said.args.empty() && earlier.args[0] == said.args[0];
    }

    void editCondition(Term said)
    {
        const Terms earlier = extract(m_draft.conditions, [&](const Term& condition) {
            return sameTopic(condition, said) && !contains(m_said.conditions, condition);
        });
        if (!earlier.empty() && isPeriod(said)) {
            said = inPlaceOf(earlier.front(), said);
            if (said.is(Kind::Within) && earlier.front().is(Kind::Within) && said.args[0].is(Kind::When))
                said.args = earlier.front().args;
        }
        // "Without East. And West" leaves out both.
        const bool excludesToo = !earlier.empty() && m_back.adds && earlier.front().negated
                                 && said.is(Kind::OneOf) && !m_schema.isFlag(said.args[0])
                                 && earlier.front().values != said.values;
        if (const std::optional<Term> both =
                excludesToo ? united(negate(earlier.front()), said, Op::None) : std::nullopt)
            m_draft.conditions.push_back(negate(*both));
        else if (!earlier.empty() && (m_back.asWell || m_back.contrasts))
            widen(earlier.front(), said);
        else
            addOnce(m_draft.conditions, said);
    }

    /// "Add East", "versus 2023", or "include refunds" where they were left out.
    void widen(Term earlier, const Term& said)
    {
        if (m_back.asWell && earlier.is(Kind::OneOf) && earlier.negated && said.is(Kind::OneOf)) {
            std::erase_if(earlier.values, [&](const Value& value) { return contains(said.values, value); });
            if (!earlier.values.empty())
                m_draft.conditions.push_back(earlier);
            return;
        }
        addOnce(m_draft.conditions,
                united(earlier, said, m_back.contrasts ? Op::Contrasted : Op::Listed).value_or(said));
    }

    void shiftPeriod(TimeGrain grain, int count)
    {
        for (Term& period : m_draft.conditions) {
            if (const std::optional<Term> days = pinned(m_schema, period);
                days && !isNull(days->values[0]) && !isNull(days->values[1])) {
                period = *days;
                period.values = {addPeriods(toDate(days->values[0]), grain, count),
                                 addPeriods(toDate(days->values[1]).addDays(1), grain, count).addDays(-1)};
            }
        }
    }

    const Schema& m_schema;
    const Draft& m_said;
    const BackReference& m_back;
    const Plan& m_previous;
    const std::optional<Term>& m_subject;
    Draft& m_draft;
};

} // namespace

void editConditions(const Sentence& sentence, const Draft& said, const Plan& previous,
                    const std::optional<Term>& subject, Draft& draft)
{
    ConditionEditor(sentence, said, previous, subject, draft).edit();
}

} // namespace querent::planner
