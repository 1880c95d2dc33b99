#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr std::int64_t mostOrderedValues = 100;

class SummaryShaper {
public:
    explicit SummaryShaper(Resolution& resolution)
        : r(resolution), m_draft(resolution.draft), m_plan(resolution.plan)
    {
    }

    void shape()
    {
        sortTargets();
        m_plan.filters = m_draft.conditions;
        m_plan.groupFilters = extract(m_plan.filters, isAggregated);
        showListedValuesApart();
        for (const Term& thing : m_things)
            addGroup(thing);
        // A change stays after the two figures that it is between.
        if (m_draft.ranking && m_plan.shape != ResultMeaning::Shape::Change)
            addFigure(*m_draft.ranking->key);
        for (const Term& figure : r.figures()) {
            if (!contains(m_things, figure))
                addFigure(figure);
        }
        for (const Term& filter : m_plan.groupFilters) {
            const bool twoSided =
                filter.is(Kind::Compare) && isAggregated(filter.args[1]) && !filter.args[1].is(Kind::Window);
            if (filter.is(Kind::Compare) && (twoSided || filter.args[0].where.empty()))
                addFigure(filter.args[0]);
            if (twoSided)
                addFigure(filter.args[1]);
        }
        order();
        addOtherSummary();
        keepOneSide();
        if (m_plan.outputs.empty() && m_plan.groupFilters.empty())
            r.misread();
        if (m_plan.groups.empty() && (!m_plan.groupFilters.empty() || m_draft.ranking))
            r.misread();
        if (m_plan.shape == ResultMeaning::Shape::Listing)
            m_plan.shape = ResultMeaning::Shape::Summary;
    }

private:
    /// Beside groups, "orders" asks for their number; otherwise each thing named makes a group.
    void sortTargets()
    {
        bool figureElsewhere = m_draft.ranking || std::ranges::any_of(m_draft.conditions, isAggregated);
        for (const Order& order : m_draft.order)
            figureElsewhere = figureElsewhere || r.schema.isQuantity(order.term);
        const Terms figures = r.figures();
        for (Term& target : m_draft.targets) {
            const bool countable =
                target.is(Kind::Rows)
                || (target.is(Kind::TimePart) && figures.empty() && !m_draft.groups.empty())
                || (r.schema.hasRole(target, Role::Key) && figures.empty())
                || (m_draft.chart && figures.empty() && !m_draft.groups.empty()
                    && r.schema.tableOfThing(target) >= 0);
            if (!countable || figureElsewhere)
                continue;
            const bool measured = std::ranges::any_of(
                figures, [&](const Term& figure) { return r.schema.home(figure) == tableOf(target); });
            const bool ownGroup = std::ranges::any_of(m_draft.groups, [&](const Term& group) {
                return r.schema.hasOneRow(group, tableOf(target));
            });
            if (figures.empty() || (!m_draft.groups.empty() && !ownGroup)
                || (measured && m_draft.targets.size() == figures.size() + 1)) {
                target = aggregate(Op::Count, target);
                r.cost += 0.15;
            }
        }
        m_things = m_draft.groups + r.things();
        // "The ages and the number of students" counts them by age.
        if (m_things.empty() && figures.size() == 2 && figures[0].is(Kind::Column)
            && figures[1].op == Op::Count && r.schema.additivity(figures[0]) == Additivity::Level)
            m_things = extract(m_draft.targets, [&](const Term& target) { return target == figures[0]; });
        if (m_draft.ranking) {
            if (!contains(m_things, *m_draft.ranking->subject)
                && (r.things().empty() || m_draft.ranking->subject->is(Kind::Column)))
                m_things.push_back(*m_draft.ranking->subject);
            keepApart(*m_draft.ranking->subject);
            for (const Term& group : m_draft.groups)
                m_plan.limitPer = m_plan.limitPer + r.schema.identity(group);
        }
        if (r.figures().empty() && !figureElsewhere)
            m_draft.targets.push_back(
                r.schema.tally(r.table).value_or(aggregate(Op::Count, rowsOf(r.table))));
    }

    /// "North against South" gives a row for each.
    void showListedValuesApart()
    {
        const bool plainTotal = m_draft.combined || std::ranges::all_of(r.figures(), [](const Term& figure) {
                                    return figure.op == Op::Count || figure.op == Op::Sum;
                                });
        for (const Term& condition : m_draft.conditions) {
            const Column* column = condition.is(Kind::OneOf) ? r.schema.columnIn(condition.args[0]) : nullptr;
            const bool everyValue = column && condition.op == Op::Listed
                                    && std::ssize(condition.values) == column->profile.distinct;
            // The population of two years cannot be added up.
            const bool ofStock = condition.op == Op::Listed && isPeriod(condition)
                                 && std::ranges::any_of(r.figures(), [&](const Term& figure) {
                                        return r.schema.additivity(figure) == Additivity::Snapshot;
                                    });
            const bool apart = condition.op == Op::Contrasted || everyValue || ofStock
                               || (condition.op == Op::Listed && !condition.negated && !plainTotal
                                   && !m_draft.ranking && (m_things.empty() || !isPeriod(condition)));
            if (apart && condition.is(Kind::OneOf))
                addOnce(m_things, condition.args[0]);
            else if (apart && condition.is(Kind::Or))
                showPeriodsApart(condition.args);
        }
    }

    void showPeriodsApart(const Terms& periods)
    {
        const Term& first = periods.front();
        const bool alike = std::ranges::all_of(periods, [&](const Term& period) {
            return period.grain && period.grain == first.grain
                   && toDate(period.values[1]) == periodEnd(toDate(period.values[0]), *period.grain);
        });
        for (Term& thing : m_things) {
            if (alike && first.grain == TimeGrain::Year
                && (thing.grain == TimeGrain::Month || thing.grain == TimeGrain::Quarter))
                thing.grain =
                    thing.grain == TimeGrain::Month ? TimeGrain::MonthOfYear : TimeGrain::QuarterOfYear;
        }
        const Term& date = first.args[0];
        addOnce(m_things, !alike                  ? combine(Kind::Cases, periods)
                          : r.schema.isYear(date) ? date
                                                  : timePart(*first.grain, date));
    }

    void keepApart(const Term& thing)
    {
        const int table = r.schema.tableOfThing(thing);
        const Column* column = r.schema.columnIn(thing);
        // "The commonest surname" counts the namesakes together.
        if (table >= 0 && !r.countsRepeats(thing) && !(column && column->profile.unique)
            && !thing.is(Kind::TimePart)) {
            for (const Term& key : r.schema.identity(rowsOf(table)))
                addOnce(m_plan.hiddenGroups, key);
        }
    }

    void addGroup(const Term& thing)
    {
        const Column* column = r.schema.columnIn(thing);
        const Terms names = column && isCalendar(column->type)
                                    && (m_draft.analysis != Analysis::None
                                        || (r.schema.tableOfThing(thing) < 0 && m_things.size() < 3))
                                ? Terms{timePart(r.schema.grainOf(thing.column), thing)}
                                : r.schema.names(thing);
        if (names.empty())
            r.misread();
        for (const Term& name : names)
            addOnce(m_plan.groups, name);
        // Codes that people know, and ids that tell namesakes apart, are shown too.
        for (const Term& key : thing.is(Kind::Rows) ? r.schema.identity(thing) : Terms()) {
            if (!r.schema.isNumber(key)
                || (names.size() == 1 && !r.schema.columnIn(names[0])->profile.unique))
                addOnce(m_plan.groups, key);
        }
        if (const std::optional<Term> place = r.schema.surroundingPlace(thing))
            addOnce(m_plan.groups, *place);
        keepApart(thing);
        std::erase_if(m_plan.hiddenGroups, [&](const Term& key) { return contains(m_plan.groups, key); });
    }

    /// A measure that each group has just one of is shown as it is.
    Term addFigure(const Term& quantity)
    {
        const Terms things = m_draft.ranking ? m_things + Terms{*m_draft.ranking->subject} : m_things;
        const bool attribute = !isAggregated(quantity) && m_draft.analysis == Analysis::None
                               && std::ranges::any_of(things, [&](const Term& thing) {
                                      return !thing.is(Kind::TimePart) && !r.schema.isYear(thing)
                                             && r.schema.hasOneRow(thing, r.schema.home(quantity));
                                  });
        if (attribute || r.schema.isDimension(quantity)) {
            addOnce(m_plan.groups, quantity);
            return quantity;
        }
        const Term figure = forAllUnits(summarised(r.schema, quantity));
        if (!isAggregated(quantity) && figure.op == Op::Average
            && r.schema.table(r.schema.home(quantity)).key.size() < 2)
            r.notes << Tr::tr("Adding up %1 would mean little, so this is its average.")
                           .arg(describe(r.schema, quantity));
        addOnce(m_plan.outputs, figure);
        return figure;
    }

    /// Where only a guess chose between a total and an average, the table has both.
    void addOtherSummary()
    {
        const Terms figures = r.figures();
        if (figures.size() != 1 || m_plan.outputs.size() != 1 || m_draft.ranking
            || m_draft.analysis > Analysis::Trend || !r.schema.mayAddUp(figures[0])
            || m_plan.outputs[0].args != figures)
            return;
        m_plan.asides = {aggregate(m_plan.outputs[0].op == Op::Sum ? Op::Average : Op::Sum, figures[0])};
        m_plan.outputs.push_back(m_plan.asides[0]);
    }

    /// Spending by category has no row for what only brings money in.
    void keepOneSide()
    {
        const Terms figures = aggregatesIn(m_plan.outputs);
        if (figures.size() == 1 && figures[0].where.size() == 1 && r.schema.isSignedAmount(figures[0].args[0])
            && figures[0].where[0].is(Kind::Compare)
            && std::ranges::none_of(m_plan.groups, [](const Term& group) { return group.is(Kind::TimePart); })
            && !m_plan.groups.empty())
            addOnce(m_plan.filters, figures[0].where[0]);
    }

    /// The total of a unit cost is that cost times the units.
    Term forAllUnits(const Term& figure)
    {
        const Term& measure = figure.args[0];
        if (!figure.is(Kind::Aggregate, Op::Sum) || !r.schema.isPerUnit(measure))
            return figure;
        const std::optional<Term> quantity = measureFor(r.lexicon, "quantity", tableOf(measure));
        if (!quantity)
            return figure;
        const Term extended = arithmetic(Op::Multiply, measure, *quantity);
        r.notes << Tr::tr("The total is of %1.").arg(describeExactly(r.schema, extended));
        return aggregate(Op::Sum, extended, figure.where);
    }

    bool hasOwnOrder(const Term& group) const
    {
        const Column* column = r.schema.columnIn(group);
        // Seasons such as "2023/24" sort as they are written.
        const auto startsWithYear = [](const ValueCount& held) {
            return yearIn(toText(held.value).left(4)) > 0;
        };
        const bool dated = column && column->type == ValueType::Text && !column->profile.values.empty()
                           && std::ranges::all_of(column->profile.values, startsWithYear);
        return !column || dated || column->role == Role::Time
               || (isNumeric(column->type) && column->role != Role::Key
                   && column->profile.distinct <= mostOrderedValues
                   && (&group == &m_plan.groups.front()
                       || Vocabulary::instance().grains.contains(r.schema.words(group.column).join(' '))));
    }

    void order()
    {
        if (m_draft.ranking)
            m_plan.order.push_back({addFigure(*m_draft.ranking->key), m_draft.ranking->descending});
        for (const Order& order : m_draft.order) {
            // "By month, latest first" orders the months, and does not split them by date.
            const auto period = std::ranges::find_if(m_plan.groups, [&](const Term& group) {
                return (hasPart(group, Kind::TimePart)
                        && anyPart(group, [&](const Term& part) { return part == order.term; }))
                       || (r.schema.isYear(group) && r.schema.isDate(order.term));
            });
            for (const Term& key :
                 period == m_plan.groups.end() ? r.schema.names(order.term) : Terms{*period})
                m_plan.order.push_back({addFigure(key), order.descending});
        }
        if (m_plan.outputs.empty() && m_plan.order.empty() && !m_plan.groups.empty())
            m_plan.order.push_back({m_plan.groups.front()});
        if (m_plan.groups.empty() || m_plan.outputs.empty())
            return;
        if (m_plan.order.empty() && (m_draft.descending || m_draft.analysis == Analysis::Rank))
            m_plan.order.push_back({m_draft.alphabetical ? m_plan.groups.front() : m_plan.outputs.front(),
                                    m_draft.descending.value_or(true)});
        m_plan.ordered = !m_plan.order.empty();
        if (m_plan.ordered)
            return;
        for (const Term& group : m_plan.groups) {
            if (hasOwnOrder(group))
                m_plan.order.push_back({group});
        }
        if (m_plan.order.size() < m_plan.groups.size())
            m_plan.order.push_back({m_plan.shape == ResultMeaning::Shape::Change ? m_plan.outputs.back()
                                                                                 : m_plan.outputs.front(),
                                    true});
    }

    Resolution& r;
    Draft& m_draft;
    Plan& m_plan;
    Terms m_things;
};

} // namespace

void shapeSummary(Resolution& r)
{
    SummaryShaper(r).shape();
}

} // namespace querent::planner
