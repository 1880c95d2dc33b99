#include "engine/planner/link/link.h"

#include "engine/planner/words/dictionary.h"

namespace querent::planner {
namespace {

/// "On an average day".
bool namesTypicalPeriod(const Lattice& lattice, int at)
{
    return lattice.isAnyOf(at, {u"on", u"in"}) && lattice.isAnyOf(at + 1, {u"a", u"an"})
           && lattice.namesGrain(at + 3);
}

/// "How many does the average member have".
bool namesTypicalThing(const Lattice& lattice, int at)
{
    const auto isPerson = [&](const Phrase& who) {
        return who.begin == at + 3 && who.is(Kind::Column) && dictionary::namesPeople(lattice.word(at + 3));
    };
    return (lattice.word(0) == u"what" || lattice.isAnyOf(1, {u"many", u"much"}))
           && lattice.isAnyOf(at, {u"does", u"did"}) && lattice.isAnyOf(at + 1, {u"the", u"a", u"an"})
           && (lattice.word(1) == u"many" || lattice.any(isPerson));
}

} // namespace

void linkTypical(Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        if (!lattice.isAnyOf(at + 2, {u"average", u"typical", u"normal"})
            || !(namesTypicalPeriod(lattice, at) || namesTypicalThing(lattice, at)))
            continue;
        std::erase_if(lattice.phrases,
                      [at](const Phrase& word) { return word.begin >= at && word.begin < at + 3; });
        lattice.add({.begin = at, .end = at + 2, .cues = Cue::Average});
        lattice.add({.begin = at + 2, .end = at + 3, .cues = Cue::Per});
    }
}

} // namespace querent::planner
