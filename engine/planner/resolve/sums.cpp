#include "engine/planner/resolve/resolution.h"

#include "engine/catalog/total_value.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// For a table that repeats its things over time, the column of that time.
std::optional<Term> snapshotTime(const Schema& schema, const Term& sum)
{
    const int table = schema.home(sum);
    for (const ColumnId date : schema.dates(table)) {
        if (contains(schema.table(table).key, date.column))
            return columnTerm(date);
    }
    const std::vector<ColumnId>& dates = schema.dates(table);
    // The day that a loan was issued on is not when its balance was taken.
    // Nor is what is still open on each bill counted again by the next.
    const bool ofOneRow = sum.args[0].is(Kind::Column) && schema.words(sum.args[0].column).contains("open");
    const bool repeats = schema.table(table).key.empty() && !dates.empty() && !ofOneRow
                         && !Vocabulary::instance().anyIsA("main_date", schema.words(dates[0]))
                         && !Vocabulary::instance().anyIsA("joining", schema.words(dates[0]))
                         && schema.column(dates[0]).profile.distinct * 2 <= schema.table(table).rowCount;
    return repeats ? std::optional(columnTerm(dates[0])) : std::nullopt;
}

/// The rows on the dates that the plan finds to be the last.
Term atLatest(const Schema& schema, const Plan& latest)
{
    const Term& time = latest.outputs[0].args[0];
    const Term among{
        .kind = Kind::Among, .args = {time}, .per = latest.outputs, .plan = std::make_shared<Plan>(latest)};
    return labelled(among, Tr::tr("at the latest %1").arg(describe(schema, time)));
}

void takeLatest(Resolution& r, const Term& sum)
{
    Plan& plan = r.plan;
    const std::optional<Term> time = snapshotTime(r.schema, sum);
    if (!time)
        return;
    const auto isOfTime = [&](const Term& term) {
        return anyPart(term, [&](const Term& part) { return part == *time; });
    };
    const TimeGrain native = r.schema.grainOf(time->column);
    const auto pins = [&](const Term& term) {
        const bool onePeriod =
            term.is(Kind::Within) && term.grain == native
            && toDate(term.values[0]).daysTo(toDate(term.values[1])) < (native == TimeGrain::Year    ? 366
                                                                        : native == TimeGrain::Month ? 31
                                                                                                     : 1)
            && !isNull(term.values[0]) && !isNull(term.values[1]);
        return isOfTime(term)
               && (onePeriod || term == *time || term.is(Kind::Compare, Op::Equal)
                   || (term.is(Kind::TimePart) && term.grain == native)
                   || (term.is(Kind::OneOf) && term.values.size() == 1 && term.args[0] == *time));
    };
    if (std::ranges::any_of(plan.groups + plan.filters + sum.where, pins))
        return;
    if (std::ranges::any_of(sum.where, isOfTime))
        return r.misread();
    Plan latest{.outputs = {aggregate(Op::Max, *time)}};
    std::ranges::copy_if(plan.groups, std::back_inserter(latest.hiddenGroups), isOfTime);
    std::ranges::copy_if(plan.filters, std::back_inserter(latest.filters), isOfTime);
    const Term isLatest = atLatest(r.schema, latest);
    // Figures beside it that do add up over time keep all their rows.
    if (aggregatesIn(plan.outputs + plan.groupFilters).size() > 1 && sum.per.empty())
        plan.replaceFigure(sum, labelled(restricted(sum, {isLatest}), describe(r.schema, sum)));
    else
        plan.filters.push_back(isLatest);
    const QString text =
        latest.hiddenGroups.empty()
            ? Tr::tr("Adding up %1 across time would count it again and again, so this is for the latest %2.")
            : Tr::tr("Adding up %1 across time would count it again and again, so each period shows its "
                     "latest %2.");
    r.notes << text.arg(describe(r.schema, sum.args[0]), describe(r.schema, *time));
}

/// Whether the other column could be a second name for the total's rows, as a code is for its label.
bool mayNameTotal(const Column& other, const ValueCount& total)
{
    if (const ValueCount* own = totalValue(other))
        return foldText(toText(own->value)) == foldText(toText(total.value)) && own->rows == total.rows;
    return other.role != Role::Time && other.role != Role::Measure
           && (other.profile.missing == total.rows
               || contains(other.profile.values, total.rows, &ValueCount::rows));
}

/// A sum reads a column's total or its parts, and never both.
void countOnce(Resolution& r, ColumnId id, const ValueCount& total)
{
    Plan& plan = r.plan;
    const Term isTotal = oneOf(columnTerm(id), {total.value});
    const auto reads = [&](const Term& term) {
        return anyPart(term, [&](const Term& part) {
            return part.is(Kind::Column) && part.column.table == id.table
                   && mayNameTotal(r.schema.column(part.column), total);
        });
    };
    const auto picks = [&](const Term& term) { return term.is(Kind::OneOf) && !term.negated && reads(term); };
    if (std::ranges::any_of(plan.filters, picks))
        return;
    const QString label = toText(total.value);
    const QString& name = r.schema.column(id).name;
    // The parts need not make up the total, so its change is better split by something else.
    if (!std::ranges::all_of(plan.splits, reads))
        std::erase_if(plan.splits, reads);
    if (std::ranges::any_of(plan.groups + plan.hiddenGroups + plan.filters + plan.splits, reads)) {
        addOnce(plan.filters, negate(isTotal));
        r.notes << Tr::tr("“%1” is the total of %2, so it is left out.").arg(label, name);
        return;
    }
    const Terms figures = aggregatesIn(plan.outputs + plan.groupFilters);
    Terms sums;
    std::ranges::copy_if(figures, std::back_inserter(sums), [&](const Term& figure) {
        return figure.op != Op::Count && !reads(figure) && r.schema.home(figure) == id.table;
    });
    if (sums.empty())
        return;
    r.notes << Tr::tr("“%1” is the total of %2, so its parts are not added to it.").arg(label, name);
    if (sums.size() == figures.size())
        return plan.filters.push_back(isTotal);
    for (const Term& sum : sums)
        plan.replaceFigure(sum, labelled(restricted(sum, {isTotal}), describe(r.schema, sum)));
}

void keepTotalsApart(Resolution& r)
{
    std::vector<int> summed;
    for (const Term& figure : aggregatesIn(r.plan.outputs + r.plan.groupFilters)) {
        if (figure.op == Op::Sum && r.schema.home(figure) >= 0)
            addOnce(summed, r.schema.home(figure));
    }
    for (const int table : summed) {
        for (int column = 0; column < std::ssize(r.schema.table(table).columns); ++column) {
            if (const ValueCount* total = totalValue(r.schema.column({table, column})))
                countOnce(r, {table, column}, *total);
        }
    }
}

} // namespace

/// Targets are compared with the actual figure for only the time that they cover.
void alignWithTargets(Resolution& r)
{
    const Terms figures = aggregatesIn(r.plan.outputs + r.plan.groupFilters);
    for (const Term& target : figures) {
        const std::optional<ColumnId> date = r.schema.dateFor(r.schema.home(target));

        const bool alone = std::ranges::all_of(
            figures, [&](const Term& other) { return r.schema.home(other) == r.schema.home(target); });
        if (!r.schema.isPlanned(target.args[0]) || alone || !date
            || std::ranges::any_of(r.plan.filters, isPeriod))
            continue;
        const auto [first, last] = r.schema.span(*date);
        r.plan.filters.push_back(
            dated(within(first, periodEnd(last, r.schema.grainOf(*date))), columnTerm(*date)));
        r.notes << Tr::tr("This covers only the time for which there is a %1.")
                       .arg(describe(r.schema, target.args[0]));
    }
}

void boundSnapshotsAtLatest(Resolution& r)
{
    for (const Term& bound : Terms(r.plan.filters)) {
        const bool onSnapshot = bound.is(Kind::Compare) && r.schema.hasRole(bound.args[0], Role::Measure)
                                && r.schema.additivity(bound.args[0]) == Additivity::Snapshot;
        const Term stock = aggregate(Op::Sum, onSnapshot ? bound.args[0] : Term());
        const std::optional<Term> time = onSnapshot ? snapshotTime(r.schema, stock) : std::nullopt;
        const auto isOfTime = [&](const Term& part) { return part == time; };
        // A question that names the time, or asks for it, is about any.
        if (!time
            || anyPart(
                combine(Kind::And, r.plan.filters + r.plan.groups + r.draft.targets + r.draft.conditions),
                isOfTime)
            || r.schema.table(tableOf(stock)).key.empty())
            continue;
        r.plan.filters.push_back(atLatest(r.schema, {.outputs = {aggregate(Op::Max, *time)}}));
        r.notes << Tr::tr("The %1 is that of the latest %2.")
                       .arg(describe(r.schema, bound.args[0]), describe(r.schema, *time));
    }
}

void checkSums(Resolution& r)
{
    keepTotalsApart(r);
    for (const Term& figure : aggregatesIn(r.plan.outputs + r.plan.groupFilters)) {
        if (figure.op != Op::Sum)
            continue;
        const Additivity additivity = r.schema.additivity(figure.args[0]);
        // "The plan fees of all members" would count each plan once, and not once for each member.
        const auto isFiner = [&](int table) {
            return table != r.schema.home(figure)
                   && r.schema.graph().leadsToOne(table, r.schema.home(figure));
        };
        r.cost += additivity == Additivity::Level && std::ranges::any_of(r.draft.context, isFiner) ? 0.7 : 0;
        if (r.schema.isRunningBalance(figure.args[0]))
            r.impossible(Tr::tr("%1 runs on from row to row, so its total would mean nothing. Ask for the "
                                "latest rows instead.")
                             .arg(describe(r.schema, figure.args[0])));
        else if (additivity == Additivity::Snapshot)
            takeLatest(r, figure);
        if (additivity == Additivity::Rate && figure.args[0].is(Kind::Column)) {
            r.cost += 0.4;
            r.impossible(Tr::tr("%1 is a rate or an average, so its total would mean nothing. Ask for its "
                                "average instead.")
                             .arg(r.schema.columnIn(figure.args[0])->name));
        }
    }
}

} // namespace querent::planner
