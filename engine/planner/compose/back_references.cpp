#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

const Cues backCues{Cue::WhatAbout, Cue::Them,  Cue::It,     Cue::Hint,
                    Cue::Ones,      Cue::Place, Cue::AsWell, Cue::Instead};

/// In "which cities are they from" and "the guests who made them", the pronoun is none of the sentence's
/// nouns.
bool lacksAntecedent(const Sentence& s, int at)
{
    int nouns = 0;
    for (int i = 0; i < at; ++i)
        nouns += s.isNoun(i) && !s[i].verbal ? 1 : 0;

    const bool closes = s[s.after(at + 1, linking | Cue::InTotal | Cue::Sum)].is(Cue::Stop);
    const bool points = s[at].is(Cue::Them) && !s[at].is(Cue::Own) && s[at + 1].is(Kind::Rows)
                        && !s[at + 1].verbal && !s[at + 2].is({Cue::That, Cue::Who, Cue::Which, Cue::Have});
    if (s[at].is({Cue::Own, Cue::That})
        || s.findLast(
               [&](int i) {
                   return s[i].is({Cue::Stop, Cue::Each}) && !s[s.after(i + 1, Cue::Of)].is(Cue::Them);
               },
               at)
               >= 0)
        return false;
    const bool noThing = s[at].is(Cue::Them) && !s.anyBefore(at, [&](int i) {
        return s[i].isCondition() || (s.isDimension(i) && !s[i].verbal);
    });
    return points || noThing
           || (closes && (nouns == 1 || (s[at - 1].is(Cue::Verb) && s[at + 1].is(Cue::Stop))));
}

/// "Does that shop have" and "what type is that", but not "the shop that sells most".
bool isDemonstrative(const Sentence& s, int at)
{
    const bool opens = s[at - 1].is({Cue::Is, Cue::Skip, Cue::Of, Cue::In}) && !s[at - 1].term;
    const bool named = (s[at + 1].is(Kind::Rows) || (s.converses && s.isDimension(at + 1)))
                       && !s[at + 1].verbal && !s[at + 1].plural;
    return s[at].is(Cue::It) && s[at].is(Cue::That) && opens
           && (named || (s[at - 1].is(Cue::Is) && s[s.after(at + 1, Cue::InTotal)].is(Cue::Stop)));
}

/// In "how many rooms does each have", "each" is each of the things last shown.
bool isBareEach(const Sentence& s, int at)
{
    const int thing = s.findLast([&](int i) { return s.isNoun(i); }, at);
    return s[at].is(Cue::Each) && !s[at].term && s[at - 1].is({Cue::Is, Cue::Skip})
           && s[s.after(at + 1, linking)].is(Cue::Stop) && thing >= 0 && !s.nounBefore(thing);
}

/// Whether words that could also stand alone would, in a conversation, be about the last answer: "where is it
/// made?", "when was each founded?", "at which branches?"
bool hintsBack(const Sentence& s, int opening)
{
    const int clauseEnd = s.findIf([&](int at) {
        return at > opening && s[at].is({Cue::Stop, Cue::Comma, Cue::And, Cue::That})
               && !s[at].is({Cue::It, Cue::Have});
    });
    for (int at = opening; at < (clauseEnd < 0 ? s.size() : clauseEnd); ++at) {
        const bool pronoun = s[at].is({Cue::It, Cue::Them, Cue::Hint}) && !s[at].is(Cue::That)
                             && !(s[at].is(Cue::Own) && s.dimensionBefore(at));
        const bool bareEach = s[at].is(Cue::Each) && s[at].length() == 1
                              && s[at - 1].is({Cue::Is, Cue::Skip, Cue::Them})
                              && (s[at + 1].verbal || !s[at + 1].isTerm()
                                  || (s[at - 1].is(Cue::Is) && s[at + 2].is(Cue::Stop)));
        const bool place =
            s[at].is(Cue::Place) && s[at + 1].is(Cue::Stop) && !s[at - 1].is({Cue::Is, Cue::Skip});
        if (pronoun || bareEach || place || (s[at].is(Cue::Each) && s[at + 1].is(Cue::Stop)))
            return true;
    }
    return false;
}

/// "At which branches?", "for customers over 65": it has no verb of its own.
bool isFragment(const Sentence& s, int opening)
{
    const bool commands = s.findIf([&](int at) { return s[at].is(Cue::Show) && !s[at].is(Cue::Which); }) >= 0;
    return s[opening].is({Cue::In, Cue::From, Cue::To, Cue::That}) && !s[opening].is({Cue::It, Cue::Each})
           && !commands && !s.has({Cue::Is, Cue::Have, Cue::Verb, Cue::Count, Cue::Comma});
}

/// "Which cost more than that?", after one figure.
void borrowFigure(Sentence& s)
{
    const int at = s.before(s.size() - 1, Cue::Stop);
    if (!s.back.benchmark || !s[at].is(Cue::It) || !s[at - 1].is(comparatives | Cue::Than))
        return;
    s.fold(at, at, *s.back.benchmark);
    s.back.borrows = true;
}

/// "Large parcels" or "tips?", and no other word.
bool isBareNoun(const Sentence& s, int opening)
{
    const int noun = s.afterConditions(opening);
    return s[noun + 1].is(Cue::Stop) && noun + 2 >= s.size()
           && (noun > opening ? s.isDimension(noun) && s[noun].plural : s.isMeasure(noun));
}

} // namespace

void readBackReferences(Sentence& s)
{
    borrowFigure(s);
    const int opening = s.findIf([&](int at) { return s[at].cues != Cue::Skip && s[at].cues != Cue::Comma; });
    // "How much of that was online" is the same figure, of fewer rows.
    if (s.converses && s[opening].is(Cue::HowMuch) && s[opening + 1].is(Cue::Of) && s[opening + 2].is(Cue::It)
        && s[opening + 3].is({Cue::Is, Cue::From, Cue::Verb}) && !s.has(Cue::Share)) {
        s.erase(opening + 1, opening + 2);
        s.edit(opening).cues = Cue::Only;
    }
    s.back.continues = s[opening].is({Cue::WhatAbout, Cue::And, Cue::Only, Cue::Not});
    s.back.continues = s.back.continues || (s.followsBreakdown && isBareNoun(s, opening));
    // "How does that compare with 2023".
    const int versus = s[opening].is(Cue::Show) && s[opening + 1].is(Cue::It) ? opening + 2 : opening;
    s.back.contrasts = s.converses
                       && (s[versus].is(Cue::Versus) || (versus > opening && s[versus].is(Cue::Compare)))
                       && s[s.after(versus + 1, linking)].isCondition()
                       && s.findIf([&](int at) { return s.isNoun(at); }) < 0;
    if (s.back.contrasts) {
        s.back.continues = true;
        for (int at = opening; at <= versus; ++at)
            s.edit(at).cues = Cue::Skip;
    }
    s.back.adds = s[opening].cues == Cue::And && s[opening + 1].isCondition() && opening + 2 == s.size();
    s.back.regroups = s[opening].is(Cue::By)
                      || (s[opening].is(Cue::Each) && s[opening].length() > 1 && !s[opening].is(Cue::In));
    // "And by who sent them?" names nothing to group by.
    if (const int by = s.after(opening, Cue::And); s.converses && s[by].is(Cue::By) && s[by + 1].is(Cue::Who))
        return s.reject();
    s.back.bareBy = s[opening].is(Cue::By);
    s.back.per = s.has(Cue::Per) || (s.has(Cue::Periodic) && s[s.find(Cue::Periodic) + 1].is(Cue::Average));
    // "With the number of orders".
    s.back.asWell = s.followsBreakdown && s[opening].is(Cue::Have) && s[opening].is(Cue::And)
                    && s[s.after(opening + 1, Cue::Skip)].is({Cue::Count, Cue::Average, Cue::Median})
                    && !s.has(comparatives | superlatives);
    s.back.narrows = s.has({Cue::Only, Cue::Them, Cue::Not, Cue::Have});
    // "How many have a garden?" does not say of what.
    s.back.pointsBack = s.converses && s[opening].is({Cue::Count, Cue::Which}) && !s[opening].is(Cue::Show)
                        && s[opening + 1].is(Cue::Have) && !s[opening + 1].term;
    s.back.pointsBack =
        s.back.pointsBack
        || (s.converses && s.has(Cue::Ones) && !s.back.continues && !s.nounBefore(s.find(Cue::Ones)));
    s.back.forEach =
        s.converses && s.findIf([&](int at) { return s[at].is(Cue::Each) && s[at + 1].is(Cue::Stop); }) >= 0;
    const bool fragment = s.converses && isFragment(s, opening);
    s.back.hints = fragment || (s.converses && hintsBack(s, opening));
    s.back.continues = s.back.continues || (fragment && !s.has({Cue::Which, Cue::That}));
    // "Of those with a degree" needs no earlier question.
    if (s[opening].is({Cue::Of, Cue::In}) && s[opening + 1].is(Cue::Them)
        && s[opening + 2].is({Cue::Have, Cue::Who, Cue::That}))
        s.edit(opening + 1) = {.cues = Cue::Skip};
    else if (s[opening].is(Cue::Them) && s[opening].length() > 1
             && (s[opening + 1].is({Cue::Have, Cue::Who, Cue::That})
                 || (s[opening + 1].verbal && s[opening + 1].isTerm() && !s.converses)))
        s.edit(opening) = {.cues = Cue::Skip};
    // "Only among those with a garden" narrows the rows, and not the last answer.
    if (s[opening].is(Cue::Only) && s[opening + 1].is(Cue::Them) && s[opening + 1].length() > 1
        && s[opening + 2].is(Cue::Have))
        s.edit(opening + 1) = {.cues = Cue::Skip};
    // "The age of those who left" and, with nothing before it, "these staff" point at nothing.
    for (int at = 1; at < s.size(); ++at) {
        const bool described = s[at + 1].is({Cue::Who, Cue::That, Cue::Have}) && s.nounBefore(at);
        if (s[at].is(Cue::Them) && !s[at].is(Cue::Own) && !s.converses
            && (described || s[at + 1].is(Kind::Rows)))
            s.edit(at) = {.cues = s[at].length() > 1 ? Cue::Of : Cue::Skip};
    }
    const int firstNoun = s.findIf([&](int at) { return s[at].isTerm() && !s[at].is(Kind::Constant); });
    for (int at = 0; at < s.size(); ++at) {
        if (isDemonstrative(s, at) || isBareEach(s, at)) {
            s.back.asOne = s[at].is(Cue::It);
            s.back.pointsBack = true;
            s.edit(at).cues = Cue::Skip;
        }
        const bool leads = firstNoun < 0 || at < firstNoun;
        const bool ownBenchmark =
            s[at].is(Cue::Own) && s[at - 1].is(comparatives | Cues{Cue::Than, Cue::Times});
        const bool refersOut =
            s[at].is({Cue::Them, Cue::It}) && !ownBenchmark && (leads || lacksAntecedent(s, at));
        s.back.pointsBack =
            s.back.pointsBack || (refersOut && (s[at].is(Cue::Them) || !leads || s[at].is(Cue::Own)));
        s.back.edits = s.back.edits || (refersOut && s[at].is(Cue::It));
        s.back.instead = s.back.instead || s[at].is({Cue::Instead, Cue::InsteadOf});
        s.back.asWell = s.back.asWell || s[at].is(Cue::AsWell);
        if (s[at].is(Cue::InsteadOf)) {
            if (s[at + 1].cues == Cue::Skip)
                s.erase(at + 1);
            if (s.isNoun(at + 1) || s[at + 1].isCondition())
                s.back.replaced.push_back(*s.term(at + 1));
            else if (!s[at + 1].is({Cue::Sum, Cue::Average, Cue::Median}))
                return s.reject();
            s.erase(at, at + 1);
            --at;
        } else if (s[at].is(backCues)) {
            s.edit(at).cues.remove(backCues);
            if (s[at].cues.empty())
                s.edit(at).cues = Cue::Skip;
        }
    }
    s.back.continues = s.back.continues || s[s.before(s.size() - 1, {Cue::Stop, Cue::Skip})].is(Cue::Only);
    // "Which of them also sell tea" picks among them, and adds none.
    if (s.back.pointsBack && s[opening].is({Cue::Which, Cue::Count}) && !s[opening].is(Cue::Show))
        s.back.asWell = false;
}

} // namespace querent::planner
