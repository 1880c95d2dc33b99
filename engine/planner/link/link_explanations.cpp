#include "engine/planner/link/link.h"

#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// In "the margin (sales minus costs)", the brackets say what is meant, and the words before only name it.
void linkDefinedNames(Lattice& lattice)
{
    const auto isName = [&](int at) {
        return at >= 0 && lattice.tokens[at].type == Token::Type::Word
               && !Vocabulary::instance().isSmallWord(lattice.word(at))
               && !lattice.any([&](const Phrase& other) {
                      return other.begin <= at && at < other.end
                             && (other.is({Cue::High, Cue::Low, Cue::Top, Cue::Bottom, Cue::Most, Cue::Least,
                                           Cue::Sum, Cue::Average, Cue::Median, Cue::Periodic, Cue::Show,
                                           Cue::Change, Cue::Not})
                                 || (other.isCondition() && other.cost < 0.6));
                  });
    };
    const auto namesColumn = [&](int begin, int end) {
        return lattice.any([&](const Phrase& name) {
            return name.is(Kind::Column) && name.begin == begin && name.end == end;
        });
    };
    for (const Phrase& sign : Phrases(lattice.phrases)) {
        if (!sign.is({Cue::Minus, Cue::Plus, Cue::Times, Cue::DividedBy}))
            continue;
        int open = sign.begin;
        int close = sign.end;
        while (open > 0 && lattice.word(open) != u"(")
            --open;
        while (close < lattice.size() && lattice.word(close) != u")")
            ++close;
        int begin = open;
        while (begin > open - 3 && isName(begin - 1))
            --begin;
        if (begin == open || close == lattice.size() || !namesColumn(open + 1, sign.begin)
            || !namesColumn(sign.end, close))
            continue;
        lattice.add({.begin = begin, .end = open + 1, .cues = Cue::Skip, .cost = -0.6});
        lattice.add({.begin = close, .end = close + 1, .cues = Cue::Skip});
    }
}

/// "1 card, 2 cards and so on" asks for each number of cards.
void linkEnumeration(Lattice& lattice, int begin)
{
    const std::optional<int> first = wholeNumberAt(lattice, begin);
    if (first != 0 && first != 1)
        return;
    const int width = lattice.word(begin + 1) == u"," ? 1 : 2;
    int end = begin + width;
    for (int next = *first + 1; lattice.word(end) == u"," && wholeNumberAt(lattice, end + 1) == next; ++next)
        end += 1 + width;
    const int listEnd = end;
    while (lattice.isAnyOf(end, {u",", u"etc", u"and", u"so", u"on", u".", u"…", u"?"}))
        ++end;
    const bool goesOn = end > listEnd + 1 || lattice.isAnyOf(listEnd, {u"etc", u"…"});
    const bool closes = end == lattice.size() || lattice.any([&](const Phrase& rest) {
        return rest.begin == end && rest.is(Cue::Confirmed);
    });
    if (listEnd == begin + width || !goesOn || !closes)
        return;
    const bool namesGroup =
        width == 2 && !lattice.any([](const Phrase& word) { return word.is(Cue::Distribution); });
    if (namesGroup)
        lattice.add({.begin = begin, .end = begin + 1, .cues = Cue::Each, .cost = -0.3});
    // "How many have quantity 0, 1, 2 and so on" names its group first.
    for (const Phrase& name : width == 1 ? Phrases(lattice.phrases) : Phrases()) {
        if (name.end == begin && name.is(Kind::Column)
            && lattice.isAnyOf(name.begin - 1, {u"have", u"had", u"with"}))
            lattice.add({.begin = name.begin - 1, .end = name.begin, .cues = Cue::Each, .cost = -0.3});
    }
    lattice.add({.begin = namesGroup ? begin + 2 : begin, .end = end, .cues = Cue::Stop, .cost = -0.3});
}

/// "The distribution of scores: how many people gave each one" only says what a distribution is.
void linkGlossedDistribution(Lattice& lattice)
{
    const int last = lattice.size() - (lattice.isAnyOf(lattice.size() - 1, {u"?", u"."}) ? 2 : 1);
    for (int at = 3; at < last; ++at) {
        if (!lattice.isAnyOf(at, {u"-", u"–", u"—", u":", u"?", u","})
            || lattice.words(at + 1, at + 3) != u"how many"
            || !lattice.any([at](const Phrase& cue) { return cue.is(Cue::Distribution) && cue.end < at; }))
            continue;
        const QString rest = lattice.words(at, last + 1);
        const bool namesMore = lattice.any([&](const Phrase& name) {
            return name.begin > at + 3 && name.namesData() && name.cost < 0.6
                   && !lattice.any(
                       [&](const Phrase& named) { return named.end <= at && named.term == name.term; });
        });
        const bool enumerates = rest.contains(u" each") || rest.endsWith(u"so on")
                                || (wholeNumberAt(lattice, last) && rest.count(',') > 1);
        if (enumerates && !namesMore
            && lattice.any([at](const Phrase& rows) { return rows.begin == at + 3 && rows.is(Kind::Rows); }))
            lattice.add({.begin = at, .end = lattice.size(), .cues = Cue::Stop, .cost = 0.3});
    }
}

} // namespace

void linkExplanations(Lattice& lattice)
{
    linkDefinedNames(lattice);
    linkGlossedDistribution(lattice);
    for (int at = 0; at < lattice.size(); ++at)
        linkEnumeration(lattice, at);
}

} // namespace querent::planner
