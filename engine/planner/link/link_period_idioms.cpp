#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/resolve/periods.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// The words "previous month" or "month before".
struct PeriodBefore {
    int begin = 0;
    /// The place of "month", or -1 where the words are others.
    int grain = -1;
};

PeriodBefore findPeriodBefore(const Lattice& lattice, const Phrase& joiner)
{
    const int at = joiner.end + (lattice.word(joiner.end) == u"the" ? 1 : 0);
    if (lattice.isAnyOf(at, {u"previous", u"prior", u"preceding"}))
        return {at, at + 1};
    return {at, lattice.word(at + 1) == u"before" ? at : -1};
}

/// "The most sold in one day" is the highest daily figure.
void linkOnePeriod(Lattice& lattice, int at)
{
    const QString article = lattice.words(at + 1, at + 3);
    const int grain =
        at + (article == u"a single" || article == u"any one" || article == u"any single" ? 3 : 2);
    if (!lattice.isAnyOf(at, {u"in", u"on"}) || (grain == at + 2 && lattice.word(at + 1) != u"one"))
        return;
    for (const Phrase& period : Phrases(lattice.phrases)) {
        if (period.begin == grain && period.is(Kind::TimePart) && !period.plural)
            lattice.add(
                {.begin = at, .end = period.end, .cues = Cue::OnePeriod, .term = period.term, .cost = 0.1});
    }
}

/// "Since the end of 2024" and "open at the end of June" go by the last day.
void linkEndOf(Lattice& lattice, const Phrase& period)
{
    const int lead = period.begin - 4;
    const bool ofState =
        lattice.word(lead) == u"at" && Vocabulary::instance().isA("ongoing", lattice.word(lead - 1));
    if (lattice.words(lead + 1, period.begin) != u"the end of"
        || (!ofState && !lattice.isAnyOf(lead, {u"since", u"after", u"until", u"to"})))
        return;
    // "From January to the end of March" is one range, or has no reading.
    if (lattice.any([&](const Phrase& start) { return start.end == lead && start.is(Kind::Within); }))
        return;
    const QDate last = toDate(period.term->values[1]);
    const QDate day = lattice.word(lead) == u"since" ? last.addDays(1) : last;
    if (day.isValid())
        lattice.add({.begin = lead + 1,
                     .end = period.end,
                     .term = within(day, day, TimeGrain::Day),
                     .cost = period.cost});
}

/// "In the week of 5 June".
void linkWeekOf(Lattice& lattice, const Phrase& day)
{
    const QDate first = toDate(day.term->values[0]);
    if (day.term->grain != TimeGrain::Day || first != toDate(day.term->values[1])
        || !lattice.isAnyOf(day.begin - 1, {u"of", u"starting", u"beginning", u"commencing"})
        || lattice.word(day.begin - 2) != u"week")
        return;
    const QDate start = lattice.word(day.begin - 1) == u"of" ? periodStart(first, TimeGrain::Week) : first;
    std::erase_if(lattice.phrases, [&](const Phrase& other) { return other.begin == day.begin - 2; });
    lattice.add(
        {.begin = day.begin - 2,
         .end = day.end,
         .term = within(start, start.addDays(6)),
         .cost = day.cost,
         .note = Tr::tr("“%1” was taken to mean %2.")
                     .arg(lattice.typed(day.begin - 2, day.end), describeDays(start, start.addDays(6)))});
}

/// "Each month, against the month before" asks for the change.
void linkPeriodBefore(Lattice& lattice, const Phrase& joiner)
{
    const PeriodBefore before = findPeriodBefore(lattice, joiner);
    const int grain = before.grain;
    const bool inSeries = grain >= 0 && lattice.any([&](const Phrase& series) {
        return series.end <= joiner.begin && series.term && series.term->is(Kind::TimePart)
               && lattice.word(series.begin).startsWith(lattice.word(grain).left(2))
               && (series.is(Cue::Periodic) || lattice.isAnyOf(series.begin - 1, {u"each", u"by", u"per"}));
    });
    if (inSeries && lattice.namesGrain(grain))
        lattice.add({.begin = joiner.begin, .end = before.begin + 2, .cues = Cue::Change, .cost = -0.1});
}

/// In "which months sold less than the month before", each month has its own month before it.
void linkRiseOrFall(Lattice& lattice, const Phrase& joiner)
{
    const PeriodBefore before = findPeriodBefore(lattice, joiner);
    const int grain = before.grain;
    const bool picked = grain >= 0 && lattice.any([&](const Phrase& periods) {
        return periods.end <= joiner.begin && periods.plural && periods.is(Kind::TimePart)
               && (lattice.word(grain) == u"one"
                   || singular(lattice.word(periods.begin)) == lattice.word(grain));
    });
    if (!picked)
        return;
    const auto direction = [](const Phrase& word) {
        return word.is({Cue::Greater, Cue::High, Cue::Most}) ? Cues{Cue::Change, Cue::Rise} : Cues(Cue::Fall);
    };
    std::optional<Cues> said =
        joiner.is({Cue::Greater, Cue::Less}) ? std::optional(direction(joiner)) : std::nullopt;
    for (const Phrase& word : Phrases(lattice.phrases)) {
        // "Wetter" names the figure and the direction.
        if (word.term && word.is({Cue::Greater, Cue::Less}) && word.end == joiner.begin
            && said.value_or(direction(word)) == direction(word)) {
            said = direction(word);
            lattice.add({.begin = word.begin,
                         .end = word.end,
                         .term = word.term,
                         .cost = word.cost - 0.1,
                         .note = word.note});
        }
        if (joiner.is(Cue::Than) && word.is(Cue::Comparative) && !word.is(Cue::Judged)
            && word.end < joiner.begin)
            lattice.add({.begin = word.begin, .end = word.end, .cues = direction(word), .cost = -0.3});
    }
    std::erase_if(lattice.phrases,
                  [&](const Phrase& last) { return last.begin == before.begin && last.is(Kind::Within); });
    lattice.add({.begin = joiner.begin, .end = before.begin + 2, .cues = said.value_or(Cue::Skip)});
}

/// "Against the same period last year".
void linkYearBefore(Lattice& lattice, const Phrase& period)
{
    if (lattice.isAnyOf(period.begin - 1, {u"before", u"after", u"since", u"until"}))
        return;
    for (int at = period.end; at < lattice.size(); ++at) {
        const bool same = lattice.word(at) == u"same"
                          && (lattice.isAnyOf(at + 1, {u"period", u"time"}) || lattice.namesGrain(at + 1));
        const int end = at + (lattice.isAnyOf(at + 2, {u"a", u"the"}) ? 5 : 4);
        const QString when = lattice.words(at + 2, end);
        if (!same
            || !QStringList{"last year", "a year earlier", "a year ago", "a year before", "the year before",
                            "the previous year"}
                    .contains(when))
            continue;
        const Term earlier = precedingPeriod(*period.term, true);
        const int begin = lattice.word(at - 1) == u"the" ? at - 1 : at;
        lattice.add({.begin = begin,
                     .end = end,
                     .term = earlier,
                     .cost = period.cost,
                     .note = Tr::tr("“%1” was taken to mean %2.")
                                 .arg(lattice.typed(begin, end),
                                      describeDays(toDate(earlier.values[0]), toDate(earlier.values[1])))});
    }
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

        linkOnePeriod(lattice, at);
        if (lattice.word(at) == u"calendar" && yearIn(lattice.word(at + 1)) > 0)
            lattice.add({.begin = at, .end = at + 1, .cues = Cue::Skip});
    }
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (phrase.is({Cue::Greater, Cue::Less, Cue::From, Cue::In, Cue::Than}) && !phrase.term)
            linkRiseOrFall(lattice, phrase);
        if (phrase.is({Cue::Versus, Cue::From, Cue::In, Cue::Than}) && !phrase.term)
            linkPeriodBefore(lattice, phrase);
        if (phrase.is(Kind::Within)) {
            linkOwnPeriod(schema, lattice, phrase);
            if (!lattice.any([&](const Phrase& longer) {
                    return longer.is(Kind::Within) && longer.covers(phrase) && !longer.spansSame(phrase);
                })) {
                linkYearBefore(lattice, phrase);
                linkWeekOf(lattice, phrase);
                linkEndOf(lattice, phrase);
            }
        }
    }
}

} // namespace querent::planner
