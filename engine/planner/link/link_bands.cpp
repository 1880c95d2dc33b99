#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

#include <cmath>

namespace querent::planner {
namespace {

bool namesBands(const Lattice& lattice, int at)
{
    return Vocabulary::instance().isA("banding", singular(lattice.word(at)));
}

/// Past "(0 to 9, 10 to 19 and so on)", if those are bands of this width.
int pastExamples(const Lattice& lattice, int at, double width)
{
    if (!lattice.isAnyOf(at, {u"(", u":"}))
        return at;
    int end = at + 1;
    while (end < lattice.size()
           && (lattice.word(end).endsWith(u"0s") || lattice.tokens[end].type == Token::Type::Number
               || lattice.isAnyOf(
                   end, {u",", u"-", u"–", u".", u"…", u"to", u"under", u"and", u"so", u"on", u"etc"})))
        ++end;
    const double first = QString(lattice.word(at + 1)).remove('s').remove('$').remove(',').toDouble();
    const bool closed = lattice.isAnyOf(end, {u")", u""});
    return closed && std::fmod(first, width) == 0 ? std::min(end + 1, lattice.size()) : at;
}

void addWidth(Lattice& lattice, int begin, int end, Term width, const QString& unit)
{
    begin -= lattice.word(begin - 1) == u"each" ? 1 : 0;
    begin -= lattice.isAnyOf(begin - 1, {u"in", u"into", u"using", u"use", u"by", u"per", u"for"}) ? 1 : 0;
    const bool bracketed = lattice.word(begin - 1) == u"(" && lattice.word(end) == u")";
    // In "ten-year age groups (20s, 30s)", the examples stand apart from the width.
    for (int noun = end; noun < end + 3; ++noun) {
        if (const int past = pastExamples(lattice, noun + 1, *numberIn(width));
            namesBands(lattice, noun) && past > noun + 1)
            lattice.add({.begin = noun + 1, .end = past, .cues = Cue::Skip, .cost = -0.3});
    }
    width.label = singular(unit);
    lattice.add({.begin = bracketed ? begin - 1 : begin,
                 .end = bracketed ? end + 1 : pastExamples(lattice, end, *numberIn(width)),
                 .cues = Cue::BandWidth,
                 .term = std::move(width),
                 .cost = -0.3});
}

/// "In $5 bands", "ten-year age groups". "In 5 equal bands" and "the top 3 groups" give no width.
void linkWidthBefore(Lattice& lattice, const Phrase& width)
{
    constexpr double mostBands = 30;
    const bool introduced = lattice.isAnyOf(
        width.begin - 1, {u"in", u"into", u"using", u"use", u"by", u"per", u"each", u"(", u","});
    for (int noun = width.end; introduced && noun <= width.end + 3; ++noun) {
        if (!namesBands(lattice, noun))
            continue;
        const bool mayCount =
            !width.term->unit && *numberIn(*width.term) >= 2 && *numberIn(*width.term) <= mostBands;
        if (!mayCount)
            addWidth(lattice, width.begin, noun == width.end ? noun + 1 : width.end, *width.term, {});
        if (noun > width.end
            && (!mayCount || Vocabulary::instance().units.contains(singular(lattice.word(width.end)))))
            addWidth(lattice, width.begin, noun == width.end + 1 ? noun + 1 : width.end + 1, *width.term,
                     lattice.word(width.end));
        return;
    }
}

/// "In buckets of 10 characters".
void linkWidthAfter(Lattice& lattice, const Phrase& width)
{
    if (lattice.word(width.begin - 1) != u"of" || !namesBands(lattice, width.begin - 2))
        return;
    addWidth(lattice, width.begin - 2, width.end, *width.term, {});
    if (const QString unit = lattice.word(width.end);
        singular(unit) != unit || Vocabulary::instance().units.contains(unit))
        addWidth(lattice, width.begin - 2, width.end + 1, *width.term, unit);
}

} // namespace

void linkBandWidths(Lattice& lattice)
{
    for (const Phrase& width : Phrases(lattice.phrases)) {
        if (width.is(Kind::Constant) && numberIn(*width.term) > 0) {
            linkWidthBefore(lattice, width);
            linkWidthAfter(lattice, width);
        }
    }
}

} // namespace querent::planner
