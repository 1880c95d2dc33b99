#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/resolve/periods.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr std::size_t mostSplits = 8;
constexpr std::int64_t mostSplitValues = 60;

using Sides = std::pair<Term, Term>;

/// The last period that the data covers to its end.
std::optional<Term> lastWholePeriod(const Resolution& r, bool years)
{
    const std::optional<ColumnId> date = r.schema.dateFor(r.table);
    if (!date)
        return std::nullopt;
    const auto [first, last] = r.schema.span(*date);
    const TimeGrain native = r.schema.grainOf(*date);
    const TimeGrain grain = native == TimeGrain::Year || (years && first.addYears(2) <= last.addDays(7))
                                ? TimeGrain::Year
                                : TimeGrain::Month;
    const QDate end = periodStart(periodEnd(last, native).addDays(3), grain).addDays(-1);
    return dated(within(periodStart(end, grain), end, grain), columnTerm(*date));
}

std::optional<Sides> sidesOfPeriod(const Resolution& r, const Term& said)
{
    const std::optional<Term> period = pinned(r.schema, said);
    if (!period || isNull(period->values[0]))
        return std::nullopt;
    const QDate first = toDate(period->values[0]);
    const TimeGrain grain = period->grain.value_or(TimeGrain::Day);
    Term after = *period;
    if (isNull(period->values[1]))
        after.values[1] =
            periodStart(r.schema.span(period->args[0].column).second.addDays(1), grain).addDays(-1);
    const QDate last = toDate(after.values[1]);
    if (last < first)
        return std::nullopt;
    // "From 30 June to 30 June" of a later year compares the two days.
    const bool anniversary = first < last && first.month() == last.month() && first.day() == last.day();
    if ((grain == TimeGrain::Day && !anniversary) || periodEnd(first, grain) >= last)
        return Sides{precedingPeriod(after, r.draft.yearOnYear), after};
    Term before = after;
    before.values[1] = periodEnd(first, grain);
    after.values[0] = periodStart(last, grain);
    return Sides{before, after};
}

/// Two values or periods, or the two ends of "from March to June".
bool hasTwoSides(const Resolution& r, const Term& condition)
{
    if (!condition.is(Kind::OneOf))
        return condition.is(Kind::Or) && condition.args.size() == 2 && isPeriod(condition);
    if (condition.op != Op::None)
        return condition.values.size() == 2;
    return condition.values.size() > 1 && isPeriod(condition) && condition.label.isEmpty()
           && r.draft.analysis == Analysis::Change;
}

/// Takes what is compared out of the conditions.
std::optional<Sides> takeSides(Resolution& r)
{
    Terms pairs =
        extract(r.draft.conditions, [&](const Term& condition) { return hasTwoSides(r, condition); });
    if (pairs.empty()) {
        const Terms periods = extract(r.draft.conditions, [&](const Term& condition) {
            return pinned(r.schema, condition).has_value();
        });
        if (periods.empty() && std::ranges::any_of(r.draft.conditions, isPeriod))
            return std::nullopt;
        const std::optional<Term> period =
            periods.empty() ? lastWholePeriod(r, r.draft.analysis != Analysis::Why) : periods.front();
        return period && periods.size() < 2 ? sidesOfPeriod(r, *period) : std::nullopt;
    }
    const Term& pair = pairs.front();
    if (pairs.size() > 1)
        return std::nullopt;
    if (pair.is(Kind::Or)) {
        const bool inOrder =
            !r.draft.asksGap && toDate(pair.args[0].values[0]) < toDate(pair.args[1].values[0]);
        return Sides{pair.args[inOrder ? 0 : 1], pair.args[inOrder ? 1 : 0]};
    }
    const bool inOrder =
        !r.draft.asksGap && isPeriod(pair) && toNumber(pair.values.front()) < toNumber(pair.values.back());
    // "From November to February" needs its years.
    if (!inOrder && pair.op == Op::None)
        return std::nullopt;
    const Term first = oneOf(pair.args[0], {pair.values.front()});
    const Term last = oneOf(pair.args[0], {pair.values.back()});
    return inOrder ? Sides{first, last} : Sides{last, first};
}

Terms likelySplits(const Resolution& r, int home)
{
    Terms splits;
    for (const int table : r.schema.graph().ancestors(home)) {
        for (const ColumnId id : r.schema.columnsOf(table)) {
            const Column& column = r.schema.column(id);
            const bool fixed = std::ranges::any_of(r.draft.conditions, [&](const Term& condition) {
                return condition.is(Kind::OneOf) && condition.args[0].column == id;
            });
            const bool named = column.type == ValueType::Text
                               && (column.role == Role::Category || column.role == Role::Label);
            const bool ofTime = Vocabulary::instance().grains.contains(r.schema.words(id).join(' '));
            if (named && r.schema.original(table) == table && !fixed && !ofTime && column.profile.distinct > 1
                && column.profile.distinct <= mostSplitValues && splits.size() < mostSplits)
                splits.push_back(columnTerm(id));
        }
    }
    return splits;
}

void explainByCategory(Resolution& r, const Term& figure)
{
    if (r.schema.additivity(figure) != Additivity::Flow)
        return r.impossible(
            Tr::tr("A change can be split by category only for a figure that adds up, and %1 does not.")
                .arg(describe(r.schema, figure)));
    r.plan.splits =
        r.draft.groups.empty() ? likelySplits(r, r.schema.home(figure)) : std::exchange(r.draft.groups, {});
    if (r.plan.splits.empty())
        r.impossible(Tr::tr("This data has no categories to split the change by."));
    r.plan.shape = ResultMeaning::Shape::Drivers;
}

} // namespace

Term wentOneWay(const Term& change, bool rose)
{
    return labelled(compare(rose ? Op::Greater : Op::Less, change, number(0)),
                    rose ? Tr::tr("where it rose") : Tr::tr("where it fell"));
}

void settleChange(Resolution& r)
{
    // "The change in visits" is in their number.
    if (r.draft.targets.size() == 1 && r.draft.targets[0].is(Kind::Rows) && !r.draft.ranking
        && r.schema.holdsEvents(tableOf(r.draft.targets[0])))
        r.draft.targets[0] = aggregate(Op::Count, r.draft.targets[0]);
    if (const std::optional<Term> main = r.draft.targets.empty() ? r.schema.mainFigure() : std::nullopt)
        r.draft.targets = {*main};
    const Terms figures = r.draft.ranking ? Terms{*r.draft.ranking->key} : r.figures();
    const std::optional<Sides> sides = takeSides(r);
    if (figures.size() != 1 || !sides || anyPart(figures[0], [&](const Term& part) {
            return part.is(Kind::Aggregate) && r.schema.isDate(part.args[0]);
        }))
        return r.misread();
    const Term figure = summarised(r.schema, figures.front());
    const auto side = [&](const Term& condition) {
        if (condition.is(Kind::Within) && r.schema.column(condition.args[0].column).profile.exact
            && toDate(condition.values[1]) < r.schema.span(condition.args[0].column).first)
            r.impossible(
                Tr::tr("There is no data %1 to compare with.").arg(describeCondition(r.schema, condition)));
        return labelled(restricted(figure, {condition}),
                        describe(r.schema, figure) + ' ' + describeCondition(r.schema, condition),
                        r.schema.unit(figure));
    };
    const Term before = side(sides->first);
    const Term after = side(sides->second);
    const Term change =
        labelled(arithmetic(Op::Subtract, after, before),
                 isPeriod(sides->first) && !r.draft.asksGap ? Tr::tr("change") : Tr::tr("difference"));
    const Term percent = labelled(arithmetic(Op::Divide, change, before), Tr::tr("percent change"),
                                  Unit{Unit::Kind::Fraction});
    r.notes << Tr::tr("This compares the figure %1 with that %2.")
                   .arg(describeCondition(r.schema, sides->second),
                        describeCondition(r.schema, sides->first));
    r.draft.conditions.push_back(combine(Kind::Or, {sides->first, sides->second}));
    r.draft.targets = r.things() + Terms{before, after};
    if (r.draft.analysis == Analysis::Why) {
        r.draft.targets.push_back(change);
        explainByCategory(r, figure);
    } else if (r.draft.asksRatio) {
        r.draft.targets =
            r.things()
            + Terms{labelled(arithmetic(Op::Divide, after, before), Tr::tr("ratio")), after, before};
    } else {
        r.draft.targets =
            r.draft.targets + (r.draft.percentChange ? Terms{change, percent} : Terms{percent, change});
        r.plan.shape = ResultMeaning::Shape::Change;
    }
    if (r.draft.rose)
        r.draft.conditions.push_back(wentOneWay(change, *r.draft.rose));
    if (r.draft.ranking)
        r.draft.ranking->key = r.draft.targets.back();
    r.draft.analysis = Analysis::None;
}

} // namespace querent::planner
