#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// The noun names a column, and none of its values stands before it: "North against other products".
bool namesAnotherKind(const Lattice& lattice, int at)
{
    const auto namesColumn = [at](const Phrase& noun) {
        return noun.begin == at && noun.is(Kind::Column) && noun.cost < 0.5;
    };
    return lattice.any(namesColumn) && !lattice.any([&](const Phrase& value) {
        return value.end <= at && value.is(Kind::OneOf) && lattice.any([&](const Phrase& noun) {
            return noun.begin == at
                   && (noun.term == value.term->args[0] || (noun.is(Kind::Rows) && noun.isExact()));
        });
    });
}

/// "The rest" and "everyone else" deny the other side, but "the rest of Europe" does not deny Europe.
void linkRest(Lattice& lattice, int at)
{
    if (lattice.word(at - 1) == u"the" && lattice.isAnyOf(at, {u"rest", u"others"})
        && lattice.word(at + 1) != u"of")
        lattice.add({.begin = at - 1, .end = at + 1, .cues = Cue::Not, .cost = 0.08});
    if (lattice.word(at) == u"else" && at <= 3
        && lattice.isAnyOf(at - 1, {u"everyone", u"everything", u"everywhere"}))
        lattice.add({.begin = at - 1, .end = at + 1, .cues = Cue::Not, .cost = 0.28});
}

/// After "against" or "than": "ordinary ones", "the other regions", "all others".
void linkOpposed(Lattice& lattice, int at)
{
    const auto isPlural = [&](int noun) { return singular(lattice.word(noun)) != lattice.word(noun); };
    if (lattice.isAnyOf(at, {u"regular", u"normal", u"ordinary"})) {
        const bool named = isPlural(at + 1) || lattice.word(at + 1) == u"ones";
        lattice.add({.begin = at, .end = at + (named ? 2 : 1), .cues = Cue::Not, .cost = 0.8});
    }
    const int other = at + (lattice.isAnyOf(at, {u"the", u"all"}) ? 1 : 0);
    if (lattice.word(other) == u"other" && isPlural(other + 1) && !namesAnotherKind(lattice, other + 1))
        lattice.add({.begin = at, .end = other + 2, .cues = Cue::Not, .cost = 0.4});
    for (const Run& run : lattice.runs) {
        if (run.begin == at && Vocabulary::instance().isA("remainder", run.words))
            lattice.add({.begin = at, .end = run.end, .cues = Cue::Not, .cost = 0.28});
    }
}

/// "Those of 5 or less", after "over 5".
void linkOtherBound(Lattice& lattice, int at)
{
    const int figure = at + 2;
    if (!lattice.isAnyOf(at, {u"those", u"ones"}) || !lattice.isAnyOf(at + 1, {u"of", u"with", u"at"})
        || lattice.word(figure + 1) != u"or")
        return;
    const bool downwards = lattice.isAnyOf(figure + 2, {u"less", u"fewer", u"under", u"below"});
    const bool upwards = lattice.isAnyOf(figure + 2, {u"more", u"over", u"above"});
    const auto isOpposite = [&](const Phrase& bound) {
        return bound.end < at && lattice.word(bound.end) == lattice.word(figure)
               && ((downwards && bound.is(Cue::Greater)) || (upwards && bound.is(Cue::Less)));
    };
    if (lattice.any(isOpposite))
        lattice.add({.begin = at, .end = figure + 3, .cues = Cue::Not, .cost = 0.2});
}

/// In "compare those with a garden to those without", "to" is "against".
void linkAgainst(Lattice& lattice, int at)
{
    const int denial =
        at + (lattice.isAnyOf(at + 1, {u"those", u"ones"}) && lattice.word(at + 2) == u"without" ? 2 : 1);
    const auto endsClause = [&](const Phrase& other) {
        return other.begin == denial && other.is(Cue::Not)
               && lattice.isAnyOf(other.end, {u"", u"?", u".", u","});
    };
    if (lattice.isAnyOf(at, {u"to", u"with"}) && lattice.any(endsClause)
        && lattice.any([&](const Phrase& verb) { return verb.is(Cue::Compare) && verb.end < at; }))
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Versus, .cost = 0.08});
}

} // namespace

void linkOtherSide(Lattice& lattice)
{
    for (int at = 1; at < lattice.size(); ++at) {
        linkRest(lattice, at);
        linkOtherBound(lattice, at);
        if (lattice.isAnyOf(at - 1, {u"vs", u"versus", u"against", u"than"})
            || lattice.isAnyOf(at - 2, {u"compare", u"compared"}))
            linkOpposed(lattice, at);
    }
    for (int at = 1; at < lattice.size(); ++at)
        linkAgainst(lattice, at);
}

} // namespace querent::planner
