#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool isGrain(const Lattice& lattice, int at)
{
    return lattice.any([&](const Phrase& grain) {
        return grain.begin == at && grain.length() == 1 && grain.is(Kind::TimePart) && !grain.plural;
    });
}

/// "On an average day" is "on average, per day".
void linkUsualPeriod(Lattice& lattice, int at)
{
    if (!lattice.isAnyOf(at, {u"on", u"in"}) || !lattice.isAnyOf(at + 1, {u"a", u"an"})
        || !lattice.isAnyOf(at + 2, {u"average", u"typical", u"normal"}) || !isGrain(lattice, at + 3))
        return;
    std::erase_if(lattice.phrases,
                  [at](const Phrase& word) { return word.begin >= at && word.begin < at + 3; });
    lattice.add({.begin = at, .end = at + 2, .cues = Cue::Average});
    lattice.add({.begin = at + 2, .end = at + 3, .cues = Cue::Per});
}

/// "Each month, against the month before" asks for the change.
void linkPeriodBefore(Lattice& lattice, const Phrase& joiner)
{
    const int noun = joiner.end + (lattice.word(joiner.end) == u"the" ? 1 : 0);
    const int grain = lattice.isAnyOf(noun, {u"previous", u"prior", u"preceding"}) ? noun + 1
                      : lattice.word(noun + 1) == u"before"                        ? noun
                                                                                   : -1;
    const bool inSeries = grain >= 0 && lattice.any([&](const Phrase& series) {
        return series.end <= joiner.begin && series.term && series.term->is(Kind::TimePart)
               && lattice.word(series.begin).startsWith(lattice.word(grain).left(2))
               && (series.is(Cue::Periodic) || lattice.isAnyOf(series.begin - 1, {u"each", u"by", u"per"}));
    });
    if (inSeries && isGrain(lattice, grain))
        lattice.add({.begin = joiner.begin, .end = noun + 2, .cues = Cue::Change, .cost = -0.1});
}

/// A figure that is kept for the year to date, or for the last 30 days, needs no dates to be of that period.
void linkOwnPeriod(const Schema& schema, Lattice& lattice, const Phrase& period)
{
    const QString words = lattice.words(period.begin, period.end);
    const bool toDate = words == u"this year" || words == u"year to date" || words == u"ytd";
    const bool recent = period.length() == 3 && lattice.isAnyOf(period.begin, {u"last", u"past"});
    const QString mark = toDate ? "ytd" : recent ? lattice.word(period.begin + 1) : QString();
    const auto isKeptSo = [&](const Phrase& figure) {
        return figure.is(Kind::Column) && figure.cost < 0.8 && !figure.covers(period)
               && schema.isMeasure(*figure.term) && schema.words(figure.term->column).contains(mark);
    };
    if (!mark.isEmpty() && lattice.any(isKeptSo)) {
        for (Phrase& figure : lattice.phrases)
            figure.cost -= isKeptSo(figure) ? 0.25 : 0;
        std::erase_if(lattice.phrases,
                      [&](const Phrase& days) { return days.spansSame(period) && days.is(Kind::Within); });
        const int lead = period.begin - (lattice.word(period.begin - 1) == u"the" ? 2 : 1);
        lattice.add({.begin = lattice.isAnyOf(lead, {u"in", u"over", u"for"}) ? lead : period.begin,
                     .end = period.end,
                     .cues = Cue::Skip});
    }
}

} // namespace

void linkPeriodIdioms(const Schema& schema, Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        linkUsualPeriod(lattice, at);
        if (lattice.word(at) == u"calendar" && yearIn(lattice.word(at + 1)) > 0)
            lattice.add({.begin = at, .end = at + 1, .cues = Cue::Skip});
    }
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (phrase.is({Cue::Versus, Cue::From, Cue::In, Cue::Than}) && !phrase.term)
            linkPeriodBefore(lattice, phrase);
        else if (phrase.is(Kind::Within))
            linkOwnPeriod(schema, lattice, phrase);
    }
}

} // namespace querent::planner
