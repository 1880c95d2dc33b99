#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool namesOnlyRowsAndPeriod(const Sentence& s)
{
    const auto isPlain = [](const Term& condition) {
        return condition.is(Kind::OneOf)
               || (isPeriod(condition) && condition.grain > TimeGrain::Week && !isNull(condition.values[0])
                   && !isNull(condition.values.back()));
    };
    return s.draft.targets.size() == 1 && s.draft.targets[0].is(Kind::Rows) && !s.draft.ranking
           && s.draft.order.empty() && !s.has({Cue::Show, Cue::Which, Cue::Who, Cue::That, Cue::From})
           && !s.back.continues && s.schema.sourceTables().size() == 1
           && std::ranges::any_of(s.draft.conditions, isPeriod)
           && std::ranges::all_of(s.draft.conditions, isPlain) && tableOf(s.draft.targets[0]) == 0
           && s.schema.holdsEvents(0);
}

/// "How much land" is a total, where "how much do they earn" is not.
void markTotals(Sentence& s)
{
    const int at = s.find(Cue::HowMuch) + 1;
    for (Term& target : s.draft.targets) {
        if (at > 0 && s.term(at) && *s.term(at) == target && !s[at].verbal && s.schema.mayAddUp(target))
            target.use = Term::Use::Total;
    }
}

void askWhoHasIt(Sentence& s)
{
    const std::optional<Term> presence = s.draft.targets.size() == 1 && s.has({Cue::Have, Cue::Verb})
                                             ? presenceOf(s.schema, s.draft.targets[0])
                                             : std::nullopt;
    if (!presence) {
        s.cost += 0.6;
        return;
    }
    s.draft.conditions.push_back(*presence);
    s.draft.targets = s.has(Cue::HowMuch) ? Terms{rowsOf(-1)} + s.draft.targets : Terms{rowsOf(-1)};
}

/// "How much did the repairs cost" is one figure, and not one for each repair.
void takeOwnersAsContext(Sentence& s)
{
    const int figure = s.findIf(
        [&](int at) { return s.isQuantity(at) && s.schema.additivity(*s.term(at)) <= Additivity::Snapshot; });
    const int owner = s.findIf([&](int at) { return s.isDimension(at) && s[at].plural; });
    if (figure >= 0 && owner >= 0 && !s.has(Cue::Each)
        && (s.schema.tableOfThing(*s.term(owner)) == s.tableAt(figure) || s[owner - 1].isCondition()
            || (figure == owner + 1 && s[owner - 1].is(Cue::HowMuch)))
        && std::erase(s.draft.targets, *s.term(owner)) > 0)
        addOnce(s.draft.context, s.tableAt(owner));
}

/// "What do tenants owe altogether" is one figure too.
void takeSubjectsTogether(Sentence& s)
{
    const int owner = s.findIf([&](int at) { return s.isNoun(at); });
    if (s.draft.combined && !s.asksWhich && !s.asksWho && !s.has(Cue::Each)
        && s[0].is({Cue::Which, Cue::HowMuch}) && s.isDimension(owner) && s[owner].plural
        && s.isQuantity(owner + 1) && std::ranges::none_of(s.draft.conditions, isAggregated)
        && std::erase(s.draft.targets, *s.term(owner)) > 0)
        addOnce(s.draft.context, s.tableAt(owner));
}

/// "Candles sold by month" are their units, where a row can hold several.
bool countUnitsOfGoods(Sentence& s)
{
    const int goods =
        s.findIf([&](int at) { return s[at].is(Kind::OneOf) && s[at].plural && s[at + 1].is(Cue::Trades); });
    const std::optional<Term> units = goods < 0 || s.asksWhich || s.back.continues || s.tableAt(goods) < 0
                                          ? std::nullopt
                                          : measureFor(s.lexicon, "quantity", s.tableAt(goods));
    if (!units || s.schema.additivity(*units) != Additivity::Flow)
        return false;
    s.draft.targets.push_back(aggregate(Op::Sum, *units));
    return true;
}

/// "Who makes them" and "what do we buy from Acme" ask for something that they do not name.
void readUnnamedTarget(Sentence& s)
{
    if (countUnitsOfGoods(s))
        return;
    const bool byVerb = s.has(Cue::Verb) && !s.draft.ranking;
    // "Break down the goats by breed".
    const bool namesKind = !s.converses && !s.draft.groups.empty() && s.findIf([&](int at) {
        return s[at].is(Kind::OneOf) && s[at].plural && !isPeriod(*s.term(at));
    }) >= 0;
    if (s.asksWho && byVerb && (s.back.pointsBack || s.back.edits) && s.draft.conditions.empty())
        s.reject();
    else if (s.asksWho || namesKind)
        s.draft.targets.push_back(rowsOf(-1));
    else if (byVerb && s.draft.groups.empty() && !s.back.pointsBack && !s.back.continues)
        s.cost += 0.7;
}

/// "What do we pay our staff", of data that holds no pay.
bool asksForUnlinkedAmount(const Sentence& s)
{
    const int verb = s.find(Cue::Pays);
    return verb >= 0
           && (!s.nounBefore(verb)
               || (s[0].is(Cue::Which) && s[0].is(Cue::Show) && !s.isNoun(1) && !s[1].isCondition()
                   && s.find(superlatives) < 0 && s[1].is({Cue::Have, Cue::Skip})))
           && s.findIf([&](int at) { return s.isQuantity(at); }) < 0 && !s.asksWho && !s.back.pointsBack;
}

/// "How many did we sell in 2016", of a list of models and their years.
bool asksForUnrecordedTrade(const Sentence& s)
{
    if (!s.has(Cue::Trades) || s.schema.sourceTables().size() > 1 || s.schema.dates(0).empty())
        return false;
    const ColumnId date = s.schema.dates(0).front();
    return s.schema.isYear(columnTerm(date))
           && !Vocabulary::instance().anyIsA("trading", s.schema.words(date))
           && (contains(s.draft.targets, Op::Count, &Term::op)
               || contains(s.draft.targets, Kind::Rows, &Term::kind));
}

/// "How much did we do in March?"
void assumeMoney(Sentence& s)
{
    std::optional<Term> money =
        measureFor(s.lexicon, "money", s.draft.targets.empty() ? -1 : tableOf(s.draft.targets.front()));
    if (!money && s.schema.sourceTables().size() == 1)
        money = s.schema.tally(0);
    if (!money)
        return s.reject();
    for (const Term& rows :
         extract(s.draft.targets, [](const Term& target) { return target.is(Kind::Rows); }))
        addOnce(s.draft.context, tableOf(rows));
    s.draft.targets.push_back(*money);
    s.notes << Tr::tr("“How much” was read as %1.").arg(describeExactly(s.schema, *money));
    s.cost += 0.6;
}

/// "What did we earn in fees" and "what are the contracts worth" ask how much.
void readWhatAsHowMuch(Sentence& s)
{
    if (!s[0].is(Cue::Which))
        return;
    const int gain = s.find(Cue::Gains);
    if (gain >= 0 && !s.asksWhich && s[gain + 1].is(Cue::In) && s.isMeasure(gain + 2)
        && !s.nounBefore(gain)) {
        s.draft.asksHowMuch = true;
        std::ranges::replace(s.draft.targets, *s.term(gain + 2), usedAs(Term::Use::Total, *s.term(gain + 2)));
    }
    const int last = s.before(s.size() - 1, {Cue::Stop, Cue::InTotal});
    if (s.isMeasure(last) && s[last].cost > 0.37 && s[s.before(last - 1, Cue::Is)].is(Kind::Rows)
        && s[1].is(Cue::Is))
        s.draft.asksHowMuch = true;
}

/// "How much are we over budget" asks by how much.
void askForExcess(Sentence& s)
{
    const Terms bounds = extract(s.draft.conditions, [&](const Term& bound) {
        return bound.is(Kind::Compare) && (bound.op == Op::Greater || bound.op == Op::Less) && !bound.negated
               && anyPart(bound.args[1], [&](const Term& part) { return s.schema.isPlanned(part); });
    });
    for (const Term& bound : bounds) {
        const bool over = bound.op == Op::Greater;
        s.draft.targets.push_back(arithmetic(Op::Subtract, summarised(s.schema, bound.args[over ? 0 : 1]),
                                             summarised(s.schema, bound.args[over ? 1 : 0])));
    }
}

/// "Did we spend over 50,000?" and "is the average wait under 5?" are answered by the figure.
void askForBoundedFigure(Sentence& s)
{
    const auto isBound = [&](const Term& bound) {
        return bound.is(Kind::Compare) && !bound.negated && bound.label.isEmpty()
               && !hasPart(bound, Kind::Lookup) && s.schema.isQuantity(bound.args[0])
               && (isAggregated(bound.args[0]) || s.schema.additivity(bound.args[0]) == Additivity::Flow);
    };
    Draft& draft = s.draft;
    if (!s[0].is({Cue::Is, Cue::Have, Cue::Verb}) || s[0].is(Cue::And) || s.back.pointsBack
        || s.back.continues || draft.ranking || !draft.groups.empty() || !draft.context.empty()
        || std::ranges::count_if(draft.conditions, isBound) != 1)
        return;
    const Term bound = *std::ranges::find_if(draft.conditions, isBound);
    const auto isBounded = [&](const Term& target) {
        return target == bound.args[0] || (target.is(Kind::Aggregate) && target.args[0] == bound.args[0]);
    };
    // "Was there a sale over 800?" asks about single rows.
    const bool ofAllRows = s.hasWholeFigure || isAggregated(bound.args[0])
                           || s.schema.isQuantity(bound.args[1])
                           || contains(draft.targets, Kind::Aggregate, &Term::kind);
    if (!ofAllRows || !std::ranges::all_of(draft.targets, isBounded))
        return;
    std::erase(draft.conditions, bound);
    if (draft.targets.empty())
        draft.targets = {summarised(s.schema, bound.args[0])};
    if (s.schema.isQuantity(bound.args[1]))
        draft.targets.push_back(summarised(s.schema, bound.args[1]));
}

/// "How old is the youngest member" is one figure, however many share it.
void askForExtreme(Sentence& s)
{
    Draft& draft = s.draft;
    const std::optional<Ranking>& ranking = draft.ranking;
    if (!ranking || !ranking->key || !ranking->key->is(Kind::Column) || ranking->count || ranking->bothEnds
        || s.asksWhich || s.schema.sourceTables().size() > 1 || !s[0].is(Cue::Show) || s[0].is(Cue::Which)
        || !s[1].isTerm() || *s.term(1) != *ranking->key || !ranking->subject
        || !ranking->subject->is(Kind::Rows))
        return;
    draft.targets = {aggregate(ranking->descending ? Op::Max : Op::Min, *ranking->key)};
    draft.ranking.reset();
}

void readAmount(Sentence& s)
{
    if (s[0].is(Cue::HowMuch) && !s.asksForFigure() && !s.draft.ranking && !s.has({Cue::Pays, Cue::Gains}))
        askForExcess(s);
    if (s.has(Cue::HowMuch) && !s.asksForFigure() && !s.draft.ranking)
        assumeMoney(s);
    readWhatAsHowMuch(s);
    if (s.draft.groups.empty() && !s.draft.ranking) {
        if (s.draft.asksHowMuch)
            takeOwnersAsContext(s);
        takeSubjectsTogether(s);
    }
    markTotals(s);
    s.cost += asksForUnlinkedAmount(s) || asksForUnrecordedTrade(s) ? 0.8 : 0;
}

void readWho(Sentence& s)
{
    Terms& targets = s.draft.targets;
    const auto isAmount = [&](const Term& target) {
        return s.schema.isQuantity(target) && target.op != Op::Count;
    };
    const bool one = targets.size() == 1;
    const int verb = s[2].verbal ? s.after(1, {Cue::Is, Cue::Have}) : 1;
    if (s[1].verbal && s[1].is(Kind::Rows) && targets.empty() && s.back.pointsBack
        && s.draft.conditions.empty() && s.schema.holdsPeople(s.tableAt(1)))
        targets = {*s.term(1)}; // "Who directed it" asks for its director.
    else if (one && s.term(verb) && *s.term(verb) == targets[0] && s.schema.isDate(targets[0]))
        addOnce(s.draft.context, tableOf(std::exchange(targets, {})[0])); // "Who signed up" asks for no date.
    else if (one && s[0].is(Cue::Who) && s[1].isCondition() && targets[0].is(Kind::Rows)
             && !s.schema.holdsPeople(tableOf(targets[0])))
        s.cost += 1; // "Who opposed our filings" is not answered by the filings.
    else if (one && s[0].is(Cue::Who) && s[1].is(Cue::Verb) && targets[0].is(Kind::Rows)
             && s.schema.sourceTables().size() > 1 && !s.schema.holdsPeople(tableOf(targets[0]))
             && s.draft.ranking && s.draft.ranking->subject == targets[0])
        targets.insert(targets.begin(), rowsOf(-1)); // "Who placed the latest order"
    else if (!targets.empty() && !s.draft.ranking && !s.has(Cue::Count)
             && std::ranges::all_of(targets, isAmount))
        askWhoHasIt(s); // "Who got a bonus" is no amount.
}

/// "Titles by rating" and "medals by sport" count them, in a file that has a row for each.
void countPlural(Sentence& s)
{
    const int at = s.findIf([&](int i) { return s.isNoun(i); });
    if (s.draft.targets.size() != 1 || s.draft.groups.empty() || s.draft.ranking || s.asksWhich
        || s.back.continues || s.schema.sourceTables().size() > 1 || !s[at].plural || !s[at].is(Kind::Column)
        || s[at].determined || !s.isDimension(at) || s.schema.isDate(*s.term(at))
        || s.draft.targets[0] != *s.term(at) || s.anyBefore(at, [&](int i) { return s[i].is(Cue::Show); }))
        return;
    const Term& thing = s.draft.targets[0];
    const Profile& profile = s.schema.columnIn(thing)->profile;
    const std::int64_t rows = s.schema.table(0).rowCount;
    if (s.schema.isFlag(thing))
        s.draft.targets = {aggregate(Op::Count, rowsOf(0), {s.schema.isSet(thing)})};
    else if (profile.distinct * 2 > rows)
        s.draft.targets = {aggregate(Op::Count, rowsOf(0))};
    else if (profile.missing * 2 > rows)
        s.draft.targets = {aggregate(Op::Count, rowsOf(0), {negate(combine(Kind::Missing, {thing}))})};
}

/// "Towns by population, in bands of 1,000" counts the towns.
void countBanded(Sentence& s)
{
    Terms& targets = s.draft.targets;
    if (contains(s.draft.groups, Kind::Band, &Term::kind) && !s.draft.ranking && !targets.empty()
        && targets[0].is(Kind::Column) && s.schema.isDimension(targets[0]) && !s.asksWhich
        && std::ranges::all_of(targets.begin() + 1, targets.end(),
                               [](const Term& other) { return other.op == Op::Count; }))
        targets = {aggregate(Op::Count, targets[0])};
}

} // namespace

void readQuestionKind(Sentence& s)
{
    Draft& draft = s.draft;
    draft.asksHowMuch = draft.asksHowMuch || s.asksHowMuch;
    draft.asksWho = s.asksWho;
    draft.asksWhich = s.asksWhich;
    askForBoundedFigure(s);
    askForExtreme(s);
    readAmount(s);
    countPlural(s);
    countBanded(s);
    if (s.asksWho)
        readWho(s);
    if (draft.targets.empty())
        readUnnamedTarget(s);
    std::erase(draft.context, -1);
    draft.asksHowMany = namesOnlyRowsAndPeriod(s);
}

} // namespace querent::planner
