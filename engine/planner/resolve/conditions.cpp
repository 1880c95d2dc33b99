#include "engine/planner/resolve/periods.h"
#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// Decides for each condition whether it is about a row, a group of rows, or related rows.
class ConditionSettler {
public:
    explicit ConditionSettler(Resolution& resolution) : r(resolution), m_subject(resolution.subject())
    {
        const int table = m_subject ? tableOf(*m_subject) : -1;
        m_table = table >= 0 ? table : r.table;
    }

    void settle()
    {
        for (Term& condition : r.draft.conditions) {
            splitBoth(condition);
            raiseToGroups(condition);
        }
        denyWithinGroups();
        denyOfCategory();
        r.forEachTerm([&](Term& term) { rewrite(term, [&](Term& part) { settlePart(part); }); });
        r.draft.conditions = r.draft.conditions + m_periods;
        keepRowsOfDenials();
        dropUnnamedGroup();
        nestGroupConditions();
    }

private:
    /// Whether each thing asked about stands for many rows of the table.
    bool spansRows(int table) const
    {
        if (!m_subject || table < 0 || r.schema.hasOneRow(*m_subject, table))
            return false;
        return m_subject->is(Kind::Rows) || r.things().size() <= 1 || r.schema.tableOfThing(*m_subject) >= 0;
    }

    bool isRelated(const Term& condition) const
    {
        return std::ranges::any_of(tablesOf(condition),
                                   [&](int table) { return !r.schema.graph().leadsToOne(m_table, table); });
    }

    static Terms alternatives(const Term& list)
    {
        Terms each = list.is(Kind::Or) ? list.args : Terms{};
        for (const Value& value : list.is(Kind::OneOf) ? list.values : std::vector<Value>{})
            each.push_back(oneOf(list.args[0], {value}));
        return each;
    }

    /// No one row is both "tea" and "coffee", so each is asked of a row of its own.
    void splitBoth(Term& condition)
    {
        const bool listing = r.figures().empty() && !r.draft.ranking && r.draft.groups.empty();
        const bool both =
            condition.op == Op::Both || (condition.op == Op::Listed && listing && isRelated(condition));
        if (!both || condition.negated || (!condition.is(Kind::OneOf) && !condition.is(Kind::Or)))
            return;
        if (!isRelated(condition) && !spansRows(tableOf(condition))) {
            condition.op = Op::Listed;
            return;
        }
        Term all = combine(Kind::And, {});
        for (const Term& each : alternatives(condition))
            all.args.push_back(combine(Kind::Exists, {each}));
        condition = all;
    }

    bool isStockOfCategory(const Term& measure) const
    {
        return m_subject && r.schema.hasRole(*m_subject, Role::Category)
               && r.schema.additivity(measure) == Additivity::Snapshot && r.schema.sourceTables().size() == 1
               && r.figures().empty();
    }

    /// "Titles over 500 pages", where even the shortest title's rows add up to more.
    bool boundsOneRow(const Term& bound) const
    {
        const Column* measure = r.schema.columnIn(bound.args[0]);
        const bool ofDays = m_subject->grain == TimeGrain::Day;
        const Column* thing = r.schema.columnIn(ofDays ? m_subject->args[0] : *m_subject);
        const std::optional<double> limit = numberIn(bound.args[1]);
        if (!measure || !thing || !limit || r.draft.combined
            || std::ranges::any_of(r.draft.conditions, isPeriod))
            return false;
        const std::int64_t things = ofDays ? toDate(thing->profile.min).daysTo(toDate(thing->profile.max)) + 1
                                           : thing->profile.distinct;
        const double rowsOfEach =
            double(r.schema.table(tableOf(bound)).rowCount) / double(std::max<std::int64_t>(1, things));
        return limit < toNumber(measure->profile.max)
               && limit < toNumber(measure->profile.min).value_or(0) * rowsOfEach;
    }

    bool isBeyondAnyRow(const Term& bound) const
    {
        const Column* measure = r.schema.columnIn(bound.args[0]);
        return measure && measure->profile.exact && r.schema.additivity(bound.args[0]) == Additivity::Flow
               && numberIn(bound.args[1]) > toNumber(measure->profile.max)
               && contains(r.figures(), bound.args[0]);
    }

    /// "Regions with sales over 1,000" compares each region's total.
    void raiseToGroups(Term& condition)
    {
        if (condition.is(Kind::And) || condition.is(Kind::Or))
            std::ranges::for_each(condition.args, [&](Term& part) { raiseToGroups(part); });
        if (!condition.is(Kind::Compare))
            return;
        Term& measure = condition.args[0];
        // "Days when Acme's volume was above its own average" compares its rows.
        if (anyPart(condition.args[1], [&](const Term& part) {
                return part.is(Kind::Lookup) && std::ranges::any_of(part.where, [&](const Term& own) {
                           return !isPeriod(own) && contains(r.draft.conditions, own);
                       });
            }))
            return;
        const int home = r.schema.home(measure);
        // "Teams that pay above the average" compares each team's own average.
        const bool againstAverage =
            condition.args[1].is(Kind::Lookup, Op::Average) && m_subject
            && (r.schema.hasRole(*m_subject, Role::Category) || measure.is(Kind::DaysBetween))
            && r.figures().empty();
        if (isBeyondAnyRow(condition) && !r.draft.groups.empty()) {
            measure = summarised(r.schema, measure);
        } else if (r.schema.isMeasure(measure)
                   && (r.schema.additivity(measure) == Additivity::Flow || isStockOfCategory(measure)
                       || againstAverage)
                   && spansRows(home)
                   && (!r.mentions(home) || (againstAverage && measure.is(Kind::DaysBetween)))
                   && !r.draft.ranking && r.draft.groups.empty() && !boundsOneRow(condition)) {
            measure = summarised(r.schema, measure);
            r.notes << Tr::tr("The condition is on the %1 for each %2.")
                           .arg(describe(r.schema, measure), describe(r.schema, *m_subject));
        }
        if (isAggregated(measure) && r.schema.isMeasure(condition.args[1])
            && !hasPart(condition.args[1], Kind::Lookup))
            condition.args[1] = summarised(r.schema, condition.args[1]);
    }

    /// Rows with no postcode are not one of the "postcodes with over 10 orders", nor a group "excluding
    /// blanks".
    void dropUnnamedGroup()
    {
        for (const Term& group : r.draft.includeNone == false ? r.draft.groups + r.things() : Terms()) {
            if (group.is(Kind::Column) && mayLack(*r.schema.columnIn(group)))
                addOnce(r.draft.conditions, negate(combine(Kind::Missing, {group})));
        }
        const Column* column = m_subject ? r.schema.columnIn(*m_subject) : nullptr;
        if (column && column->profile.missing > 0 && contains(r.draft.targets, *m_subject)
            && std::ranges::any_of(r.draft.conditions, isAggregated))
            addOnce(r.draft.conditions, negate(combine(Kind::Missing, {*m_subject})));
    }

    /// "Schools with forwards but not goalies", in one table.
    void denyWithinGroups()
    {
        // "The most late orders, not counting cancelled ones" still counts only the late ones.
        if (r.draft.ranking && r.draft.ranking->key && r.draft.ranking->key->is(Kind::Aggregate, Op::Count))
            return;
        Terms& conditions = r.draft.conditions;
        for (Term& denied : conditions) {
            const auto kept = std::ranges::find_if(conditions, [&](const Term& other) {
                // So is "bought in 2023 but not in 2024" said of two rows.
                const bool periods =
                    denied.is(Kind::Within) && other.is(Kind::Within) && areApart(denied, other);
                return (periods || (denied.is(Kind::OneOf) && other.is(Kind::OneOf))) && denied.negated
                       && !other.negated && other.args == denied.args;
            });
            if (kept != conditions.end() && (spansRows(tableOf(denied)) || isRelated(denied))) {
                *kept = combine(Kind::Exists, {*kept});
                denied = {
                    .kind = Kind::Not, .op = Op::Never, .args = {combine(Kind::Exists, {negate(denied)})}};
            }
        }
    }

    /// "Towns with no complaints" are not all those where some customer made none.
    void denyOfCategory()
    {
        Terms& conditions = r.draft.conditions;
        if (conditions.size() != 1 || !conditions[0].is(Kind::Not)
            || !isRelated(combine(Kind::And, conditions[0].args[0].args)) || !m_subject
            || !r.schema.hasRole(*m_subject, Role::Category) || r.draft.targets != Terms{*m_subject}
            || !spansRows(m_table) || r.mentions(m_table))
            return;
        conditions[0] =
            compare(Op::Equal, aggregate(Op::Count, rowsOf(m_table), conditions[0].args), number(0));
    }

    /// In "gave in 2023 but not in 2024", keeping only the rows of 2023 would hide those that are denied.
    void keepRowsOfDenials()
    {
        const auto denies = [&](const Term& kept, const Term& denial) {
            return denial.is(Kind::Compare, Op::Equal) && denial.args[0].is(Kind::Aggregate, Op::Count)
                   && numberIn(denial.args[1]) == 0
                   && std::ranges::any_of(denial.args[0].where, [&](const Term& denied) {
                          return !denied.args.empty() && denied.args[0] == kept.args[0];
                      });
        };
        for (Term& kept : r.draft.conditions) {
            if ((kept.is(Kind::Within) || kept.is(Kind::OneOf)) && !isAggregated(kept)
                && std::ranges::any_of(r.draft.conditions,
                                       [&](const Term& other) { return denies(kept, other); }))
                kept = compare(Op::Greater, aggregate(Op::Count, rowsOf(m_table), {kept}), number(0));
        }
    }

    void settlePart(Term& term)
    {
        // "The share of clients with more than one order" first finds those clients.
        if (term.is(Kind::Aggregate, Op::Count) && std::ranges::any_of(term.where, isAggregated)) {
            const Terms identity = r.schema.identity(term.args[0]);
            Plan some{
                .groups = identity, .groupFilters = extract(term.where, isAggregated), .via = r.draft.via};
            some.filters = r.draft.conditions;
            if (identity.empty() || !r.draft.groups.empty()
                || std::ranges::any_of(some.filters, isAggregated))
                return r.misread();
            checkNoneCounted(some.groupFilters, !some.filters.empty());
            term.where.push_back(
                {.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(some)});
        }
        if (term.is(Kind::Exists) && term.column.table < 0)
            term.column.table = m_table;
        if (term.is(Kind::Compare)) {
            Term& benchmark = term.args[1].is(Kind::Arithmetic) ? term.args[1].args[0] : term.args[1];
            if (benchmark.is(Kind::Lookup) && !benchmark.plan)
                lookUp(term, benchmark);
        }
        if (term.is(Kind::Not) && term.args[0].is(Kind::Compare) && isAggregated(term))
            term = settleDenial(term);
        else if (term.is(Kind::Exists) && !isRelated(combine(Kind::And, term.args)))
            term = settleOwnRows(term);
    }

    /// Conditions on the subject's own table are counted for each thing, or are plain conditions on the row.
    Term settleOwnRows(const Term& exists)
    {
        Terms conditions = exists.args;
        const Terms rows = extract(conditions, [](const Term& part) { return part.is(Kind::Rows); });
        if (conditions.empty() && contains(rows, rowsOf(m_table)))
            r.misread();
        if (conditions.empty() || !spansRows(m_table))
            return conditions.empty() ? exists : conjunction(conditions);
        return compare(Op::Greater, aggregate(Op::Count, rowsOf(m_table), conditions), number(0));
    }

    static Term settleDenial(const Term& denial)
    {
        return compare(Op::Equal, denial.args[0].args[0], number(0));
    }

    /// In "higher than Peru in 2018", the year holds for both sides.
    bool pinInPanel(Plan& benchmark)
    {
        const auto picksThing = [&](const Term& part) {
            return part.is(Kind::OneOf) && part.args[0] == r.schema.panelThing(m_table);
        };
        Terms periods = benchmark.filters + r.draft.conditions;
        std::erase_if(periods, [](const Term& condition) { return !condition.is(Kind::Within); });
        if (periods.size() != 1 || std::ranges::none_of(benchmark.filters, picksThing))
            return false;
        addOnce(benchmark.filters, periods[0]);
        if (!contains(r.draft.conditions, periods[0]))
            m_periods.push_back(periods[0]);
        return true;
    }

    void lookUp(const Term& comparison, Term& benchmark)
    {
        const Term& left = comparison.args[0];
        const Term said = benchmark;
        Plan plan{.filters = said.where};
        for (const Term& peers : said.per)
            plan.groups = plan.groups + r.schema.identity(peers);
        const Term measure = said.args.empty() ? left : said.args[0];
        if (said.column.table >= 0 && said.op == Op::None && said.where.empty() && measure.is(Kind::Column)
            && tableOf(measure) == r.schema.original(said.column.table)) {
            benchmark = columnTerm({said.column.table, measure.column.column});
            return;
        }
        const bool upwards = comparison.op == Op::Greater || comparison.op == Op::AtLeast;
        if (isAggregated(left) && (left.op == Op::Sum || left.op == Op::Count) && said.op == Op::Average
            && !std::ranges::all_of(said.where, isPeriod))
            return r.misread();
        if (isAggregated(left) && (left.op == Op::Sum || left.op == Op::Count) && said.op == Op::Average) {
            m_periods = m_periods + said.where;
            benchmark = windowed(Op::MeanOfGroups, left);
            return;
        }
        if (isAggregated(left)) {
            plan.outputs = {said.args.empty() || said.op == Op::None ? left : aggregate(said.op, measure)};
        } else if (said.op != Op::None) {
            plan.outputs = {aggregate(said.op, measure)};
        } else {
            const bool oneRow = std::ranges::any_of(said.where, [&](const Term& part) {
                return part.is(Kind::OneOf) && r.schema.hasOneRow(part.args[0], tableOf(measure));
            });
            if (!oneRow && !pinInPanel(plan))
                return r.misread();
            plan.outputs = {aggregate(upwards ? Op::Max : Op::Min, measure)};
        }
        if (plan.outputs[0].op == Op::Percentile && plan.outputs[0].values.empty())
            plan.outputs[0].values = said.values;
        if (said.where.empty() && said.per.empty() && r.draft.conditions.size() > 1)
            r.notes << Tr::tr("The %1 is that of all the data, without the other conditions.")
                           .arg(describe(r.schema, plan.outputs[0]));
        if (isAggregated(left)) {
            std::ranges::copy_if(r.draft.conditions, std::back_inserter(plan.filters), isPeriod);
        }
        benchmark = {.kind = Kind::Lookup, .plan = std::make_shared<Plan>(plan)};
    }

    /// "How many customers have more than three orders" first finds those customers.
    void nestGroupConditions()
    {
        Terms& conditions = r.draft.conditions;
        const auto first = std::ranges::find_if(conditions, isAggregated);
        const Terms figures = r.figures();
        const bool counts = m_subject && std::ranges::any_of(aggregatesIn(figures), [&](const Term& figure) {
                                return figure.op == Op::Count && figure.args[0] == *m_subject;
                            });
        const bool countsOthers = counts && first != conditions.end() && r.schema.home(*first) != m_table;
        const bool listed = !r.things().empty() || (!r.draft.groups.empty() && !countsOthers);
        const bool ranksRows = r.draft.ranking && r.draft.ranking->key && !isAggregated(*r.draft.ranking->key)
                               && m_subject && r.schema.hasOneRow(*m_subject, tableOf(*r.draft.ranking->key));
        if (first == conditions.end() || (listed && !ranksRows) || (figures.empty() && !ranksRows))
            return;
        const Terms identity = m_subject ? r.schema.identity(*m_subject) : Terms{};
        if (identity.empty()
            || (r.schema.hasOneRow(*m_subject, r.schema.home(*first)) && !r.countsRepeats(*m_subject)))
            return r.misread();
        Plan inner{.groups = identity, .groupFilters = extract(conditions, isAggregated), .via = r.draft.via};
        inner.filters = conditions;
        checkNoneCounted(inner.groupFilters, false);
        conditions.push_back({.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(inner)});
    }

    /// "Fewer than three orders" is also true of a customer with none, who has no group.
    /// `narrowed` says that conditions may leave a thing with no rows.
    void checkNoneCounted(const Terms& filters, bool narrowed)
    {
        for (const Term& filter : filters) {
            if (filter.is(Kind::Compare) && (filter.op == Op::Less || filter.op == Op::AtMost)
                && filter.args[0].op == Op::Count && (narrowed || (m_subject && m_subject->is(Kind::Rows))))
                r.misread();
        }
    }

    Resolution& r;
    std::optional<Term> m_subject;
    int m_table = -1;
    /// In "more than the average shop in 2024", the year holds for each shop too.
    Terms m_periods;
};

} // namespace

void settleConditions(Resolution& r)
{
    ConditionSettler(r).settle();
}

} // namespace querent::planner
