#include "engine/planner/link/rewordings.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/thesaurus.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr std::size_t mostRewordings = 5;
constexpr std::size_t mostUnknownWords = 3;
constexpr double nextSynonymCost = 0.03;
constexpr double shortFormCost = 0.3;
/// For leaving a word to be guessed by where it stands.
constexpr double unreplacedCost = 0.5;

using Replacements = std::vector<Replacement>;

/// Two letters are a code only in a column of a few values.
bool isStored(const Schema& schema, const QString& words)
{
    constexpr int fewValues = 8;
    return std::ranges::any_of(schema.catalog().values.find(words), [&](const ValueMatch& match) {
        const Profile& profile = schema.column(match.column).profile;
        return words.size() > 2 ? !profile.values.empty() : profile.distinct <= fewValues;
    });
}

/// The synonym as it must be typed, if the source has it.
std::optional<QString> asSourceHasIt(const Lexicon& lexicon, const QString& synonym, bool several)
{
    const QStringList words = synonym.split(' ');
    if (isStored(lexicon.schema, synonym))
        return synonym.size() > 2 ? synonym : '"' + synonym + '"';
    if (words.first() == u"not" && words.size() == 2)
        return lexicon.names.knows(words[1]) ? std::optional("non " + words[1]) : std::nullopt;
    const auto isNamed = [&](const QString& word) {
        return lexicon.names.knows(word) || (words.size() > 1 && Vocabulary::instance().isSmallWord(word));
    };
    if (!std::ranges::all_of(words, isNamed) && !lexicon.names.knows(words.join(QString())))
        return std::nullopt;
    return several && dictionary::isMostlyNoun(words.last()) ? plural(singular(synonym)) : synonym;
}

void addSynonyms(const Lexicon& lexicon, const Lattice& lattice, Replacements& found)
{
    for (const auto& [begin, end, synonyms] : mentionsOf(lattice, Thesaurus::instance().synonyms)) {
        const QString typed = lattice.words(begin, end);
        const QString last = lattice.word(end - 1);
        // The heading for an "average daily rate" says nothing of how to sum it up.
        if (lattice.word(begin) == u"average")
            continue;
        double cost = end - begin > 1 ? 0 : nextSynonymCost;
        for (const QString& synonym : synonyms) {
            const std::optional<QString> words =
                singular(synonym) == singular(typed)
                    ? std::nullopt
                    : asSourceHasIt(lexicon, synonym, singular(last) != last);
            const auto isSame = [&, at = begin](const Replacement& other) {
                return other.begin == at && other.words == words;
            };
            if (words && std::ranges::none_of(found, isSame))
                found.push_back(
                    {begin, end, *words, Guess::Synonym, std::exchange(cost, cost + nextSynonymCost)});
        }
    }
}

void addWordings(const Lattice& lattice, Replacements& found)
{
    for (const auto& [begin, end, wordings] : mentionsOf(lattice, Thesaurus::instance().wordings)) {
        // In "who coached them", "did not turn up" and "were sent out", the verb is what is asked about.
        const bool stated = lattice.isAnyOf(begin - 1, {u"was", u"were", u"is", u"are", u"been", u"got"})
                                ? lattice.word(end) != u"by"
                                : lattice.isAnyOf(end, {u"", u"?", u"."})
                                      && lattice.words(0, 2) == u"how many"
                                      && !lattice.text.contains(u" we ");
        const bool asked = Vocabulary::instance().cues.value(wordings.first()).contains(Cue::Verb)
                           && (stated || lattice.any([at = begin](const Phrase& cue) {
                                  return cue.end == at && cue.is({Cue::Who, Cue::Not, Cue::Never});
                              }));
        if (!asked)
            found.push_back({begin, end, wordings.first(), Guess::Wording, 0.1});
    }
}

/// The "est" of "est hours" is a word of the dictionary too, and so is no short form at first sight.
void addShortForms(const Lexicon& lexicon, const Lattice& lattice, int at, Replacements& found)
{
    const QString word = singular(lattice.word(at));
    for (const QString& brief : lexicon.names.words()) {
        if (brief.size() >= 3 && word.size() > brief.size() + 2 && word.startsWith(brief)
            && !dictionary::isCommon(brief))
            found.push_back({at, at + 1, brief, Guess::Synonym, shortFormCost});
    }
}

bool overlaps(const Replacement& replacement, int begin, int end)
{
    return replacement.begin < end && replacement.end > begin;
}

/// Each rewording so far, with each replacement for one more word, and with none.
std::vector<Rewording> extended(const std::vector<Rewording>& rewordings, const Replacements& replacements,
                                int at)
{
    std::vector<Rewording> longer;
    for (const Rewording& rewording : rewordings) {
        const int free = rewording.empty() ? 0 : rewording.back().end;
        if (free > at) {
            longer.push_back(rewording);
            continue;
        }
        for (const Replacement& replacement : replacements) {
            if (overlaps(replacement, at, at + 1) && replacement.begin >= free)
                longer.push_back(rewording + Rewording{replacement});
        }
        longer.push_back(rewording + Rewording{{at, at + 1, {}, Guess::None, unreplacedCost}});
    }
    return longer;
}

/// Words that are a name or a value as they stand need no others, and nor do those of grammar.
bool isSettled(const Lattice& lattice, const Path& path, const Replacement& replacement)
{
    return std::ranges::all_of(path.phrases, [&](const Phrase* phrase) {
        return !overlaps(replacement, phrase->begin, phrase->end) || (phrase->term && phrase->cost < 0.3)
               || (replacement.end - replacement.begin == 1
                   && Vocabulary::instance().isSmallWord(lattice.word(replacement.begin)));
    });
}

/// A synonym is one step from what was typed already, so it must fit closely.
bool isTooLoose(const Schema& schema, const Phrase& meaning, const QString& typed)
{
    const bool ofPerson = dictionary::namesPeople(singular(typed));
    if (meaning.is(Kind::Rows))
        return meaning.cost > 0.55 || !dictionary::isMostlyNoun(typed.toLower().section(' ', -1))
               || (ofPerson && schema.holdsEvents(tableOf(*meaning.term)));
    // A "scorer" is no number of goals.
    if ((ofPerson || typed.endsWith(u"er")) && singular(typed) == typed && schema.isMeasure(*meaning.term))
        return true;
    return meaning.cost > (meaning.isCondition() ? 0.6 : 0.9);
}

void noteReplacement(const Schema& schema, Lattice& reworded, const Replacement& replacement,
                     const QString& typed, qsizetype start)
{
    const auto isNew = [&](const Phrase& phrase) {
        return reworded.tokens[phrase.begin].start < start + replacement.words.size()
               && reworded.tokens[phrase.end - 1].end > start;
    };
    std::erase_if(reworded.phrases, [&](const Phrase& phrase) {
        return replacement.guess == Guess::Synonym && isNew(phrase) && !phrase.is({Cue::Unknown, Cue::Not})
               && (!phrase.namesData() || isTooLoose(schema, phrase, typed));
    });
    for (Phrase& phrase : reworded.phrases) {
        if (!isNew(phrase) || phrase.is(Cue::Unknown))
            continue;
        phrase.guess = replacement.guess;
        if (phrase.namesData())
            phrase.note = Tr::tr("“%1” was read as %2.").arg(typed, describeExactly(schema, *phrase.term));
        else if (replacement.guess == Guess::Wording)
            phrase.note = Tr::tr("“%1” was read as “%2”.").arg(typed, replacement.words);
    }
}

} // namespace

double costOf(const Rewording& rewording)
{
    double cost = 0;
    for (const Replacement& replacement : rewording)
        cost += replacement.cost;
    return cost;
}

std::vector<Rewording> rewordingsOf(const Lexicon& lexicon, const Lattice& lattice, const Path& path)
{
    const std::vector<int> unknown = path.unknownWords();
    if (unknown.size() > mostUnknownWords)
        return {};
    Replacements replacements;
    addSynonyms(lexicon, lattice, replacements);
    std::vector<Rewording> rewordings;
    if (unknown.empty()) {
        for (const Replacement& replacement : replacements) {
            if (!isSettled(lattice, path, replacement))
                rewordings.push_back({replacement});
        }
    } else {
        rewordings.emplace_back();
        addWordings(lattice, replacements);
        for (const int at : unknown) {
            addShortForms(lexicon, lattice, at, replacements);
            rewordings = extended(rewordings, replacements, at);
        }
    }
    std::ranges::stable_sort(rewordings, {}, costOf);
    rewordings.resize(std::min(rewordings.size(), mostRewordings));
    return rewordings;
}

Lattice linkReworded(const Lexicon& lexicon, const Lattice& lattice, const Rewording& rewording)
{
    QString text;
    qsizetype copied = 0;
    std::vector<std::pair<const Replacement*, qsizetype>> starts;
    for (const Replacement& replacement : rewording) {
        if (replacement.guess == Guess::None)
            continue;
        text += lattice.text.mid(copied, lattice.tokens[replacement.begin].start - copied);
        starts.emplace_back(&replacement, text.size());
        text += replacement.words;
        copied = lattice.tokens[replacement.end - 1].end;
    }
    if (starts.empty())
        return lattice;
    Lattice reworded = linkWords(lexicon, text + lattice.text.mid(copied), lattice.today);
    linkStoredValues(lexicon, reworded);
    for (const auto& [replacement, start] : starts)
        noteReplacement(lexicon.schema, reworded, *replacement,
                        lattice.typed(replacement->begin, replacement->end), start);
    return reworded;
}

} // namespace querent::planner
