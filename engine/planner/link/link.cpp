#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr double respellingCost = 0.3;
constexpr double unknownWordCost = 20;
constexpr std::size_t mostMeaningsOfRun = 16;

void collectRuns(Lattice& lattice)
{
    for (int begin = 0; begin < lattice.size(); ++begin) {
        QString before;
        for (int at = begin; at < std::min(lattice.size(), begin + Vocabulary::longestPhrase); ++at) {
            const Token& token = lattice.tokens[at];
            if (token.type == Token::Type::Quoted || token.type == Token::Type::Name)
                break;
            lattice.runs.push_back({begin, at + 1, before + token.word, before + singular(token.word)});
            before += token.word + ' ';
        }
    }
}

/// Every token gets a phrase of last resort, so that a path always exists and shows what was not understood.
void linkUnknowns(Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        const Token& token = lattice.tokens[at];
        if (token.type == Token::Type::Symbol && QStringView(u"'\"’”“‘`…$€£").contains(token.word))
            lattice.add({.begin = at, .end = at + 1, .cues = Cue::Skip});
        else
            lattice.add({.begin = at, .end = at + 1, .cues = Cue::Unknown, .cost = unknownWordCost});
    }
}

void keepLikeliest(Lattice& lattice)
{
    std::ranges::stable_sort(lattice.phrases, {}, [](const Phrase& phrase) {
        return std::tuple(phrase.begin, phrase.end, phrase.cost);
    });
    Phrases kept;
    for (Phrase& phrase : lattice.phrases) {
        const Phrase* earlier =
            kept.size() < mostMeaningsOfRun ? nullptr : &kept[kept.size() - mostMeaningsOfRun];
        const bool crowded = earlier && earlier->spansSame(phrase) && phrase.term;
        if (!crowded || phrase.cost <= earlier->cost + 0.05)
            kept.push_back(std::move(phrase));
    }
    lattice.phrases = std::move(kept);
}

} // namespace

Lattice linkWords(const Lexicon& lexicon, const QString& text, QDate today)
{
    Lattice lattice{.text = text, .tokens = tokenise(text), .today = today};
    mendSpelling(lexicon, lattice);
    collectRuns(lattice);
    linkCues(lexicon, lattice);
    linkIdioms(lattice);
    linkNumbers(lattice);
    linkBandWidths(lattice);
    linkDates(lexicon, lattice);
    linkNames(lexicon, lattice);
    linkConcepts(lexicon, lattice);
    linkFragments(lexicon.schema, lattice);
    linkContractions(lexicon.schema, lattice);
    linkLegends(lexicon.schema, lattice);
    linkRowWords(lexicon.schema, lattice);
    linkImplied(lexicon, lattice);
    linkGlossary(lexicon, lattice);
    linkEvents(lexicon, lattice);
    linkParties(lexicon, lattice);
    linkTypical(lattice);
    linkPeriodIdioms(lexicon.schema, lattice);
    linkHours(lexicon.schema, lattice);
    linkSpans(lexicon.schema, lattice);
    weighFileName(lexicon.schema, lattice);
    weighNames(lexicon.schema, lattice);
    weighAmounts(lexicon.schema, lattice);
    for (Phrase& phrase : lattice.phrases) {
        for (int at = phrase.begin; at < phrase.end; ++at)
            phrase.cost += lattice.tokens[at].respelled ? respellingCost : 0;
    }
    return lattice;
}

std::vector<ValueMatch> linkStoredValues(const Lexicon& lexicon, Lattice& lattice)
{
    std::vector<ValueMatch> matches = linkValues(lexicon, lattice);
    linkUnknownNouns(lexicon.schema, lattice);
    linkValueWords(lexicon, lattice);
    linkOutcomes(lexicon, lattice);
    linkEllipses(lexicon, lattice);
    weighRivals(lexicon, lattice);
    linkOtherSide(lattice);
    weighCues(lexicon.schema, lattice);
    linkExplanations(lattice);
    linkLayout(lattice);
    linkInclusions(lexicon.schema, lattice);
    linkUnsupported(lexicon.schema, lattice);
    linkRemarks(lattice);
    linkUnknowns(lattice);
    keepLikeliest(lattice);
    return matches;
}

} // namespace querent::planner
