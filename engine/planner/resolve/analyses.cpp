#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"

#include "engine/planner/resolve/measures.h"
#include "engine/planner/resolve/periods.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/write/english.h"

#include <cmath>

namespace querent::planner {
namespace {

constexpr std::int64_t mostUnbandedValues = 20;
constexpr int usualMovingSpan = 3;

bool isTime(const Schema& schema, const Term& term)
{
    return (term.is(Kind::TimePart) && isPeriodGrain(*term.grain)) || schema.isDate(term);
}

bool hasTime(const Resolution& r)
{
    return std::ranges::any_of(r.draft.groups + r.draft.targets,
                               [&](const Term& term) { return isTime(r.schema, term); });
}

/// "A running total by week", where weeks are only numbered.
bool isNumberedSeries(const Resolution& r)
{
    return (r.draft.analysis == Analysis::Running || r.draft.analysis == Analysis::Trend)
           && r.draft.groups.size() == 1 && r.draft.groups[0].is(Kind::Column)
           && r.schema.isNumber(r.draft.groups[0]);
}

/// A grain that gives the days asked about between a few and a hundred points.
void addTimeGroup(Resolution& r)
{
    if (hasTime(r))
        return;
    const auto period = std::ranges::find(r.draft.conditions, Kind::Within, &Term::kind);
    std::optional<ColumnId> date = r.schema.dateFor(r.table);
    // A whole year goes by its own column, though its months are wanted here.
    const auto isItsYear = [&](ColumnId id) {
        return date && r.schema.partsOf(*date) && r.schema.partsOf(*date)->year == id.column;
    };
    if (period != r.draft.conditions.end() && !isItsYear(period->args[0].column))
        date = period->args[0].column;
    if (!date && isNumberedSeries(r))
        return;
    if (!date)
        return r.impossible(Tr::tr("This data has no dates to go by."));
    auto [first, last] = r.schema.span(*date);
    if (period != r.draft.conditions.end()) {
        first = std::max(first, toDate(period->values[0]));
        last = isNull(period->values[1]) ? last : std::min(last, toDate(period->values[1]));
    }
    const qint64 days = first.daysTo(last);
    const bool fewDates = days <= 62 || r.schema.column(*date).profile.distinct <= 62;
    const TimeGrain grain =
        std::max(r.schema.grainOf(*date), fewDates ? TimeGrain::Day
                                          : days <= 6 * 366 || r.schema.column(*date).profile.distinct <= 240
                                              ? TimeGrain::Month
                                              : TimeGrain::Year);
    r.draft.groups.insert(r.draft.groups.begin(), r.schema.isYear(columnTerm(*date))
                                                      ? columnTerm(*date)
                                                      : timePart(grain, columnTerm(*date)));
}

/// "The population since 2000" and "Peru's birth rate from 2010 on" are lines, since no total of them means
/// anything.
bool followsSeries(const Resolution& r)
{
    const Terms& targets = r.draft.targets;
    if (targets.size() != 1 || !r.draft.groups.empty() || r.draft.ranking || !r.schema.isMeasure(targets[0]))
        return false;
    const auto picksThing = [&](const Term& condition) {
        return condition.is(Kind::OneOf) && !condition.negated && condition.values.size() == 1
               && r.schema.panelThing(r.table) && tableOf(condition) == r.table;
    };
    const Additivity additivity = r.schema.additivity(targets[0]);
    return (additivity == Additivity::Snapshot
            || (additivity > Additivity::Snapshot && std::ranges::any_of(r.draft.conditions, picksThing)))
           && std::ranges::any_of(r.draft.conditions, [](const Term& condition) {
                  return condition.is(Kind::Within) && isNull(condition.values[1]);
              });
}

/// A round width that gives about ten bands.
double bandWidth(const Column& column)
{
    const double rough =
        (toNumber(column.profile.max).value_or(1) - toNumber(column.profile.min).value_or(0)) / 12;
    const double power = std::pow(10, std::floor(std::log10(std::max(rough, 1e-9))));
    const double steps = rough / power;
    return std::max(power
                        * (steps <= 1   ? 1
                           : steps <= 2 ? 2
                           : steps <= 5 ? 5
                                        : 10),
                    column.type == ValueType::Integer ? 1.0 : 0.0);
}

void settleDistribution(Resolution& r)
{
    Terms& targets = r.draft.targets;
    // "Quantity per order", where an order is a row.
    std::erase_if(r.draft.groups, [&](const Term& group) { return r.schema.hasOneRow(group, r.table); });
    // "How sales are distributed by region" is a plain breakdown.
    if (!r.draft.groups.empty() && r.draft.chart != ChartType::Histogram && !r.figures().empty()
        && r.schema.additivity(r.figures().front()) == Additivity::Flow)
        return;
    for (const Term& spread : extract(targets, [](const Term& target) { return target.is(Kind::Column); })) {
        const bool banded =
            r.schema.isMeasure(spread) && r.schema.columnIn(spread)->profile.distinct > mostUnbandedValues;
        r.draft.groups.insert(r.draft.groups.begin(), banded ? combine(Kind::Band, {spread}) : spread);
    }
    if (r.draft.groups.empty())
        r.misread();
    if (targets.empty())
        targets.push_back(aggregate(Op::Count, rowsOf(r.table)));
}

/// A box is drawn from five figures.
void settleBox(Resolution& r)
{
    const Terms figures =
        extract(r.draft.targets, [&](const Term& target) { return r.schema.isQuantity(target); });
    if (figures.size() != 1)
        return r.misread();
    const Term measure =
        figures[0].is(Kind::Aggregate) && figures[0].op != Op::Count ? figures[0].args[0] : figures[0];
    if (!r.schema.isMeasure(measure))
        return r.misread();
    const auto quartile = [&](double share) {
        return Term{.kind = Kind::Aggregate, .op = Op::Percentile, .values = {share}, .args = {measure}};
    };
    r.draft.targets = r.draft.targets
                      + Terms{aggregate(Op::Min, measure), quartile(0.25), aggregate(Op::Median, measure),
                              quartile(0.75), aggregate(Op::Max, measure)};
    r.draft.analysis = Analysis::None;
}

void settleRelation(Resolution& r)
{
    Terms pair = extract(r.draft.targets, [&](const Term& target) { return r.schema.isNumber(target); });
    if (pair.size() == 1 && r.draft.order.size() == 1)
        pair.insert(pair.begin(), std::exchange(r.draft.order, {}).front().term);
    // A flag of 0 and 1 can be correlated like any number.
    const auto isNumberedFlag = [&](const Term& condition) {
        return condition.is(Kind::OneOf) && r.schema.isFlag(condition.args[0])
               && r.schema.isNumber(condition.args[0]) && condition == r.schema.isSet(condition.args[0]);
    };
    if (pair.size() == 1 && r.draft.analysis == Analysis::Correlation
        && std::ranges::count_if(r.draft.conditions, isNumberedFlag) == 1)
        pair.push_back(extract(r.draft.conditions, isNumberedFlag).front().args[0]);
    if (pair.size() != 2)
        return r.misread();
    if (r.draft.analysis == Analysis::Relation) {
        if (r.draft.against)
            std::swap(pair[0], pair[1]);
        r.draft.targets = r.draft.targets + pair;
        r.plan.shape = ResultMeaning::Shape::Relation;
    } else if (std::ranges::any_of(pair, isAggregated)) {
        r.misread();
    } else {
        r.draft.targets = {Term{.kind = Kind::Aggregate, .op = Op::Correlation, .args = pair}};
        // "Quantity per sale", where a sale is a row.
        std::erase_if(r.draft.groups, [&](const Term& group) { return r.schema.hasOneRow(group, r.table); });
        r.plan.shape = ResultMeaning::Shape::Correlation;
    }
}

/// Earlier periods are needed for the first rows, so the dates asked for are picked only afterwards.
void filterPeriodsLast(Plan& plan, const Term& time)
{
    for (Term period : extract(plan.filters, [&](const Term& filter) {
             const bool sameDate = filter.is(Kind::Within) && !filter.negated
                                   && (filter.args[0] == time || contains(time.args, filter.args[0]));
             return sameDate && filter.grain >= time.grain.value_or(TimeGrain::Year)
                    && time.grain != TimeGrain::Week && time.values.empty();
         })) {
        period.args = {time};
        plan.groupFilters.push_back(period);
    }
}

Terms windowsFor(Resolution& r, const Term& figure, const Term& time)
{
    Terms series = r.plan.groups + r.plan.hiddenGroups;
    std::erase(series, time);
    const auto across = [&](Op op) {
        return Term{.kind = Kind::Window, .op = op, .args = {figure, time}, .per = series};
    };
    if (r.draft.analysis == Analysis::Running) {
        if (r.schema.additivity(figure) != Additivity::Flow)
            r.impossible(Tr::tr("A running total needs a figure that adds up, and %1 does not.")
                             .arg(describe(r.schema, figure)));
        return {across(Op::Running)};
    }
    filterPeriodsLast(r.plan, time);
    if (r.draft.analysis == Analysis::Moving) {
        Term moving = across(Op::Moving);
        moving.values = {
            std::int64_t(r.draft.span.value_or(time.grain == TimeGrain::Day ? 7 : usualMovingSpan))};
        r.notes << Tr::tr("The moving average covers %1 periods, leaving out any with no data.")
                       .arg(toText(moving.values[0]));
        return {moving};
    }
    const bool seasonal =
        r.draft.yearOnYear && (time.grain == TimeGrain::Month || time.grain == TimeGrain::Quarter);
    const Term earlier = across(seasonal ? Op::YearEarlier : Op::Previous);
    const Term change = labelled(arithmetic(Op::Subtract, figure, earlier), Tr::tr("change"));
    const Term percent = labelled(arithmetic(Op::Divide, change, earlier), Tr::tr("percent change"),
                                  Unit{Unit::Kind::Fraction});
    r.plan.shape = ResultMeaning::Shape::Change;
    if (r.draft.rose)
        r.plan.groupFilters.push_back(wentOneWay(change, *r.draft.rose));
    return r.draft.percentChange ? Terms{change, percent} : Terms{percent, change};
}

/// "In how many months did sales fall" first finds those months.
void settleDirection(Resolution& r)
{
    Draft& draft = r.draft;

    if (draft.targets.size() + draft.groups.size() != 2)
        return r.misread();
    if (!draft.groups.empty() || !draft.targets[0].is(Kind::Aggregate, Op::Count))
        return;
    Draft each = draft;
    each.targets[0] = draft.targets[0].args[0];
    const Resolution inner = resolve(r.lexicon, each);
    const Terms identity = r.schema.identity(each.targets[0]);
    if (inner.obstacle || identity.empty())
        return r.stop(inner.obstacle.value_or(Obstacle()));
    r.notes << inner.notes;
    const Term among{.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(inner.plan)};
    const QString label = *draft.rose ? Tr::tr("where %1 rose") : Tr::tr("where %1 fell");
    draft = {.targets = {draft.targets[0]},
             .conditions = {labelled(among, label.arg(describe(r.schema, draft.targets[1])))},
             .via = draft.via};
}

/// The rank of Peru is among all countries.
void rankAmongAll(Resolution& r)
{
    const auto isNamed = [&](const Term& condition) {
        return condition.is(Kind::OneOf) && !condition.negated && condition.args[0].is(Kind::Column)
               && !r.schema.isFlag(condition.args[0]) && !r.schema.isDate(condition.args[0]);
    };
    Draft& draft = r.draft;
    if (std::ranges::count_if(draft.conditions, isNamed) != 1 || !r.things().empty() || !draft.groups.empty()
        || draft.ranking)
        return;
    r.ranked = extract(draft.conditions, isNamed).front();
    draft.targets.insert(draft.targets.begin(), r.ranked->args[0]);
}

void addShare(Resolution& r, const Term& figure)
{
    Plan& plan = r.plan;
    if (plan.groups.empty() || r.schema.additivity(figure) > Additivity::Snapshot)
        return r.misread();
    Term share = windowed(Op::ShareOfTotal, figure);
    std::ranges::copy_if(plan.groups, std::back_inserter(share.per),
                         [&](const Term& group) { return isTime(r.schema, group); });
    Terms wholes;
    for (const Term& whole : r.draft.wholes)
        wholes = wholes + r.schema.names(whole);
    if (share.per.empty()
        && std::ranges::all_of(wholes, [&](const Term& whole) { return contains(plan.groups, whole); }))
        share.per = wholes;
    if (share.per.size() == plan.groups.size())
        share.per.clear();
    plan.outputs.push_back(share);
}

} // namespace

void settleAnalysis(Resolution& r)
{
    Draft& draft = r.draft;
    if (draft.rose && draft.analysis == Analysis::Change)
        settleDirection(r);
    if (r.obstacle)
        return;
    const auto isYearGroup = [](const Term& group) { return group.grain == TimeGrain::Year; };
    const bool onePeriod = std::ranges::any_of(draft.conditions, [](const Term& condition) {
        if (condition.is(Kind::Or, Op::Contrasted) && condition.args.size() == 2)
            return isPeriod(condition);
        return condition.is(Kind::Within) && condition.grain
               && toDate(condition.values[1]) == periodEnd(toDate(condition.values[0]), *condition.grain);
    });
    if (draft.yearOnYear && (onePeriod || std::ranges::count_if(draft.groups, [&](const Term& group) {
                                              return isTime(r.schema, group);
                                          }) > 1))
        std::erase_if(draft.groups, isYearGroup);
    const bool compared = !draft.groups.empty() || draft.ranking || draft.rose
                          || std::ranges::any_of(draft.conditions, [](const Term& condition) {
                                 return isPeriod(condition) || condition.op >= Op::Listed;
                             });
    if (draft.chart == ChartType::Box
        && (draft.analysis == Analysis::None || draft.analysis == Analysis::Distribution))
        settleBox(r);
    // "How does the wait change by hour of the day" compares the hours.
    if (draft.analysis == Analysis::Change && !draft.ranking && !draft.percentChange
        && draft.groups.size() == 1 && std::ranges::none_of(draft.conditions, isPeriod) && !hasTime(r)
        && (draft.groups[0].is(Kind::TimePart) || r.schema.isNumber(draft.groups[0])))
        draft.analysis = Analysis::None;
    if (draft.analysis == Analysis::None && followsSeries(r))
        draft.analysis = Analysis::Trend;
    switch (draft.analysis) {
    case Analysis::Why: settleChange(r); break;
    case Analysis::Change: compared && !hasTime(r) ? settleChange(r) : addTimeGroup(r); break;
    case Analysis::Trend:
    case Analysis::Running:
    case Analysis::Moving: addTimeGroup(r); break;
    case Analysis::Rank: rankAmongAll(r); break;
    case Analysis::Distribution: settleDistribution(r); break;
    case Analysis::Correlation:
    case Analysis::Relation: settleRelation(r); break;
    default: break;
    }
    for (Term& group : draft.groups) {
        if (group.is(Kind::Band) && group.values.empty() && !group.args[0].is(Kind::Column))
            return r.misread();
    }
    r.forEachTerm([&](Term& term) {
        if (term.is(Kind::Band) && term.values.empty() && term.args[0].is(Kind::Column))
            term.values = number(bandWidth(*r.schema.columnIn(term.args[0]))).values;
    });
}

void addWindows(Resolution& r)
{
    Plan& plan = r.plan;
    const Analysis analysis = r.draft.analysis;
    // One figure has no rank.
    if (analysis == Analysis::Rank && plan.isSummary() && plan.groups.empty())
        return r.misread();
    if (r.ranked && (!plan.isSummary() || plan.order.empty()))
        return r.misread();

    if (analysis == Analysis::Rank && !plan.order.empty())
        plan.outputs.push_back({.kind = Kind::Window,
                                .op = Op::Rank,
                                .args = {plan.order.front().term},
                                .negated = !plan.order.front().descending});
    if (r.ranked) {
        plan.outputs.back().label = Tr::tr("rank by %1").arg(describe(r.schema, plan.order.front().term));
        std::ranges::rotate(plan.outputs, plan.outputs.end() - 1);
        plan.groupFilters.push_back(*r.ranked);
        plan.ordered = false;
    }
    if (analysis != Analysis::Share && analysis != Analysis::Change && analysis != Analysis::Running
        && analysis != Analysis::Moving)
        return;
    if (plan.outputs.size() != 1 || !plan.isSummary())
        return r.misread();
    const Term figure = plan.outputs.front();
    if (analysis == Analysis::Share)
        return addShare(r, figure);
    const auto time = std::ranges::find_if(
        plan.groups, [&](const Term& group) { return isTime(r.schema, group) || isNumberedSeries(r); });
    if (time == plan.groups.end())
        return r.misread();
    plan.outputs = plan.outputs + windowsFor(r, figure, Term(*time));
    if (r.draft.ranking)
        plan.order = {{plan.outputs.back(), r.draft.ranking->descending}};
}

} // namespace querent::planner
