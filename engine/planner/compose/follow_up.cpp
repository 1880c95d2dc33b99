#include "engine/planner/compose/follow_up.h"

#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/words/calendar.h"

namespace querent::planner {
namespace {

bool isTimeGroup(const Term& term)
{
    return term.is(Kind::TimePart);
}

bool picksOne(const Term& condition, const Term& column)
{
    return condition.is(Kind::OneOf) && !condition.negated && condition.values.size() == 1
           && condition.args[0] == column;
}

class Editor {
public:
    Editor(const Sentence& sentence, const Plan& previous)
        : m_sentence(sentence), m_schema(sentence.schema), m_said(sentence.draft), m_back(sentence.back),
          m_previous(previous), m_draft(previous.draft)
    {
        m_listsThem = m_back.pointsBack && m_said.groups.empty() && !m_said.ranking && !m_said.chart
                      && m_said.analysis == Analysis::None && m_back.aggregate == Op::None
                      && previous.groups.empty() && previous.isSummary()
                      && ((sentence.asksWhich && !m_back.continues) || m_said.conditions.empty());
        std::erase(m_said.targets, rowsOf(-1));
        if (m_said.targets.size() == 1 && previous.isSummary() && !previous.draft.ranking)
            recastNoun(m_said.targets.front());
        Resolution earlier(sentence.lexicon, previous.draft);
        m_subject = earlier.subject() == rowsOf(-1) ? previous.subject : earlier.subject();
        if (earlier.things().empty() && !previous.draft.ranking && !previous.draft.groups.empty())
            m_subject = previous.draft.groups.front();
    }

    Draft edit()
    {
        for (const Term& replaced : m_back.replaced) {
            for (Terms* terms : {&m_draft.groups, &m_draft.targets, &m_draft.conditions})
                std::erase(*terms, replaced);
        }
        if (asksItsShare())
            return asShareOfAll();
        if (asksWhoseExtreme())
            return asItsRow();
        followWinner();
        editConditions(m_sentence, m_said, m_previous, m_subject, m_draft);
        editTargets();
        editGroups();
        editRanking();
        editPresentation();
        return m_draft;
    }

private:
    /// "What percent is that?", after one figure for some of the rows.
    bool asksItsShare() const
    {
        const bool namesNoOther =
            m_said.targets.empty() || m_said.targets == Terms{aggregate(Op::Count, rowsOf(-1))};
        return m_said.analysis == Analysis::Share && namesNoOther && m_said.conditions.empty()
               && m_said.groups.empty() && m_previous.groups.empty() && m_previous.outputs.size() == 1
               && !m_draft.conditions.empty()
               && m_schema.additivity(m_previous.outputs[0]) == Additivity::Flow && m_previous.isSummary();
    }

    /// A period stays that of the whole, unless nothing else picks the rows.
    Draft asShareOfAll()
    {
        const bool onlyPeriods = std::ranges::all_of(m_draft.conditions, isPeriod);
        const Terms part = extract(
            m_draft.conditions, [&](const Term& condition) { return onlyPeriods || !isPeriod(condition); });
        m_draft.targets = {shareOf(m_previous.outputs[0], part)};
        return m_draft;
    }

    /// "When was it?", after "what is the largest payment".
    bool asksWhoseExtreme() const
    {
        return isOneExtreme(m_previous) && m_back.pointsBack && m_said.conditions.empty()
               && m_said.groups.empty() && !m_said.ranking && !m_said.targets.empty()
               && std::ranges::none_of(m_said.targets,
                                       [&](const Term& target) { return m_schema.isQuantity(target); });
    }

    Draft asItsRow()
    {
        const Term& extreme = m_previous.outputs[0];
        m_draft.targets = m_said.targets;
        m_draft.ranking = {.subject = rowsOf(m_schema.home(extreme)),
                           .key = extreme.args[0],
                           .descending = extreme.op == Op::Max};
        return m_draft;
    }

    /// "How did it do each month?", after "which shop sold most", is about that shop.
    void followWinner()
    {
        const bool one = m_draft.ranking && m_draft.ranking->count.value_or(1) == 1
                         && !m_draft.ranking->plural && m_draft.groups.empty();
        if (!one || !m_back.edits || m_back.continues || m_back.instead || m_said.ranking
            || !m_said.targets.empty() || m_said.groups.size() != 1 || !isTimeGroup(m_said.groups[0])
            || !m_subject || tableOf(*m_subject) < 0 || m_previous.groups.empty() || isTimeGroup(*m_subject))
            return;
        // After "which grew fastest", the figure itself is followed, and not its growth.
        const Terms figures = aggregatesIn({m_previous.order.front().term});
        const bool ofChange = m_draft.analysis == Analysis::Change && !figures.empty();
        Term figure = ofChange ? figures.front() : m_previous.order.front().term;
        if (ofChange) {
            std::erase_if(figure.where, isPeriod);
            figure.label.clear();
            m_draft.analysis = Analysis::None;
            m_draft.percentChange = false;
            m_draft.rose.reset();
        }
        m_draft.conditions.push_back({.kind = Kind::Among,
                                      .args = m_schema.identity(*m_subject),
                                      .plan = std::make_shared<Plan>(m_previous)});
        m_draft.targets = {*m_subject, figure};
        m_draft.ranking.reset();
    }

    /// After a figure, "for all years" groups it, "now orders" counts them, and "include late orders" lists
    /// none.
    void recastNoun(Term& noun)
    {
        const bool events = noun.is(Kind::Rows) && m_schema.holdsEvents(tableOf(noun));
        const bool plain = m_back.continues && !m_back.asWell && !m_said.ranking && m_said.groups.empty()
                           && m_said.conditions.empty();
        const bool wasNarrowed = std::ranges::any_of(
            m_draft.conditions, [&](const Term& condition) { return picksOne(condition, noun); });
        if (plain && (isTimeGroup(noun) || wasNarrowed) && m_draft.groups.empty() && !m_said.asksWhich)
            m_said.groups = std::exchange(m_said.targets, {});
        else if (plain && events && !m_back.pointsBack && !m_draft.groups.empty())
            noun = aggregate(Op::Count, noun);
        else if (m_back.asWell && events && !m_said.conditions.empty())
            m_said.targets.clear();
    }

    /// A new measure takes the old one's place inside whatever was computed of it.
    bool swapMeasure(const Term& measure)
    {
        bool swapped = false;
        const auto swap = [&](Term& figure) {
            Term& old = figure.is(Kind::Aggregate) && m_schema.isMeasure(measure) && figure.op != Op::Count
                            ? figure.args[0]
                            : figure;
            if (m_schema.isQuantity(old) && !swapped) {
                old = measure;
                swapped = true;
            }
        };
        if (m_draft.ranking && m_draft.ranking->key)
            swap(*m_draft.ranking->key);
        std::ranges::for_each(m_draft.targets, swap);
        return swapped;
    }

    /// "And in reading?", after a count of those who scored over 80 in maths.
    bool swapBounded(const Term& measure)
    {
        const auto isBound = [&](const Term& bound) {
            return bound.is(Kind::Compare) && m_schema.isMeasure(bound.args[0]);
        };
        if (!m_schema.isMeasure(measure) || !m_back.continues || m_draft.ranking
            || !contains(m_draft.targets, Op::Count, &Term::op)
            || std::ranges::count_if(m_draft.conditions, isBound) != 1)
            return false;
        Term& bounded = std::ranges::find_if(m_draft.conditions, isBound)->args[0];
        if (!bounded.is(Kind::Column) || !measure.is(Kind::Column)
            || m_schema.words(bounded.column).last() != m_schema.words(measure.column).last())
            return false;
        bounded = measure;
        return true;
    }

    /// "By weight", after a ranking by average height, is by average weight.
    void rankBy(const Term& figure)
    {
        std::optional<Term>& key = m_draft.ranking->key;
        const bool averaged =
            key && (key->is(Kind::Aggregate, Op::Average) || key->is(Kind::Aggregate, Op::Median));
        key =
            averaged && key->per.empty() && m_schema.isMeasure(figure) ? aggregate(key->op, figure) : figure;
    }

    /// After a total of hours or of units, "how many of those" are hours or units too.
    bool addedUpThings() const
    {
        const Terms& figures = m_previous.outputs;
        if (figures.size() != 1 + m_previous.asides.size() || !figures[0].is(Kind::Aggregate, Op::Sum)
            || !m_previous.groups.empty())
            return false;
        const Column* column = m_schema.columnIn(figures[0].args[0]);
        return column && m_back.pointsBack && column->unit.kind == Unit::Kind::Plain
               && (m_schema.isDuration(figures[0].args[0])
                   || m_schema.words(figures[0].args[0].column).contains("quantity")
                   || m_schema.words(figures[0].args[0].column).contains("unit"));
    }

    void editTargets()
    {
        Terms& targets = m_draft.targets;
        if (m_back.aggregate != Op::None)
            editAggregate();
        const Terms& said = m_said.targets;
        // "What are they?" after a count lists what was counted.
        if (said.empty() && m_listsThem && m_subject && m_draft.groups.empty())
            targets = {*m_subject};
        if (said.empty())
            return;
        const bool figures =
            std::ranges::all_of(said, [&](const Term& target) { return m_schema.isQuantity(target); });
        const bool counts = said.size() == 1 && isBareCount(said[0]) && !m_back.asWell;
        const bool countedAlready = contains(targets, Op::Count, &Term::op);
        // "What about their assets?" after an average is another average.
        const bool swapsFigure = m_back.continues && figures && m_previous.isSummary() && !countedAlready;
        if (counts && (countedAlready || addedUpThings()) && !m_said.conditions.empty())
            return;
        if (counts && m_back.instead && !m_draft.groups.empty()) {
            targets = {aggregate(Op::Count, rowsOf(tableOf(m_previous.outputs.front())))};
        } else if (counts && m_subject) {
            targets = {aggregate(Op::Count, *m_subject)};
            std::erase(m_draft.groups, *m_subject);
            m_draft.order.clear();
        } else if (m_back.asWell) {
            for (const Term& target : said)
                addOnce(targets, target);
        } else if (m_back.pointsBack && !swapsFigure) {
            askOfSubject();
        } else if (figures && said.size() == 1 && (swapBounded(said[0]) || swapMeasure(said[0]))) {
            return;
        } else if (!figures && said.size() == 1 && (m_draft.ranking || !m_draft.groups.empty())) {
            swapThing(said[0]);
        } else {
            moveThingsToContext();
            targets = said;
        }
    }

    /// "What are their cities", "how much did they spend": something else about the same things.
    void askOfSubject()
    {
        const auto ownsOne = [&](const Term& target) {
            // After a count, "what did they cost" is one figure too.
            const bool asOne = (m_previous.isSummary() && m_previous.groups.empty()) || m_said.combined
                               || (m_said.asksHowMuch && m_back.asOne);
            const bool together = asOne && !m_back.forEach && m_schema.isMeasure(target)
                                  && m_schema.additivity(target) <= Additivity::Snapshot;
            return !isAggregated(target) && !together
                   && m_schema.hasOneRow(*m_subject, m_schema.home(target));
        };
        const bool attributes = m_subject && tableOf(*m_subject) >= 0
                                && std::ranges::all_of(m_said.targets, ownsOne) && !m_said.distinct
                                && !contains(m_said.targets, Kind::Rows, &Term::kind);
        const bool figures = std::ranges::all_of(
            m_said.targets, [&](const Term& target) { return m_schema.isQuantity(target); });
        moveThingsToContext();
        m_draft.targets = attributes ? Terms{*m_subject} + m_said.targets : m_said.targets;
        m_draft.order.clear();
        if (!figures)
            m_draft.groups.clear();
        if (m_back.forEach && m_subject && !attributes && m_draft.groups.empty())
            m_draft.groups = {*m_subject};
    }

    void moveThingsToContext()
    {
        if (m_subject && tableOf(*m_subject) >= 0)
            addOnce(m_draft.context, tableOf(*m_subject));
    }

    void swapThing(const Term& thing)
    {
        if (!m_draft.ranking) {
            m_draft.groups.back() = thing;
            return;
        }
        std::erase_if(m_draft.targets, [&](const Term& target) { return m_schema.isDimension(target); });
        m_draft.targets.insert(m_draft.targets.begin(), thing);
        m_draft.ranking->subject = thing;
    }

    void editAggregate()
    {
        const Term last = m_previous.outputs.empty() ? Term() : m_previous.outputs.front();
        const bool addedUp = m_previous.isSummary() && !m_draft.ranking && last.is(Kind::Aggregate)
                             && last.per.empty() && m_schema.additivity(last) == Additivity::Flow
                             && m_previous.outputs.size() == 1;
        // "Per day, on average".
        if (addedUp && m_back.aggregate == Op::Average && m_back.per && m_said.groups.size() == 1) {
            m_draft.targets = {aggregate(Op::Average, last)};
            m_draft.targets[0].per = std::exchange(m_said.groups, {});
            return;
        }
        // "Just the total" and "what is that altogether", after a total for each.
        if (addedUp && m_back.aggregate == Op::Sum && (m_back.narrows || m_back.edits || m_back.pointsBack)
            && m_said.groups.empty())
            m_draft.groups.clear();
        const auto recompute = [&](Term& figure) {
            if (m_schema.isMeasure(figure))
                figure = aggregate(m_back.aggregate, figure);
            else if (figure.is(Kind::Aggregate) && figure.op != Op::Count)
                figure.op = m_back.aggregate;
        };
        recomputeTargets(recompute);
        if (m_draft.ranking && m_draft.ranking->key && !m_back.asWell)
            recompute(*m_draft.ranking->key);
    }

    /// "The median too" keeps the figures that are there.
    void recomputeTargets(const std::function<void(Term&)>& recompute)
    {
        if (!m_back.asWell || !m_said.targets.empty()) {
            std::ranges::for_each(m_draft.targets, recompute);
            return;
        }
        for (Term figure : Terms(m_draft.targets)) {
            recompute(figure);
            addOnce(m_draft.targets, figure);
        }
    }

    void editGroups()
    {
        if (m_said.groups.empty())
            return;
        const bool newTime = std::ranges::any_of(m_said.groups, isTimeGroup);
        // "For every year instead" lifts the one year that was asked for.
        const auto isOnePeriod = [&](const Term& condition) {
            return condition.is(Kind::Within) && condition.grain == m_said.groups.front().grain
                   && !contains(m_said.conditions, condition)
                   && toDate(condition.values[1]) == periodEnd(toDate(condition.values[0]), *condition.grain);
        };
        if (newTime && m_said.groups.front().grain)
            std::erase_if(m_draft.conditions, isOnePeriod);
        // So does "for every shop" the one shop.
        std::erase_if(m_draft.conditions, [&](const Term& condition) {
            return picksOne(condition, m_said.groups.front()) && !contains(m_said.conditions, condition);
        });
        const Terms oldTime =
            extract(m_draft.groups, [&](const Term& group) { return newTime && isTimeGroup(group); });
        if (m_draft.ranking && m_schema.isMeasure(m_said.groups.front())) {
            return rankBy(m_said.groups.front());
        }
        const bool replaces = (m_back.instead || m_back.continues || m_back.bareBy) && !m_back.asWell
                              && (!m_back.edits || m_back.instead) && m_back.replaced.empty();
        if (replaces && oldTime.empty() && m_draft.ranking && m_draft.groups.empty() && m_back.instead)
            return swapThing(m_said.groups.front());
        if (replaces && oldTime.empty())
            std::erase_if(m_draft.groups, [&](const Term& group) {
                return m_draft.groups.size() == 1 || !isTimeGroup(group);
            });
        for (const Term& group : m_said.groups)
            addOnce(m_draft.groups, group);
    }

    void editRanking()
    {
        std::optional<Ranking> said = m_said.ranking;
        const bool bare = said && !said->key && !said->subject && !m_draft.ranking;
        // "And the lowest?" after one figure.
        const bool extremes = !m_previous.outputs.empty()
                              && (m_previous.outputs.front().is(Kind::Aggregate, Op::Max)
                                  || m_previous.outputs.front().is(Kind::Aggregate, Op::Min));
        if (bare && !said->count && m_previous.isSummary()
            && (m_previous.groups.empty() || m_back.instead || extremes) && !m_said.asksWhich) {
            return recomputeTargets([&](Term& figure) {
                if (figure.is(Kind::Aggregate) && figure.op != Op::Count)
                    figure.op = said->descending ? Op::Max : Op::Min;
            });
        }
        // "Just the top three" after a sort.
        if ((bare || (!said && m_back.count)) && !m_draft.ranking && !m_draft.order.empty()) {
            const Order order = std::exchange(m_draft.order, {}).front();
            const bool fromTop = !said || said->descending;
            m_draft.ranking = {.subject = m_subject,
                               .key = order.term,
                               .descending = order.descending == fromTop,
                               .count = said ? said->count : m_back.count};
            m_draft.descending.reset();
            if (!m_previous.isSummary())
                m_draft.targets = std::exchange(m_draft.groups, {}) + m_draft.targets;
            return;
        }
        if (said && m_draft.ranking) {
            // "And the first?", after "the third", is a place and not a date.
            if (!said->subject && said->key == when() && !said->descending && m_draft.ranking->skip > 0) {
                m_draft.ranking->skip = 0;
                return;
            }
            // "And the least?" goes by the same figure.
            if (!said->subject && said->key && isBareCount(*said->key) && m_draft.ranking->key)
                said->key.reset();
            said->count = said->count ? said->count : m_draft.ranking->count;
            said->subject = said->subject ? said->subject : m_draft.ranking->subject;
            said->key = said->key ? said->key : m_draft.ranking->key;
        } else if (said && (!said->subject || said->subject == m_subject) && m_subject) {
            if ((!said->key || said->key == aggregate(Op::Count, rowsOf(-1))) && m_previous.isSummary()
                && !m_previous.groups.empty() && m_previous.outputs.size() == 1 + m_previous.asides.size())
                said->key = m_previous.outputs.front();
            said->subject = m_subject;
            std::erase(m_draft.groups, *m_subject);
            std::erase(m_draft.targets, aggregate(Op::Count, *m_subject));
            if (!contains(m_draft.targets, *m_subject))
                m_draft.targets.insert(m_draft.targets.begin(), *m_subject);
        }
        if (said)
            m_draft.ranking = said;
        if (m_back.place > 0 && m_draft.ranking) {
            m_draft.ranking->count = 1;
            m_draft.ranking->skip = m_back.place - 1;
            if (std::exchange(m_draft.ranking->bothEnds, false))
                m_draft.ranking->descending = true;
        }
        if (m_back.count && m_draft.ranking)
            m_draft.ranking->count = m_back.count;
    }

    void editPresentation()
    {
        if (!m_said.order.empty() && m_draft.ranking && m_back.instead) {
            rankBy(m_said.order.front().term);
        } else if (!m_said.order.empty() || m_said.descending) {
            m_draft.order = m_said.order;
            m_draft.descending = m_said.descending;
            m_draft.alphabetical = m_said.alphabetical;
        }
        if (m_said.analysis != Analysis::None)
            m_draft.analysis = m_said.analysis;
        m_draft.rose = m_said.rose ? m_said.rose : m_draft.rose;
        m_draft.percentChange = m_draft.percentChange || m_said.percentChange;
        m_draft.yearOnYear = m_draft.yearOnYear || m_said.yearOnYear;
        // One figure stays one figure, whatever rows the follow-up names.
        m_draft.asksHowMuch =
            m_draft.asksHowMuch || m_said.asksHowMuch
            || (m_previous.isSummary() && m_previous.groups.empty()
                && std::ranges::all_of(m_draft.targets, [&](const Term& target) {
                       return m_schema.isQuantity(target) && m_schema.additivity(target) == Additivity::Flow;
                   }));
        m_draft.asksWhich = m_draft.asksWhich || m_said.asksWhich;
        m_draft.distinct = m_draft.distinct || m_said.distinct;
        m_draft.span = m_said.span ? m_said.span : m_draft.span;
        m_draft.chart = m_said.chart ? m_said.chart : m_draft.chart;
        m_draft.stacked = m_said.stacked ? m_said.stacked : m_draft.stacked;
        m_draft.via = m_draft.via + m_said.via;
        for (const int table : m_said.context)
            addOnce(m_draft.context, table);
    }

    const Sentence& m_sentence;
    const Schema& m_schema;
    Draft m_said;
    const BackReference& m_back;
    const Plan& m_previous;
    Draft m_draft;
    std::optional<Term> m_subject;
    bool m_listsThem = false;
};

} // namespace

Draft followUp(const Sentence& sentence, const Plan& previous)
{
    return Editor(sentence, previous).edit();
}

} // namespace querent::planner
