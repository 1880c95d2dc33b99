#include "engine/planner/link/link.h"

#include "engine/core/tr.h"

namespace querent::planner {
namespace {

/// Dearer than any reading of the words, so that a remark is set aside only when they are unknown.
constexpr double remarkCost = 3;

bool namesNothing(const Lattice& lattice, int begin, int end)
{
    return !lattice.any([&](const Phrase& phrase) {
        const bool matters =
            phrase.isTerm() ? phrase.cost < 0.6 : phrase.is({Cue::Not, Cue::Never, Cue::Only});
        return matters && phrase.begin >= begin && phrase.end <= end;
    });
}

/// "I am planning next week's shifts.", "Finance needs".
bool isRemark(const Lattice& lattice, int begin, int end)
{
    const bool personal = lattice.isAnyOf(begin, {u"i", u"im", u"we", u"my", u"our", u"its", u"quick"});
    const bool closed = lattice.isAnyOf(end - 1, {u".", u"!", u":", u"-", u"—", u","});
    const bool errand = lattice.isAnyOf(end - 1, {u"needs", u"wants", u"asked", u"asks", u"asking"});
    return (personal && closed && end - begin > 3) || (errand && end - begin <= 4);
}

} // namespace

void linkRemarks(Lattice& lattice)
{
    for (int begin = 0; begin < lattice.size(); ++begin) {
        if (!lattice.startsSentence(begin))
            continue;
        for (int end = begin + 2; end < lattice.size() && !lattice.startsSentence(end - 1); ++end) {
            if (!isRemark(lattice, begin, end) || !namesNothing(lattice, begin, end))
                continue;
            const QString note =
                Tr::tr("“%1” was set aside, as it names nothing in the data.").arg(lattice.typed(begin, end));
            lattice.add({.begin = begin, .end = end, .cues = Cue::Stop, .cost = remarkCost, .note = note});
        }
    }
}

} // namespace querent::planner
