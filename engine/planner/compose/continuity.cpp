#include "engine/planner/compose/follow_up.h"

namespace querent::planner {

bool isBareCount(const Term& term)
{
    return term == aggregate(Op::Count, rowsOf(-1));
}

bool followsUp(const Sentence& sentence, const Plan& previous)
{
    const Draft& said = sentence.draft;
    const BackReference& back = sentence.back;
    if (back.borrows)
        return false;
    if (back.pointsBack || back.instead
        || (back.asWell && said.conditions.size() + said.groups.size() + said.targets.size() < 3))
        return true;
    // "Which months went down?" is about the last answer's figure.
    if (said.rose && sentence.followsBreakdown && said.targets.size() == 1)
        return true;
    // "Which region has the most?" ranks the last answer's groups by its figure.
    if (said.ranking && said.ranking->subject && (!said.ranking->key || isBareCount(*said.ranking->key))
        && said.context.empty() && said.conditions.empty()
        && contains(previous.draft.groups, *said.ranking->subject))
        return true;
    // After a count of some rows, it ranks by that count.
    if (said.ranking && said.ranking->subject && said.ranking->key == aggregate(Op::Count, rowsOf(-1))
        && said.conditions.empty() && said.context.empty() && previous.groups.empty()
        && previous.outputs.size() == 1 && previous.outputs[0].op == Op::Count
        && !previous.draft.conditions.empty() && !sentence.has(Cue::Verb))
        return true;
    // "Show all the rows" starts again.
    if (said.targets == Terms{rowsOf(-1)} && !sentence.asksWho && said.conditions.empty() && !said.ranking
        && !back.continues)
        return false;
    // "Who is the youngest?" goes on from a list of people.
    const bool listsPeople = said.ranking && said.ranking->key && !previous.isSummary()
                             && !previous.outputs.empty()
                             && tableOf(*said.ranking->key) == tableOf(previous.outputs.front());
    const bool namesTarget =
        std::ranges::any_of(said.targets,
                            [](const Term& target) { return !isBareCount(target) && target != rowsOf(-1); })
        || (said.ranking && said.ranking->key && !back.continues
            && (said.ranking->subject || (sentence.asksWho && !listsPeople)));
    if (!namesTarget)
        return said.context.empty() || back.continues || back.edits;
    const bool whole = !said.groups.empty() || (said.ranking && said.ranking->key)
                       || (!said.conditions.empty() && !back.continues);
    return (back.continues || (back.edits && said.chart)) && !whole;
}

bool isOneExtreme(const Plan& plan)
{
    return plan.groups.empty() && plan.outputs.size() == 1 && plan.outputs[0].where.empty()
           && (plan.outputs[0].is(Kind::Aggregate, Op::Max) || plan.outputs[0].is(Kind::Aggregate, Op::Min));
}

bool asksOfOneRow(const Sentence& sentence, const Plan& previous)
{
    const Draft& said = sentence.draft;
    const std::optional<Ranking>& ranking = previous.draft.ranking;
    const int at = sentence.findIf([&](int i) { return sentence.isNoun(i); });
    return ((ranking && !previous.isSummary() && !previous.limit) || isOneExtreme(previous))
           && said.targets.size() == 1 && said.conditions.empty() && said.groups.empty()
           && said.context.empty() && !said.ranking
           && (sentence[at].is(Kind::Column) || sentence[at].is(Kind::Rows)) && sentence[at].determined
           && !sentence[at].plural;
}

bool mayPointBack(const Lattice& lattice)
{
    return lattice.isAnyOf(0, {u"then", u"per"}) || lattice.any([&](const Phrase& word) {
        const bool opens =
            word.begin == 0 && word.is({Cue::And, Cue::WhatAbout, Cue::Only, Cue::By, Cue::In, Cue::Not});
        const bool demonstrative =
            word.is(Cue::It) && (!word.is(Cue::That) || lattice.any([&](const Phrase& lead) {
                return lead.end == word.begin
                       && lead.is(
                           {Cue::In, Cue::Of, Cue::From, Cue::To, Cue::By, Cue::Than, Cue::Is, Cue::And});
            }));
        const bool ofTime = demonstrative && lattice.any([&](const Phrase& period) {
            return period.is(Kind::Within) && period.covers(word);
        });
        const bool place =
            word.is(Cue::Place) && !lattice.isAnyOf(word.begin - 1, {u"is", u"are", u"was", u"were"});
        return opens || place || (demonstrative && !ofTime)
               || word.is({Cue::Them, Cue::Ones, Cue::Hint, Cue::Instead, Cue::AsWell})
               || lattice.isAnyOf(word.begin, {u"same", u"again", u"else"});
    });
}

bool needsEarlierQuestion(const Sentence& sentence)
{
    const Draft& said = sentence.draft;
    const BackReference& back = sentence.back;
    if (back.pointsBack || back.instead || back.count || back.aggregate != Op::None)
        return true;
    const bool onlyDates =
        said.context.empty() && said.groups.empty() && std::ranges::all_of(said.conditions, isPeriod);
    return said.targets.empty() && !said.ranking
           && (back.continues || back.regroups || back.edits || onlyDates);
}

} // namespace querent::planner
