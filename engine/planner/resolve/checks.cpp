#include "engine/planner/resolve/periods.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/schema/spellings.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"

#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

#include <cmath>

namespace querent::planner {
namespace {

bool excludes(const Term& floor, const Term& ceiling)
{
    if (floor.op == Op::Equal && ceiling.op == Op::Equal && !floor.negated && !ceiling.negated)
        return floor.args[0] == ceiling.args[0] && numberIn(floor.args[1]) && numberIn(ceiling.args[1])
               && floor.args[1] != ceiling.args[1];

    return floor.args[0] == ceiling.args[0] && !floor.negated && !ceiling.negated
           && (floor.op == Op::Greater || floor.op == Op::AtLeast)
           && (ceiling.op == Op::Less || ceiling.op == Op::AtMost) && numberIn(ceiling.args[1])
           && (numberIn(floor.args[1]) > numberIn(ceiling.args[1])
               || (floor.args[1] == ceiling.args[1] && (floor.op == Op::Greater || ceiling.op == Op::Less)));
}

/// "In 2024 but not in 2025" is not said of one row.
bool leavesOutNothing(const Term& period, const Term& denial)
{
    if (!period.is(Kind::Within) || !denial.is(Kind::Not))
        return false;
    const Term& other = denial.args[0];
    return other.is(Kind::Within) && other.args == period.args && areApart(period, other);
}

/// Two conditions that no row can meet were not meant together.
void checkContradictions(Resolution& r)
{
    Terms filters;
    for (const Term& filter : r.plan.filters + r.plan.groupFilters)
        filters = filters + (filter.is(Kind::And) && !filter.negated ? filter.args : Terms{filter});
    for (auto a = filters.begin(); a != filters.end(); ++a) {
        for (auto b = a + 1; b != filters.end(); ++b) {
            if (a->is(Kind::Compare) && b->is(Kind::Compare) && (excludes(*a, *b) || excludes(*b, *a)))
                r.misread();
            // Nobody asks for more than 100 and more than 35 of one thing.
            if (a->is(Kind::Compare) && b->is(Kind::Compare, a->op) && a->args[0] == b->args[0]
                && numberIn(a->args[1]) && numberIn(b->args[1]) && !r.draft.targets.empty() && *a != *b
                && a->args[0].is(Kind::Column))
                r.cost += 0.9;
            if (*a == negate(*b))
                r.misread();
            if (leavesOutNothing(*a, *b))
                r.misread();
            if (a->kind != b->kind || a->args != b->args || a->negated || b->negated || *a == *b)
                continue;
            // "Since 2020, including 2020" does not mean 2020 alone.
            const bool restates =
                a->is(Kind::Within) && a->values[0] == b->values[0] && !isNull(a->values[0]);
            if (a->is(Kind::OneOf) || restates || (a->is(Kind::Within) && areApart(*a, *b)))
                r.misread();
        }
    }
}

/// A figure for West, among rows that are all in East, is always 0.
void checkFiguresCanHold(Resolution& r)
{
    for (const Term& figure : aggregatesIn(r.plan.outputs)) {
        for (const Term& part : figure.where) {
            const auto rulesOut = [&](const Term& filter) {
                return filter.is(Kind::OneOf) && !filter.negated && filter.args == part.args
                       && std::ranges::find_first_of(filter.values, part.values) == filter.values.end();
            };
            if (part.is(Kind::OneOf) && !part.negated && std::ranges::any_of(r.plan.filters, rulesOut))
                r.misread();
        }
    }
}

/// Rows that are said not to exist can be neither shown nor described.
void checkDenials(Resolution& r)
{
    for (const Term& denial : r.plan.filters) {
        if (!denial.is(Kind::Not) || denial.args[0].args.size() != 1
            || !denial.args[0].args[0].is(Kind::Rows))
            continue;
        const int absent = tableOf(denial.args[0].args[0]);
        if (std::ranges::any_of(r.plan.allTerms(), [&](const Term& term) {
                return !term.is(Kind::Not) && tableOf(term) == absent;
            }))
            r.misread();
    }
}

/// With a row for each site and day, no day has more rows than another.
bool ranksEvenCounts(const Resolution& r)
{
    const Plan& plan = r.plan;
    if (plan.groups.size() != 1 || !plan.filters.empty() || !plan.limit
        || !plan.order.front().term.is(Kind::Aggregate, Op::Count))
        return false;
    const Term& count = plan.order.front().term;
    const Term& group = plan.groups[0].is(Kind::TimePart) ? plan.groups[0].args[0] : plan.groups[0];
    return group.is(Kind::Column) && count.where.empty() && count.args[0] == rowsOf(tableOf(group))
           && r.schema.repeatsEvenly(group.column);
}

/// "By month, going by the date of sale" has no row for each day.
bool splitsPeriodsByDay(const Plan& plan)
{
    const auto isDay = [](const Term& group) {
        return group.is(Kind::TimePart) && group.grain == TimeGrain::Day;
    };
    const auto day = std::ranges::find_if(plan.groups, isDay);
    const bool dayAsked = contains(plan.draft.groups, timePart(TimeGrain::Day));
    return day != plan.groups.end() && !plan.limit && !dayAsked
           && std::ranges::any_of(plan.groups, [&](const Term& group) {
                  return group.is(Kind::TimePart) && group.args == day->args && group.grain > TimeGrain::Day
                         && isPeriodGrain(*group.grain);
              });
}

bool dividesByItself(const Plan& plan)
{
    return anyPart(combine(Kind::And, plan.outputs), [](const Term& part) {
        return part.is(Kind::Arithmetic, Op::Divide) && part.args[0] == part.args[1];
    });
}

/// Nobody asks which kind there is, or which leads, among the rows of one kind.
bool ranksOneValue(const Resolution& r)
{
    const Plan& plan = r.plan;
    const Terms& things = plan.isSummary() ? plan.groups : plan.outputs;
    return (plan.limit || !plan.isSummary()) && things.size() == 1 && plan.hiddenGroups.empty()
           && std::ranges::any_of(plan.filters, [&](const Term& filter) {
                  return filter.is(Kind::OneOf) && !filter.negated && filter.values.size() == 1
                         && filter.args[0] == things[0];
              });
}

void checkSides(Resolution& r)
{
    // A share of rows that were all picked for it is always the whole, or nothing.
    for (const Term& output : r.plan.outputs) {
        if (output.is(Kind::Arithmetic, Op::Divide) && output.args[0].where.size() == 1
            && (contains(r.plan.filters, output.args[0].where[0])
                || contains(r.plan.filters, negate(output.args[0].where[0]))
                || (output.args[0].where[0].is(Kind::OneOf)
                    && contains(r.plan.groups, output.args[0].where[0].args[0]))))
            r.misread();
    }
    // "In warranty against out of warranty" has two sides.
    const auto losesSide = [&](const Term& filter) {
        return filter.is(Kind::OneOf) && filter.values.size() == 1 && r.schema.isFlag(filter.args[0])
               && contains(r.plan.groups, filter.args[0]) && r.plan.groups.size() == 1;
    };
    if (std::ranges::any_of(r.plan.filters, losesSide) || dividesByItself(r.plan) || ranksOneValue(r))
        r.misread();
}

/// Counts that could be asked for, and hardly ever are.
void weighCounts(Resolution& r)
{
    // A group that counts itself is always 1.
    for (const Term& figure : aggregatesIn(r.plan.outputs)) {
        const auto countsItself = [&](const Term& group) {
            return group == figure.args[0]
                   || (figure.args[0].is(Kind::Rows) && r.schema.tableOfThing(group) == tableOf(figure)
                       && group.is(Kind::Column) && r.schema.columnIn(group)->profile.unique);
        };
        // A column of two values is seldom counted: the word is likelier one of them, or the rows.
        const Column* counted =
            figure.op == Op::Count && !r.draft.distinct ? r.schema.columnIn(figure.args[0]) : nullptr;
        r.cost += counted && counted->profile.distinct <= 2 && r.schema.table(tableOf(figure)).rowCount > 30
                          && (!r.plan.groups.empty() || !r.plan.filters.empty() || !figure.where.empty())
                      ? 0.9
                      : 0;
        // Nor are "days" the numbers 1 to 31.
        r.cost += counted && counted->role == Role::Category && !r.schema.dates(tableOf(figure)).empty()
                          && Vocabulary::instance().grains.contains(foldText(counted->name))
                          && counted->profile.distinct <= 31
                      ? 0.8
                      : 0;
        // "How many hours" is a length of time.
        r.cost += figure.op == Op::Count && figure.args[0].grain == TimeGrain::HourOfDay ? 0.9 : 0;
        // The number of names that are Ann is always 1.
        const auto pinsIt = [&](const Term& filter) {
            return filter.is(Kind::OneOf) && !filter.negated && filter.values.size() == 1
                   && filter.args[0] == figure.args[0];
        };
        if (counted && figure.args[0].is(Kind::Column) && std::ranges::any_of(r.plan.filters, pinsIt)
            && counted->profile.unique)
            r.cost += 1;
        if (figure.op == Op::Count && figure.where.empty()
            && std::ranges::any_of(r.plan.groups + r.plan.hiddenGroups, countsItself))
            r.cost += 1;
    }
    if (ranksEvenCounts(r))
        r.cost += 0.8;
    // "How many tracks does Queen have" is unlikely to count the tracks called Queen.
    for (const Term& filter : r.plan.filters) {
        const bool ownName =
            filter.is(Kind::OneOf) && !filter.negated && r.schema.tableOfThing(filter.args[0]) >= 0;
        r.cost +=
            ownName && contains(r.plan.outputs, aggregate(Op::Count, rowsOf(tableOf(filter)))) ? 0.7 : 0;
    }
}

/// Things with no related rows have no group, yet they are the ones with the fewest.
void considerNone(Resolution& r)
{
    Plan& plan = r.plan;
    std::optional<Term> count;
    if (plan.limit && !plan.order.front().descending)
        count = plan.order.front().term;
    for (const Term& filter : plan.groupFilters) {
        if (filter.is(Kind::Compare) && (filter.op == Op::Less || filter.op == Op::AtMost))
            count = filter.args[0];
    }
    const Terms groups = plan.hiddenGroups + plan.groups;
    const int table = groups.empty() ? -1 : r.schema.tableOfThing(groups.front());
    if (table < 0 || r.draft.includeNone == false)
        return;
    if (r.draft.includeNone == true) {
        plan.keepAllOf = table;
        return;
    }
    if (!count || !count->is(Kind::Aggregate, Op::Count) || r.schema.home(*count) == table)
        return;
    const bool allHaveSome =
        plan.filters.empty() && std::ranges::any_of(r.schema.graph().stepsFrom(table), [&](const Step& step) {
            const Join& join = r.schema.catalog().joins[step.join];
            return !step.toParent && r.schema.graph().leadsToOne(step.to, r.schema.home(*count))
                   && r.schema.column({join.child, join.childColumns[0]}).profile.distinct
                          >= r.schema.table(table).rowCount;
        });
    if (allHaveSome)
        return;
    const QString things = describeRows(r.schema, table);
    r.stop({Obstacle::Kind::Choice,
            Tr::tr("Some %1 may have none at all. Should they count?").arg(things),
            {{Tr::tr("Include %1 with none").arg(things), "including those with none"},
             {Tr::tr("Only %1 with at least one").arg(things), "among those with any"}}});
}

void noteStraySpellings(Resolution& r)
{
    for (const Term& term : r.plan.groups + r.plan.outputs) {
        const Term& shown = term.is(Kind::Aggregate) ? term.args[0] : term;
        const std::vector<StraySpelling> strays = shown.is(Kind::Column)
                                                      ? straySpellings(r.schema.column(shown.column))
                                                      : std::vector<StraySpelling>();
        if (!strays.empty())
            r.notes << Tr::tr("Spellings such as “%1” and “%2” were taken as one.")
                           .arg(strays[0].usual, strays[0].stray);
    }
}

} // namespace

void checkPlan(Resolution& r)
{
    // No group has more rows than the table.
    for (const Term& filter : r.plan.groupFilters) {
        if (filter.is(Kind::Compare, Op::Greater) && filter.args[0].is(Kind::Aggregate, Op::Count)
            && tableOf(filter) >= 0
            && numberIn(filter.args[1]) > 10.0 * r.schema.table(tableOf(filter)).rowCount + 100)
            r.misread();
    }
    if (splitsPeriodsByDay(r.plan))
        r.misread();
    checkContradictions(r);
    checkFiguresCanHold(r);

    checkDenials(r);
    checkSides(r);
    weighCounts(r);
    noteStraySpellings(r);
    boundSnapshotsAtLatest(r);
    if (r.plan.isSummary()) {
        alignWithTargets(r);
        checkSums(r);
        takeAmountsOnce(r);
        keepCurrenciesApart(r);
        considerNone(r);
    }
}

} // namespace querent::planner
