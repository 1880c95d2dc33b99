#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/planner/words/vocabulary.h"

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
    const bool errand =
        lattice.isAnyOf(end - 1, {u"needs", u"wants", u"want", u"need", u"asked", u"asks", u"asking"});
    const bool leadIn = lattice.word(end - 1) == u":" && end - begin <= 4;
    const bool purpose = lattice.word(begin) == u"for" && lattice.isAnyOf(end, {u"i", u"we"})
                         && (lattice.isAnyOf(begin + 1, {u"the", u"a", u"my", u"our"})
                             || lattice.word(end - 1).endsWith(u"ing"))
                         && lattice.isAnyOf(end + 1, {u"need", u"want"});
    return (personal && closed && end - begin > 3) || leadIn || purpose || (errand && end - begin <= 4);
}

/// "Do night shifts pay more? Give the average pay by shift.": the second sentence names all that the first
/// does.
void linkLeadingQuestion(Lattice& lattice)
{
    int end = 1;
    while (end < lattice.size() && lattice.word(end - 1) != u"?")
        ++end;
    if (!lattice.isAnyOf(0, {u"do", u"does", u"did", u"is", u"are", u"was", u"were"})
        || end + 3 > lattice.size())
        return;
    const auto isRepeated = [&](const Phrase& phrase) {
        return lattice.any([&](const Phrase& later) {
            return later.begin >= end && later.term
                   && anyPart(*phrase.term, [&](const Term& part) { return part == *later.term; });
        });
    };
    for (int at = 0; at < end; ++at) {
        const auto names = [&](const Phrase& phrase) {
            return phrase.begin <= at && at < phrase.end && phrase.isTerm() && phrase.cost < 0.9
                   && !phrase.is(Kind::Rows);
        };
        const auto isSpare = [&](const Phrase& phrase) {
            return phrase.begin <= at && at < phrase.end && (!phrase.term || phrase.is(Kind::Rows));
        };
        const bool accounted =
            lattice.any(names)
                ? lattice.any([&](const Phrase& phrase) { return names(phrase) && isRepeated(phrase); })
                : lattice.any(isSpare);
        if (!accounted)
            return;
    }
    lattice.add({.begin = 0, .end = end, .cues = Cue::Stop, .cost = 0.3});
}

/// "Does coaching help? Average score by programme": the first sentence only says why the second is asked.
void linkMusing(Lattice& lattice)
{
    const auto mark = std::ranges::find(lattice.tokens, QString("?"), &Token::word);
    const int end = int(mark - lattice.tokens.begin()) + 1;
    if (end + 3 > lattice.size() || !lattice.isAnyOf(0, {u"do", u"does", u"did", u"is", u"are", u"how"}))
        return;
    const auto narrows = [&](const Phrase& phrase) {
        const auto repeats = [&](const Phrase& later) {
            return later.begin >= end && later.term == phrase.term;
        };
        return phrase.end < end && (phrase.isCondition() || phrase.is(Kind::Constant)) && phrase.cost < 0.9
               && !lattice.any(repeats);
    };
    const auto pointsBack = [&](const Phrase& word) {
        const auto confirms = [&](const Phrase& other) {
            return other.is(Cue::Confirmed) && other.covers(word);
        };
        return word.begin >= end && word.is({Cue::Them, Cue::It, Cue::Both}) && !lattice.any(confirms);
    };
    const auto asksFigure = [&](const Phrase& word) {
        return word.begin >= end
               && word.is({Cue::Average, Cue::Median, Cue::Count, Cue::Sum, Cue::Correlation});
    };
    const auto namesData = [&](const Phrase& name) { return name.begin >= end && name.is(Kind::Column); };
    if (lattice.any(narrows) || lattice.any(pointsBack) || !lattice.any(asksFigure) || !lattice.any(namesData)
        || std::ranges::any_of(lattice.tokensOf(1, end), &Token::capitalised))
        return;
    lattice.add(
        {.begin = 0,
         .end = end,
         .cues = Cue::Stop,
         .cost = remarkCost / 2,
         .note = Tr::tr("“%1” was set aside, and what follows it was answered.").arg(lattice.typed(0, end))});
}

/// "Across the whole fleet" leaves no row out, whatever a fleet is.
void linkWholes(Lattice& lattice)
{
    for (int at = 2; at < lattice.size(); ++at) {
        if (lattice.word(at - 2) == u"the" && lattice.isAnyOf(at - 1, {u"whole", u"entire"})
            && !lattice.any([&](const Phrase& phrase) { return phrase.begin <= at && at < phrase.end; }))
            lattice.add({.begin = at - 2, .end = at + 1, .cues = Cue::Skip, .cost = 0.3});
    }
}

} // namespace

void linkRemarks(Lattice& lattice)
{
    linkLeadingQuestion(lattice);
    linkMusing(lattice);
    linkWholes(lattice);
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
