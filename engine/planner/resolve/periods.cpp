#include "engine/planner/resolve/periods.h"

#include "engine/core/tr.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool isMonthsOfYear(const Term& term)
{
    return term.is(Kind::OneOf)
           && (term.args[0].grain == TimeGrain::MonthOfYear
               || term.args[0].grain == TimeGrain::QuarterOfYear);
}

Term pinnedBefore(const Term& months, QDate lastDay)
{
    const TimeGrain grain =
        months.args[0].grain == TimeGrain::MonthOfYear ? TimeGrain::Month : TimeGrain::Quarter;
    const QDate start = addPeriods(QDate(lastDay.year(), 1, 1), grain, int(*toNumber(months.values[0])) - 1);
    const QDate first = start > lastDay ? start.addYears(-1) : start;
    return dated(within(first, periodEnd(first, grain), grain), months.args[0].args[0]);
}

/// The column that dates the table's rows: its own, a parent's, or failing those a child's.
std::optional<ColumnId> dateColumn(Resolution& r, int table, bool ofDay)
{
    if (ofDay) {
        for (const int above : r.schema.graph().ancestors(table)) {
            if (const std::optional<ColumnId> clock = r.schema.clock(above))
                return clock;
        }
        return std::nullopt;
    }
    std::optional<ColumnId> date = r.schema.dateFor(table);
    for (const Step& step : r.schema.graph().stepsFrom(table)) {
        if (date || step.toParent)
            continue;
        date = r.schema.dateFor(step.to);
        r.cost += date ? 0.5 : 0;
    }
    // The day of the last delivery does not say when all the units were sold.
    const auto addsUp = [&](const Term& figure) {
        return figure.op != Op::Count && r.schema.additivity(figure) == Additivity::Flow;
    };
    if (date && r.schema.words(*date).startsWith("last") && r.schema.sourceTables().size() == 1
        && std::ranges::any_of(r.figures(), addsUp))
        r.cost += 1;
    if (date
        && (r.schema.dates(date->table).size() > 1
            || Vocabulary::instance().anyIsA("side_date", r.schema.words(*date))
            || (date->table == table && r.schema.graph().ancestors(table).size() == 1
                && r.schema.catalog().tables.size() > 1)))
        r.notes << Tr::tr("Dates go by %1.").arg(describeExactly(r.schema, columnTerm(*date)));
    return date;
}

void bindDates(Resolution& r, Term& term, int table, bool ofDay = false)
{
    if (term.is(Kind::When)) {
        const std::optional<ColumnId> date = dateColumn(r, table, ofDay);
        // With no clock in the data, "hours" is likelier a measure.
        r.cost += date ? 0 : ofDay ? 1 : 0.6;
        if (!date)
            return r.impossible(ofDay ? Tr::tr("This data has no times of day.")
                                      : Tr::tr("This data has no dates to go by."));
        term = columnTerm(*date);
    }
    if (term.is(Kind::Exists) && !tablesOf(combine(Kind::And, term.args)).empty())
        table = r.schema.finest(tablesOf(combine(Kind::And, term.args)));
    for (Terms* parts : {&term.args, &term.where, &term.per}) {
        for (Term& part : *parts)
            bindDates(r, part, table, term.is(Kind::Clock) || term.grain == TimeGrain::HourOfDay);
    }
}

void fitToColumn(Resolution& r, Term& term)
{
    const bool latest = term.is(Kind::OneOf) && term.values.empty();
    if (latest) {
        const Term date = term.args[0].is(Kind::TimePart) ? term.args[0].args[0] : term.args[0];
        const TimeGrain grain = term.args[0].grain.value_or(TimeGrain::Year);
        // The parts of a date do not show which month of the last year is the last.
        if (r.schema.partsOf(date.column) && grain != TimeGrain::Year)
            return r.misread();
        const QDate last = r.schema.span(date.column).second;
        term = dated(within(periodStart(last, grain), periodEnd(last, grain), grain), date);
        r.notes << Tr::tr("The latest period in the data is %1.")
                       .arg(describeDays(periodStart(last, grain), periodEnd(last, grain)));
    }
    if ((!term.is(Kind::TimePart) && !term.is(Kind::Within)) || term.grain == TimeGrain::HourOfDay
        || !term.args[0].is(Kind::Column))
        return;
    // Whole years read better from the year's own column.
    if (const std::optional<DateParts> parts = r.schema.partsOf(term.args[0].column);
        parts && term.grain == TimeGrain::Year && (term.is(Kind::Within) || term.values.empty()))
        term.args[0].column.column = parts->year;
    const Term date = term.args[0];
    const TimeGrain native = r.schema.grainOf(date.column);
    if (term.is(Kind::TimePart) && term.grain == TimeGrain::Week && r.schema.isWeekly(date.column)
        && r.draft.analysis <= Analysis::Trend)
        term = labelled(timePart(TimeGrain::Day, date), describe(r.schema, term));
    const bool finer = term.grain == TimeGrain::DayOfWeek || term.grain == TimeGrain::DayOfMonth
                       || (native == TimeGrain::Quarter && term.grain == TimeGrain::MonthOfYear);
    bool fits = term.grain == native || (native != TimeGrain::Year && term.grain > native && !finer);
    if (term.is(Kind::Within)) {
        const QDate first = toDate(term.values[0]);
        const QDate last = toDate(term.values[1]);
        fits = (!first.isValid() || first == periodStart(first, native))
               && (!last.isValid() || last == periodEnd(last, native) || native == TimeGrain::Month);
    }
    if (!fits && native != TimeGrain::Day) {
        r.cost += 0.3;
        r.impossible(Tr::tr("%1 goes no finer than the %2.")
                         .arg(r.schema.columnIn(date)->name, describe(r.schema, timePart(native))));
    } else if (term.is(Kind::TimePart) && r.schema.isYear(date)) {
        term = date;
    }
}

void checkCoverage(Resolution& r, const Term& period)
{
    if (period.is(Kind::Or))
        std::ranges::for_each(period.args, [&](const Term& part) { checkCoverage(r, part); });
    if (!period.is(Kind::Within) || period.negated || !r.schema.column(period.args[0].column).profile.exact)
        return;
    const auto [first, last] = r.schema.span(period.args[0].column);
    const QDate from = toDate(period.values[0]);
    const QDate to = toDate(period.values[1]);
    // "1500 and up" is no year either.
    r.cost += !to.isValid() && from.isValid() && from.addYears(100) < first ? 1 : 0;
    if (from.isValid() && to.isValid() && first.isValid() && (to < first || from > last)) {
        // A year that is centuries out is likelier a plain number.
        r.cost += to.addYears(100) < first || from > last.addYears(30) ? 1 : 0;
        r.impossible(Tr::tr("There is no data for %1: %2 covers %3.")
                         .arg(describeDays(from, to), describeExactly(r.schema, period.args[0]),
                              describeDays(first, last)));
    }
}

/// For the status "cancelled", a column that says when they were.
std::optional<Term> dateOfEvent(const Schema& schema, const Term& condition)
{
    if (!condition.is(Kind::OneOf) || condition.negated || condition.values.size() != 1
        || !condition.args[0].is(Kind::Column))
        return std::nullopt;
    const QString event = toText(condition.values[0]).toLower();
    // A deal is won or lost on the day that it closes.
    const bool closes = event.endsWith(u"won") || event.endsWith(u"lost");
    for (const ColumnId id :
         isParticiple(event) || closes ? schema.dates(tableOf(condition)) : std::vector<ColumnId>()) {
        const auto namesIt = [&](const QString& word) {
            return dictionary::stem(word) == dictionary::stem(closes ? "closed" : event)
                   || (word.size() > 3 && event.startsWith(word));
        };
        if (std::ranges::any_of(schema.words(id), namesIt)
            && (closes || schema.column(id).profile.missing > 0))
            return columnTerm(id);
    }
    return std::nullopt;
}

/// For the amount refunded, a column that says when it was.
std::optional<Term> dateOfAmount(const Schema& schema, const Term& figure)
{
    const Term& amount = figure.is(Kind::Aggregate, Op::Sum) ? figure.args[0] : figure;
    if (!schema.hasRole(amount, Role::Measure) || schema.sourceTables().size() > 1)
        return std::nullopt;
    for (const QString& verb : schema.words(amount.column)) {
        const auto namesIt = [&](const QString& word) {
            return word == verb || (verb == u"paid" && word == u"payment");
        };
        for (const ColumnId id : isParticiple(verb) ? schema.dates(0) : std::vector<ColumnId>()) {
            if (std::ranges::any_of(schema.words(id), namesIt) && !schema.words(id).contains("last")
                && !mayLack(schema.column(id)))
                return columnTerm(id);
        }
    }
    return std::nullopt;
}

void explainMonths(Resolution& r, Term& months)
{
    const auto [first, last] = r.schema.span(months.args[0].args[0].column);
    const bool narrowed = std::ranges::any_of(r.draft.conditions,
                                              [](const Term& other) { return hasPart(other, Kind::Within); });
    if (first.addYears(1) > last && months.values.size() == 1 && !months.negated && !narrowed)
        months = pinnedBefore(months, last);
    else if (first.addYears(1) <= last && !narrowed && r.draft.analysis != Analysis::Why
             && r.draft.analysis != Analysis::Change)
        r.notes << Tr::tr("No year was given, so every year in the data is included.");
}

} // namespace

std::optional<Term> pinned(const Schema& schema, const Term& period)
{
    if (period.is(Kind::Within))
        return period;
    if (!isMonthsOfYear(period) || period.values.size() != 1 || !schema.lastDay().isValid())
        return std::nullopt;
    const Term& date = period.args[0].args[0];
    return pinnedBefore(period, date.is(Kind::Column) ? schema.span(date.column).second : schema.lastDay());
}

bool areApart(const Term& left, const Term& right)
{
    const auto endsBefore = [](const Term& earlier, const Term& later) {
        return !isNull(earlier.values[1]) && toDate(earlier.values[1]) < toDate(later.values[0]);
    };
    return endsBefore(left, right) || endsBefore(right, left);
}

Term precedingPeriod(const Term& period, bool yearEarlier)
{
    const QDate first = toDate(period.values[0]);
    const QDate last = toDate(period.values[1]);
    const int months = 12 * (last.year() - first.year()) + last.month() - first.month() + 1;
    const bool wholeMonths = first.day() == 1 && last.addDays(1).day() == 1;
    const bool yearToDate = first.dayOfYear() == 1 && !wholeMonths;
    Term earlier = period;
    if (yearEarlier || yearToDate)
        earlier.values = {first.addYears(-1), last.addDays(1).addYears(-1).addDays(-1)};
    else
        earlier.values = {wholeMonths ? first.addMonths(-months) : first.addDays(-first.daysTo(last) - 1),
                          first.addDays(-1)};
    return earlier;
}

void settleDates(Resolution& r)
{
    // "Hires by month" goes by the date that it names.
    const bool byTime =
        r.draft.analysis == Analysis::Trend
        || std::ranges::any_of(r.draft.groups, [](const Term& group) { return hasPart(group, Kind::When); });
    Terms named = extract(r.draft.targets, [&](const Term& target) {
        return byTime && target.is(Kind::Column) && r.schema.isDate(target);
    });

    // And "how many expire each month".
    for (Term& count : r.draft.targets) {
        if (byTime && count.is(Kind::Aggregate, Op::Count) && count.args[0].is(Kind::Column)
            && r.schema.isDate(count.args[0]) && !r.draft.distinct
            && r.schema.dateFor(tableOf(count)) != count.args[0].column)
            named.push_back(std::exchange(count.args[0], rowsOf(tableOf(count))));
        else if (byTime && r.draft.targets.size() == 1 && count.is(Kind::Aggregate, Op::Count)
                 && count.where.size() == 1 && count.where[0].is(Kind::Missing) && count.where[0].negated
                 && r.schema.isDate(count.where[0].args[0]))
            named.push_back(count.where[0].args[0]);
    }
    if (!named.empty() && r.schema.columnIn(named.front())->profile.missing > 0)
        addOnce(r.draft.conditions, negate(combine(Kind::Missing, {named.front()})));
    // So does "each year, by invoice date".
    if (std::ranges::any_of(r.draft.groups, [](const Term& group) { return hasPart(group, Kind::When); }))
        named = named + extract(r.draft.groups, [&](const Term& group) {
                    return group.is(Kind::Column) && isCalendar(r.schema.columnIn(group)->type);
                });
    // "By month closed" leaves out what is still open.
    for (const Term& group : r.draft.groups) {
        if (group.is(Kind::TimePart) && group.args[0].is(Kind::Column)
            && mayLack(*r.schema.columnIn(group.args[0])))
            addOnce(r.draft.conditions, negate(combine(Kind::Missing, {group.args[0]})));
    }
    // "Leavers by year" goes by the date that makes them leavers.
    for (const Term& condition : r.draft.conditions) {
        if (condition.is(Kind::Missing) && condition.negated && r.schema.isDate(condition.args[0])
            && !condition.args[0].is(Kind::When))
            named.push_back(condition.args[0]);
        if (const std::optional<Term> date = dateOfEvent(r.schema, condition))
            named.push_back(*date);
    }

    // "By arrival month in 2023" is of the arrivals in that year.
    for (const Term& group : r.draft.groups) {
        if (group.is(Kind::TimePart) && group.args[0].is(Kind::Column) && isPeriodGrain(*group.grain)
            && r.schema.sourceTables().size() == 1)
            named.push_back(group.args[0]);
    }
    if (const std::optional<Term> date =
            r.figures().size() == 1 ? dateOfAmount(r.schema, r.figures()[0]) : std::nullopt)
        named.push_back(*date);
    const std::optional<Ranking>& ranking = r.draft.ranking;
    if (ranking && ranking->key == when() && ranking->subject && tableOf(*ranking->subject) >= 0
        && r.schema.dateFor(tableOf(*ranking->subject)))
        bindDates(r, *r.draft.ranking->key, tableOf(*ranking->subject));
    const Terms figures = r.figures();
    const int measured = figures.empty() ? -1 : r.schema.home(figures.front());
    const bool ownDate =
        measured >= 0 && r.schema.dateFor(measured) && !r.schema.graph().leadsToOne(r.table, measured);
    r.forEachTerm([&](Term& term) {
        if (!named.empty())
            term = dated(term, named.front());
        bindDates(r, term, ownDate ? measured : r.table);
    });
    if (!r.obstacle)
        r.forEachTerm([&](Term& term) { rewrite(term, [&](Term& part) { fitToColumn(r, part); }); });
    for (Term& condition : r.draft.conditions) {
        if (!r.obstacle && isMonthsOfYear(condition))
            explainMonths(r, condition);
        if (!r.obstacle)
            checkCoverage(r, condition);
    }
}

} // namespace querent::planner
