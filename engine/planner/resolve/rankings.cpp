#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr int unstatedCount = 10;

/// "Top customers" are those with the most sales.
void assumeKey(Resolution& r, Ranking& ranking)
{
    if (const Terms figures = r.figures(); !figures.empty()) {
        ranking.key = figures.front();
        return;
    }
    // "The top faults" are the commonest.
    if (!r.schema.isUnwelcome(*ranking.subject))
        ranking.key = measureFor(r.lexicon, "money", tableOf(*ranking.subject));
    if (!ranking.key && r.schema.sourceTables().size() == 1
        && (r.schema.tally(0) || !r.schema.holdsEvents(0)))
        ranking.key = r.schema.mainFigure();
    // With no money in the data, "the top breeds" are the commonest.
    if (!ranking.key && ranking.descending && r.schema.hasRole(*ranking.subject, Role::Category))
        ranking.key = r.schema.tally(r.table).value_or(aggregate(Op::Count, rowsOf(r.table)));
    if (!ranking.key)
        return r.misread();
    r.cost += 0.3;
    r.notes << Tr::tr("The ranking is by %1.").arg(describeExactly(r.schema, *ranking.key));
}

/// With nothing to rank, "the hottest" asks for the figure itself, and "the top 5 sales" for rows.
void assumeSubject(Resolution& r, Ranking& ranking)
{
    const Terms things = r.things();
    const bool ofChanges = r.draft.analysis == Analysis::Change;
    if (!things.empty()) {
        ranking.subject = things.front();
    } else if (ranking.key && !isAggregated(*ranking.key) && !ranking.count && r.figures().empty()
               && !r.draft.asksWhich && r.draft.context.empty() && !ofChanges) {
        r.draft.targets.push_back(aggregate(ranking.descending ? Op::Max : Op::Min, *ranking.key));
        r.draft.ranking.reset();
    } else if (!r.draft.groups.empty() && (!ranking.key || isAggregated(*ranking.key) || ofChanges)) {
        ranking.subject = r.draft.groups.back();
        r.draft.targets.push_back(r.draft.groups.back());
        r.draft.groups.pop_back();
    } else if (ranking.key && !isAggregated(*ranking.key)) {
        ranking.subject = rowsOf(r.schema.home(*ranking.key));
    } else {
        r.misread();
    }
}

/// Whether what is asked for lies in other rows than those ranked: "the orders of the oldest customer".
bool asksBeyondSubject(const Resolution& r, const Ranking& ranking)
{
    const int own = r.schema.tableOfThing(*ranking.subject);
    return std::ranges::any_of(r.draft.targets, [&](const Term& target) {
        if (target == *ranking.subject || tableOf(target) < 0)
            return false;
        if (isAggregated(target))
            return !isAggregated(*ranking.key);
        if (own >= 0)
            return !r.schema.hasOneRow(*ranking.subject, r.schema.home(target))
                   && r.schema.isDimension(target);
        return isAggregated(*ranking.key) && r.schema.tableOfThing(target) >= 0
               && r.mentions(tableOf(target));
    });
}

Term sharedFigure(const Resolution& r, const Ranking& ranking)
{
    return summarised(r.schema, r.figures().empty() ? *ranking.key : r.figures().front());
}

bool asksJointShare(const Resolution& r, const Ranking& ranking)
{
    return r.draft.analysis == Analysis::Share && r.draft.asksHowMuch && ranking.count > 1
           && r.figures().size() <= 1 && r.schema.additivity(sharedFigure(r, ranking)) == Additivity::Flow;
}

void nest(Resolution& r, const Ranking& ranking)
{
    Terms identity = r.schema.identity(*ranking.subject);
    // Rows with no key are told apart by the figures that matter here.
    if (identity.empty() && ranking.key->is(Kind::Column)) {
        identity = {*ranking.key};
        for (const Term& figure : aggregatesIn(r.draft.targets)) {
            if (figure.args[0].is(Kind::Column))
                addOnce(identity, figure.args[0]);
        }
    }
    Draft ranked{.targets = {*ranking.subject},
                 .conditions = r.draft.conditions,
                 .via = r.draft.via,
                 .ranking = ranking,
                 .includeNone = r.draft.includeNone};
    Resolution inner = resolve(r.lexicon, ranked);
    if (inner.obstacle || identity.empty() || !r.draft.groups.empty())
        return r.stop(inner.obstacle.value_or(Obstacle()));
    r.notes << inner.notes;
    r.cost += inner.cost + 0.2;
    const Term among{.kind = Kind::Among, .args = identity, .plan = std::make_shared<Plan>(inner.plan)};
    if (asksJointShare(r, ranking)) {
        r.draft.targets = {shareOf(sharedFigure(r, ranking), {among})};
        r.draft.analysis = Analysis::None;
    } else {
        r.draft.conditions.push_back(among);
    }
    std::erase_if(r.draft.conditions, isAggregated);
    r.draft.ranking.reset();
}

} // namespace

void settleRanking(Resolution& r)
{
    if (r.draft.ranking && !r.draft.ranking->subject)
        assumeSubject(r, *r.draft.ranking);
    if (!r.draft.ranking || r.obstacle)
        return;
    Ranking& ranking = *r.draft.ranking;
    if (!ranking.key)
        assumeKey(r, ranking);
    if (r.obstacle)
        return;
    if (!ranking.count && ranking.plural) {
        ranking.count = unstatedCount;
        r.notes << Tr::tr("No number was given, so up to %1 are shown.").arg(unstatedCount);
    }
    // "The top suppliers, by name".
    if (ranking.subject->is(Kind::Rows))
        std::erase_if(r.draft.groups, [&](const Term& group) {
            return r.schema.names(*ranking.subject) == Terms{group} && r.schema.tableOfThing(group) >= 0;
        });
    // "The dearest carrier per parcel" is not ranked anew for each parcel.
    if (r.schema.hasRole(*ranking.subject, Role::Category) && ranking.key->is(Kind::Aggregate, Op::Average))
        std::erase(r.draft.groups, rowsOf(tableOf(*ranking.subject)));
    // Nothing is ranked within a group of itself.
    if (contains(r.draft.groups, *ranking.subject))
        return r.misread();
    // "Our most recent hire" is a row, and not a date.
    if (ranking.subject == ranking.key && r.draft.asksWho) {
        std::erase(r.draft.targets, *ranking.subject);
        ranking.subject = rowsOf(tableOf(*ranking.key));
    }
    const Term& key = *ranking.key;
    const int home = r.schema.home(key);
    const bool ranksRows = ranking.ofOneRow || r.schema.hasOneRow(*ranking.subject, home)
                           || (r.mentions(home) && r.schema.additivity(key) != Additivity::Flow
                               && r.schema.tableOfThing(*ranking.subject) < 0);
    if (!isAggregated(key) && (!ranksRows || r.draft.analysis == Analysis::Change)) {
        if (r.schema.isDate(key))
            ranking.key = aggregate(ranking.descending ? Op::Max : Op::Min, key);
        else if (key.use == Term::Use::Typical && !r.draft.combined
                 && r.schema.tableOfThing(*ranking.subject) < 0)
            ranking.key = aggregate(Op::Average, key);
        else if (r.schema.isNumber(key))
            ranking.key = summarised(r.schema, key);
        else
            return r.misread();
    }
    if (ranking.key->is(Kind::Aggregate, Op::Count) && r.schema.hasOneRow(*ranking.subject, home)
        && (!ranking.subject->is(Kind::Column) || r.schema.columnIn(*ranking.subject)->profile.unique))
        return r.misread();
    // Rows with no coupon do not make "no coupon" the commonest one.
    if (const Column* named = r.schema.columnIn(*ranking.subject);
        named && named->profile.missing > 0 && isAggregated(*ranking.key))
        addOnce(r.draft.conditions, negate(combine(Kind::Missing, {*ranking.subject})));
    // "How much do the top ten add up to" is one figure.
    if (r.draft.asksHowMuch && r.draft.combined && ranking.count > 1 && r.draft.analysis == Analysis::None
        && r.draft.groups.empty()) {
        r.draft.targets = {sharedFigure(r, ranking)};
        nest(r, Ranking(ranking));
    } else if (asksBeyondSubject(r, ranking) || asksJointShare(r, ranking))
        nest(r, Ranking(ranking));
}

} // namespace querent::planner
