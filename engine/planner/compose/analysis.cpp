#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

/// Takes every phrase with the cue out of the sentence, and says whether there was one.
bool takeCue(Sentence& s, const Cues& cues)
{
    bool found = false;
    for (int at = s.find(cues); at >= 0; at = s.find(cues, at + 1)) {
        s.edit(at) = {.cues = Cue::Show};
        if (s[at + 1].is({Cue::Between, Cue::Of, Cue::In, Cue::To}))
            s.erase(at + 1);
        found = true;
    }
    return found;
}

void setAnalysis(Sentence& s, Analysis analysis)
{
    const Analysis earlier = s.draft.analysis;
    if (earlier != Analysis::None && earlier != Analysis::Trend && earlier != analysis)
        s.reject();
    s.draft.analysis = analysis;
}

void readChange(Sentence& s)
{
    for (int at = s.find(Cue::OverPeriod); at >= 0; at = s.find(Cue::OverPeriod)) {
        s.edit(at).cues = Cue::Periodic;
        s.draft.yearOnYear = s[at].term->grain == TimeGrain::Year;
        if (s.draft.analysis != Analysis::Trend)
            setAnalysis(s, Analysis::Change);
    }
    // "By what percent did the annual bill rise between 2002 and 2009" is one change.
    if (const int annual = s.find(Cue::Periodic);
        s[0].is({Cue::GrowthRate, Cue::HowMuch}) && annual > 0 && s.isQuantity(annual + 1)
        && s.has({Cue::Change, Cue::Fall}) && !s.has(grouping) && s[annual].term->grain == TimeGrain::Year
        && !s.draft.yearOnYear
        && s.findIf([&](int at) { return s[at].isCondition() && isPeriod(*s.term(at)); }) >= 0)
        s.erase(annual);
    const bool why = takeCue(s, Cue::Why);
    const int fall =
        s.findIf([&](int at) { return s[at].is(Cue::Fall) && (why || !s[at].is(Cue::Is) || s.asksHowMuch); });
    // "Is there a difference in pay between the teams" compares them.
    if (const int at = s.find(Cue::Difference); at >= 0 && s[at + 1].is(Cue::In) && s.isQuantity(at + 2)
                                                && s[at + 3].is({Cue::Between, Cue::Each})
                                                && s.isDimension(at + 4) && s[at + 4].plural) {
        s.edit(at + 3) = {.cues = Cue::By};
        takeCue(s, Cue::Difference);
    }
    // "Goal difference" and "goes down most often" tell of no change over time.
    const bool hasSides =
        s.findIf([&](int at) { return s[at].isCondition() && s.term(at)->op >= Op::Listed; }) >= 0;
    if ((s.has(Cue::Difference) && !hasSides && s.findIf([&](int at) { return s[at].is(Kind::TimePart); }) < 0
         && s.draft.analysis == Analysis::None && !s.has(Cue::Periodic))
        || (fall >= 0 && s.draft.ranking && s.draft.ranking->key == aggregate(Op::Count, rowsOf(-1))))
        return s.reject();
    s.draft.percentChange = s.draft.percentChange || s.has(Cue::GrowthRate);
    const bool rises = takeCue(s, {Cue::Change, Cue::GrowthRate, Cue::Difference});
    if (fall >= 0) {
        s.edit(fall) = {.cues = Cue::Show};
        if (s.draft.ranking)
            s.draft.ranking->descending = !s.draft.ranking->descending;
    }
    if (why && !rises && fall < 0)
        s.reject();
    // "How has it changed over time" asks to see the line.
    else if ((rises || fall >= 0) && (s.draft.analysis != Analysis::Trend || s.draft.percentChange || why))
        setAnalysis(s, why ? Analysis::Why : Analysis::Change);
}

void readMoving(Sentence& s)
{
    const int at = s.find(Cue::Moving);
    if (at < 0)
        return;
    if (s.isNumber(at - 2) && s[at - 1].is(Kind::TimePart)) {
        s.draft.span = numberIn(*s.term(at - 2));
        s.edit(at - 1).cues = Cue::Periodic;
        s.erase(at - 2);
    }
    takeCue(s, Cue::Moving);
    setAnalysis(s, Analysis::Moving);
}

/// "By age band".
void readBands(Sentence& s)
{
    const int at = s.find(Cue::Band);
    if (at < 0)
        return;
    if (s.isMeasure(at - 1)) {
        // An "age group" is no band of the age-adjusted rate.
        s.cost += s[at - 1].cost > 0.6 ? 0.6 : 0;
        s.fold(at - 1, at, combine(Kind::Band, {*s.term(at - 1)}));
    } else if (s[at - 1].is(Kind::Column) && s.isDimension(at - 1)) {
        s.erase(at); // The column's values are bands already.
    }
}

/// "2025 sales against 2024", "how does March compare with April": the two sides need not be neighbours.
void joinComparedSides(Sentence& s)
{
    const int cue = s.find(Cue::Versus);
    const int right = s.after(cue + 1, linking);
    if (cue < 0 || !s[right].isCondition())
        return;
    const auto isAlike = [&](int at) {
        return s[at].isCondition() && s.term(at)->kind == s.term(right)->kind
               && s.term(at)->args == s.term(right)->args;
    };
    const int left = s.findLast(isAlike, cue);
    if (const std::optional<Term> sides =
            left < 0 ? std::nullopt : united(*s.term(left), *s.term(right), Op::Contrasted)) {
        s.fold(left, left, *sides);
        s.erase(cue, right);
    }
}

void readVersus(Sentence& s)
{
    joinComparedSides(s);
    const int at = s.find(Cue::Versus);
    // "Rural against urban", of one column that is named for both.
    if (at >= 0 && s[at - 1].is(Kind::Column) && s.isDimension(at - 1) && s[at - 1].term == s[at + 1].term) {
        s.draft.groups.push_back(*s.term(at - 1));
        return s.erase(at - 1, at + 1);
    }
    const auto isNumeric = [&](int i) { return s.term(i) && s.schema.isNumber(*s.term(i)); };
    const int left =
        at < 0 ? -1 : s.findLast([&](int i) { return s.isQuantity(i) || (i == at - 1 && isNumeric(i)); }, at);
    if (left < 0 || !isNumeric(s.afterConditions(at + 1)))
        return;
    if (*s.term(left) == *s.term(s.afterConditions(at + 1)))
        return s.reject();
    s.edit(at).cues = Cue::And;
    s.draft.against = true;
    const int right = s.afterConditions(at + 1);
    // "Average income against age" is one for each age.
    if (s[left].is(Kind::Aggregate) && s[right].is(Kind::Column)
        && s.schema.additivity(*s.term(right)) == Additivity::Level && !s.has(grouping)) {
        s.edit(at).cues = Cue::By;
        return;
    }
    const auto isLevel = [&](int i) { return s.schema.additivity(*s.term(i)) != Additivity::Flow; };
    const bool unlike = s.schema.isDuration(*s.term(left)) != s.schema.isDuration(*s.term(right));
    if (s.draft.analysis == Analysis::None && s.isMeasure(left) && !isAggregated(*s.term(right))
        && (unlike || isLevel(left) || isLevel(right)
            || (s.has(Cue::Plot) && !s.schema.isPlanned(*s.term(right))))
        && !s.has(grouping | Cue::Periodic))
        setAnalysis(s, Analysis::Relation);
}

} // namespace

void readAnalysis(Sentence& s)
{
    // "How did May change from April" compares the two.
    if (const int verb = s.find(Cue::Change);
        verb >= 0 && s[verb + 1].is(Cue::From) && s[verb + 2].is(Kind::Within)
        && s.anyBefore(verb, [&](int at) { return s[at].is(Kind::Within); })) {
        s.edit(verb + 1).cues = Cue::Versus;
        joinComparedSides(s);
    }
    if (takeCue(s, Cue::Trend) && s.draft.analysis == Analysis::None)
        setAnalysis(s, Analysis::Trend);
    readChange(s);
    const bool spansPeriod = s.findIf([&](int at) { return s[at].is(Kind::Within); }) >= 0;
    const bool plotsFigure =
        s[0].is(Cue::Plot) && !s.draft.chart && s.isMeasure(s.afterConditions(1))
        && s.findIf(
               [&](int at) {
                   return s.isNoun(at) && !(spansPeriod && s.isMeasure(at) && s[at - 1].is(Cue::And));
               },
               s.afterConditions(1) + 1)
               < 0
        && s.schema.lastDay().isValid();
    const bool overTime = s.draft.chart == ChartType::Line || s.draft.chart == ChartType::Area || plotsFigure;
    if (overTime && s.draft.analysis == Analysis::None && !s.has(grouping | Cues{Cue::Periodic, Cue::Versus})
        && !s.converses)
        setAnalysis(s, Analysis::Trend);
    readMoving(s);
    readBands(s);
    // "Bookings running 8 weeks".
    if (s[s.find(Cue::Running) + 1].is(Kind::Compare) && s.has(Cue::Running))
        s.edit(s.find(Cue::Running)).cues = Cue::Verb;
    if (takeCue(s, Cue::Running))
        setAnalysis(s, Analysis::Running);
    s.cost += s[s.find(Cue::Rank) + 1].is({Cue::Comma, Cue::And}) && s.has(Cue::Rank) ? 0.4 : 0;
    // "Rank sales in Peru" does not say what is ranked, and asks for no rank of Peru.
    if (s[0].is(Cue::Rank) && s.isQuantity(1) && !s.has(grouping)
        && s.findIf([&](int at) { return s.isDimension(at); }) < 0
        && s.findIf([&](int at) { return s[at].is(Kind::OneOf); }) >= 0)
        s.reject();
    if (takeCue(s, Cue::Rank))
        setAnalysis(s, Analysis::Rank);
    if (takeCue(s, Cue::Distribution)
        || (s.draft.chart == ChartType::Histogram && s.draft.analysis == Analysis::None))
        setAnalysis(s, Analysis::Distribution);
    const bool correlation = takeCue(s, Cue::Correlation);
    const bool relation = s.findIf([&](int at) {
        return s[at].is(Cue::Relation)
               && (!s[at].is({Cue::Skip, Cue::Verb})
                   || (s.isMeasure(s.before(at - 1, Cue::Is)) && s.isMeasure(s.after(at + 1, Cue::To))));
    }) >= 0;
    if (relation)
        takeCue(s, Cue::Relation);
    if (correlation || relation || s.draft.chart == ChartType::Scatter)
        setAnalysis(s, correlation && s.draft.chart != ChartType::Scatter ? Analysis::Correlation
                                                                          : Analysis::Relation);
    readVersus(s);
}

} // namespace querent::planner
