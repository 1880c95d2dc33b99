#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>

namespace querent::planner {
namespace {

constexpr double respellingCost = 0.3;
constexpr double unknownWordCost = 20;
constexpr std::size_t mostMeaningsOfRun = 16;

QStringList monthNames()
{
    QStringList names;
    for (int month = 1; month <= 12; ++month)
        names << QLocale::c().monthName(month).toLower();
    return names;
}

/// The one known word nearest to a word that is not English; names of the source come first.
QString respelling(const Lexicon& lexicon, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const int most = word.size() == 4 ? 1 : allowedTypos(word.size());
    if (most == 0 || vocabulary.words.contains(singular(word)) || vocabulary.words.contains(word)
        || lexicon.names.knows(word) || lexicon.glossary.contains(singular(word)) || dictionary::knows(word)
        || std::ranges::any_of(word, [](QChar letter) { return letter.isDigit(); }))
        return {};
    QStringList names = lexicon.names.words() + lexicon.glossary.keys();
    for (const QString& name : lexicon.names.words())
        names << plural(name);
    for (int distance = 1; distance <= most; ++distance) {
        for (const QStringList& candidates : {names, vocabulary.words.values() + monthNames()}) {
            QStringList near;
            for (const QString& candidate : candidates) {
                if (candidate.size() > 3 && editDistance(word, candidate, distance) <= distance)
                    near << candidate;
            }
            near.sort();
            if (!near.isEmpty())
                return singular(near.first()) == singular(near.last())
                           ? (word.endsWith('s') ? near.last() : near.first())
                           : QString();
        }
    }
    return {};
}

void respell(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        Token& token = lattice.tokens[at];
        if (token.type != Token::Type::Word)
            continue;
        const QString better = respelling(lexicon, token.word);
        // A capital in mid-sentence marks a proper name, which is no misspelled cue.
        const bool properName = token.capitalised() && !lattice.startsSentence(at);
        if (!better.isEmpty()
            && (!properName || lexicon.names.knows(better) || monthNames().contains(better))) {
            token.word = better;
            token.respelled = true;
        }
    }
}

/// "Drop-off" and "page views" are one word where a name has them so.
void joinCompounds(const Lexicon& lexicon, Lattice& lattice)
{
    for (int at = 0; at + 1 < lattice.size(); ++at) {
        Token& first = lattice.tokens[at];
        const Token& second = lattice.tokens[at + 1];
        const bool words =
            first.type == Token::Type::Word && second.type == Token::Type::Word && first.word.size() > 2;
        if (words && lexicon.names.words().contains(singular(first.word + second.word))
            && !(lexicon.names.knows(first.word) && lexicon.names.knows(second.word))) {
            first = {.raw = lattice.typed(at, at + 2),
                     .word = first.word + second.word,
                     .start = first.start,
                     .end = second.end};
            lattice.tokens.erase(lattice.tokens.begin() + at + 1);
        }
    }
}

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

/// Passing over a word is cheap only when it names nothing in the data.
void pricePassingOver(Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::vector<double> worth(lattice.size());
    std::vector<bool> exact(lattice.size());
    for (const Phrase& phrase : lattice.phrases) {
        if (!phrase.isTerm() || phrase.is(Kind::Constant) || phrase.is(Kind::TimePart) || phrase.cost > 0.7)
            continue;
        for (int at = phrase.begin; at < phrase.end; ++at) {
            // "IT" in capitals is a name, whatever "it" is.
            const bool capitals = lattice.tokens[at].raw.size() > 1 && lattice.tokens[at].raw.isUpper()
                                  && !lattice.text.isUpper();
            if (capitals || !vocabulary.isSmallWord(lattice.word(at)))
                worth[at] = std::max(worth[at], phrase.is(Kind::Rows) && phrase.cost < 0.5 ? 0.85 : 0.6);
            exact[at] = exact[at]
                        || (phrase.is(Kind::Column) && phrase.cost < 0.15 && phrase.end == phrase.begin + 1);
        }
    }
    for (Phrase& phrase : lattice.phrases) {
        Cues structural = phrase.cues;
        structural.remove(
            {Cue::It, Cue::In, Cue::Skip, Cue::Verb, Cue::Made, Cue::Pays, Cue::Show, Cue::Have, Cue::Is});
        const bool command = phrase.is(Cue::Show) && lattice.startsSentence(phrase.begin);
        if (!phrase.term && structural.empty() && !command)
            phrase.cost += *std::max_element(worth.begin() + phrase.begin, worth.begin() + phrase.end);
        // "The names of" is passed over only before a column, whose values are the names.
        const int owner = phrase.end + (lattice.word(phrase.end) == u"the" ? 1 : 0);
        if (phrase.is(Cue::Skip) && singular(lattice.word(phrase.begin)) == u"name"
            && std::ranges::any_of(lattice.phrases, [&](const Phrase& rows) {
                   return rows.begin == owner && rows.is(Kind::Rows) && rows.cost < 0.3;
               }))
            phrase.cost += 0.8;
        // Beside a column called amount, "amount of" is not "number of".
        const int noun = phrase.end - 2;
        if (phrase.is(Cue::Count) && noun >= phrase.begin && exact[noun] && lattice.word(noun) != u"number"
            && lattice.word(noun) != u"count")
            phrase.cost += 0.6;
    }
}

/// "At least" holds no "least", and "history" beside books of that genre is no trend.
void priceOverlaps(Lattice& lattice)
{
    const Cues fixed{Cue::AtLeast, Cue::AtMost, Cue::Sum,   Cue::GrowthRate, Cue::Moving,
                     Cue::Common,  Cue::Rare,   Cue::Trend, Cue::InsteadOf};
    const Cues optional{Cue::Trend,        Cue::Relation, Cue::Change,  Cue::Fall,     Cue::Band,
                        Cue::Running,      Cue::Rank,     Cue::Missing, Cue::Multiple, Cue::Difference,
                        Cue::Distribution, Cue::Average,  Cue::Top};
    const Phrases all = lattice.phrases;
    for (Phrase& cue : lattice.phrases) {
        // After "name contains", quoted words are text to look for, even if they are some value too.
        const bool searched =
            cue.is(Kind::OneOf) && std::ranges::any_of(all, [&](const Phrase& verb) {
                return verb.end == cue.begin && verb.is({Cue::Contains, Cue::StartsWith, Cue::EndsWith})
                       && std::ranges::any_of(all, [&](const Phrase& name) {
                              return name.end == verb.begin && name.is(Kind::Column) && name.cost < 0.35;
                          });
            });
        cue.cost += searched ? 1.5 : 0;
        const auto outweighs = [&](const Phrase& other) {
            if (cue.term || other.begin > cue.begin || other.end < cue.end)
                return false;
            if (other.is(Kind::Column))
                return cue.is(Cue::Rank) && other.cost < 0.15 && !lattice.startsSentence(cue.begin);
            if (other.is(Kind::OneOf))
                return cue.is(optional) && other.cost < 0.7 && tableOf(*other.term) >= 0
                       && !cue.is(Cue::Average);
            return other.is(fixed) && other.end - other.begin > cue.end - cue.begin && !cue.is(Cue::Sum);
        };
        cue.cost += std::ranges::any_of(all, outweighs) ? 1.3 : 0;
    }
}

/// A verb ties two things together only where a verb can stand. In "total spend" the word is a figure.
void dropMisplacedVerbs(Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::erase_if(lattice.phrases, [&](const Phrase& verb) {
        const QString word = lattice.word(verb.begin);
        const QString before = lattice.word(verb.begin - 1);
        if ((verb.cues != Cue::Verb && !verb.is(Cue::Pays)) || word.endsWith(u"ed") || word.endsWith(u"ing")
            || !vocabulary.concepts.contains(singular(word)))
            return false;
        const bool marksNoun = std::ranges::any_of(vocabulary.cues.value(before), [](Cue cue) {
            return cue == Cue::Of || cue == Cue::By || cue == Cue::Each || cue == Cue::Per || cue == Cue::Sum
                   || cue == Cue::Average || cue == Cue::High || cue == Cue::Low;
        });
        const bool figure = vocabulary.isA("flow", singular(word)) && word != u"sold";
        return lattice.startsSentence(verb.begin) || (marksNoun && word.size() > 2)
               || QStringList{"the", "our", "my", "their", "its"}.contains(before)
               || (figure
                   && (vocabulary.grains.contains(before)
                       || QStringList{"by", "per"}.contains(lattice.word(verb.end))));
    });
}

/// A remark that names nothing in the data, such as "I am planning next week's shifts.", is set aside openly.
void linkRemarks(Lattice& lattice)
{
    const auto isInert = [&](int begin, int end) {
        return std::ranges::none_of(lattice.phrases, [&](const Phrase& phrase) {
            const bool matters =
                phrase.isTerm() ? phrase.cost < 0.6 : phrase.is({Cue::Not, Cue::Never, Cue::Only});
            return matters && phrase.begin >= begin && phrase.end <= end;
        });
    };
    for (int begin = 0; begin < lattice.size(); ++begin) {
        const bool personal =
            QStringList{"i", "im", "we", "my", "our", "its", "quick"}.contains(lattice.word(begin));
        for (int end = begin + 2;
             end <= lattice.size() && lattice.startsSentence(begin) && !lattice.startsSentence(end - 1);
             ++end) {
            const QString last = lattice.word(end - 1);
            const bool remark =
                personal && QStringList{".", "!", ":", "-", "—", ","}.contains(last) && end - begin > 3;
            const bool errand =
                end - begin <= 4 && QStringList{"needs", "wants", "asked", "asks", "asking"}.contains(last);
            if ((remark || errand) && end < lattice.size() && isInert(begin, end))
                lattice.add({.begin = begin,
                             .end = end,
                             .cues = Cue::Stop,
                             .cost = 3,
                             .note = Tr::tr("“%1” was set aside, as it names nothing in the data.")
                                         .arg(lattice.typed(begin, end))});
        }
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
        const bool crowded = earlier && earlier->begin == phrase.begin && earlier->end == phrase.end;
        if (!crowded || !phrase.term || phrase.cost <= earlier->cost + 0.05)
            kept.push_back(std::move(phrase));
    }
    lattice.phrases = std::move(kept);
}

} // namespace

Lattice linkWords(const Lexicon& lexicon, const QString& text, QDate today)
{
    Lattice lattice{.text = text, .tokens = tokenise(text), .today = today};
    joinCompounds(lexicon, lattice);
    respell(lexicon, lattice);
    collectRuns(lattice);
    linkCues(lexicon, lattice);
    linkNumbers(lattice);
    linkDates(lexicon, lattice);
    linkNames(lexicon, lattice);
    for (Phrase& phrase : lattice.phrases) {
        for (int at = phrase.begin; at < phrase.end; ++at)
            phrase.cost += lattice.tokens[at].respelled ? respellingCost : 0;
    }
    return lattice;
}

std::vector<ValueMatch> linkStoredValues(const Lexicon& lexicon, Lattice& lattice)
{
    std::vector<ValueMatch> matches = linkValues(lexicon, lattice);
    dropMisplacedVerbs(lattice);
    pricePassingOver(lattice);
    priceOverlaps(lattice);
    linkRemarks(lattice);
    for (int at = 0; at < lattice.size(); ++at) {
        const Token& token = lattice.tokens[at];
        const bool punctuation =
            token.type == Token::Type::Symbol && QStringView(u"'\"’”“‘`…$€£").contains(token.word);
        lattice.add({.begin = at,
                     .end = at + 1,
                     .cues = punctuation ? Cue::Skip : Cue::Unknown,
                     .cost = punctuation ? 0.1 : unknownWordCost});
    }
    keepLikeliest(lattice);
    return matches;
}

} // namespace querent::planner
