#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/link/name_fit.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr std::size_t mostTablesContracted = 12;
constexpr int mostWordsContracted = 4;
constexpr double contractionCost = 0.25;
constexpr double initialCost = 0.12;
/// For a letter before the rest that no word accounts for, as in "wfood".
constexpr double spareLetterCost = 0.25;
constexpr qsizetype tellingLetters = 3;

/// A typed word that may have given some letters to a name.
struct Donor {
    int at = 0;
    QString word;
    QString stem;
};

/// What it costs to take the letters for the word, if they can be.
std::optional<double> pieceCost(const QString& piece, const Donor& donor)
{
    if (piece == donor.word || piece == singular(donor.word))
        return 0;
    if (piece.size() == 1)
        return initialCost;
    if (donor.word.startsWith(piece) || piece == donor.stem)
        return piece.size() < tellingLetters ? 0.08 : 0.03;
    const auto isMeant = [&](const QString& meaning) { return donor.word.startsWith(meaning); };
    if (shortens(piece, donor.word)
        || std::ranges::any_of(Vocabulary::instance().abbreviations.value(piece), isMeant))
        return 0.08;
    return std::nullopt;
}

struct Spelling {
    double cost = 0;
    qsizetype longestPiece = 0;
};

/// The cheapest way to spell the letters with a piece of each word, in any order.
std::optional<Spelling> spell(const QString& letters, const std::vector<Donor>& donors)
{
    if (donors.empty() || letters.isEmpty())
        return donors.empty() && (letters.isEmpty() || letters == u"s") ? std::optional(Spelling())
                                                                        : std::nullopt;
    std::optional<Spelling> best;
    for (std::size_t taken = 0; taken < donors.size(); ++taken) {
        if (donors[taken].word[0] != letters[0])
            continue;
        std::vector<Donor> others = donors;
        others.erase(others.begin() + std::ptrdiff_t(taken));
        for (qsizetype size = 1; size <= letters.size(); ++size) {
            const std::optional<double> cost = pieceCost(letters.left(size), donors[taken]);
            const std::optional<Spelling> rest = cost ? spell(letters.mid(size), others) : std::nullopt;
            if (rest && (!best || *cost + rest->cost < best->cost))
                best = {*cost + rest->cost + (taken > 0 ? 0.03 : 0), std::max(size, rest->longestPiece)};
        }
    }
    return best;
}

bool isSpelledOut(const Column& column)
{
    return std::ranges::all_of(splitName(column.name), [](const QString& word) {
        return word.size() >= tellingLetters && dictionary::knows(word);
    });
}

std::vector<Donor> donorsIn(const Schema& schema, const Lattice& lattice)
{
    std::vector<Donor> donors;
    for (int at = 0; at < lattice.size(); ++at) {
        const QString word = lattice.word(at);
        if (lattice.tokens[at].type == Token::Type::Word && word.size() > 1 && word[0].isLetter()
            && !Vocabulary::instance().isSmallWord(word) && schema.catalog().values.find(word).empty())
            donors.push_back({at, word, dictionary::stem(word)});
    }
    return donors;
}

class ContractionLinker {
public:
    ContractionLinker(const Schema& schema, Lattice& lattice) : m_schema(schema), m_lattice(lattice)
    {
        for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
            for (const ColumnId id : schema.columnsOf(table))
                m_names.emplace_back(id, foldText(schema.column(id).name));
        }
    }

    void link()
    {
        const std::vector<Donor> all = donorsIn(m_schema, m_lattice);
        for (std::size_t first = 0; first < all.size(); ++first) {
            std::vector<Donor> run;
            for (std::size_t next = first; next < all.size() && run.size() < mostWordsContracted; ++next) {
                const int gap = run.empty() ? 0 : all[next].at - run.back().at - 1;
                if (gap > 1 || (gap == 1 && !m_lattice.isAnyOf(all[next].at - 1, {u"of", u"per"})))
                    break;
                run.push_back(all[next]);
                linkRun(run);
            }
        }
        for (Phrase& phrase : m_found) {
            phrase.cost += contextCost(m_schema, m_lattice, phrase);
            addAssumedName(m_schema, m_lattice, phrase);
        }
    }

private:
    bool isUnlinked(const Donor& donor) const
    {
        return !m_lattice.any([&](const Phrase& other) {
            return other.begin <= donor.at && donor.at < other.end && other.cost < 0.7;
        });
    }

    /// A cue such as "average" is no part of a name on the strength of one letter.
    static bool holdsCue(const std::vector<Donor>& run, const QString& letters)
    {
        return std::ranges::any_of(run, [&](const Donor& donor) {
            const QList<Cue> cues = Vocabulary::instance().cues.value(donor.word);
            return !cues.isEmpty() && !cues.contains(Cue::Verb) && !cues.contains(Cue::Rate)
                   && !letters.contains(donor.word.left(tellingLetters));
        });
    }

    void linkRun(const std::vector<Donor>& run)
    {
        const bool needsMeaning =
            std::ranges::any_of(run, [&](const Donor& each) { return isUnlinked(each); });
        for (const auto& [id, letters] : m_names) {
            const std::optional<Spelling> whole = run.size() > 1 ? spell(letters, run) : std::nullopt;
            const std::optional<Spelling> spelling =
                whole || !needsMeaning ? whole : spell(letters.mid(1), run);
            const bool onlyInitials = whole && letters.size() == std::ssize(run) && needsMeaning;
            if (!spelling || (spelling->longestPiece < tellingLetters && !onlyInitials)
                || holdsCue(run, letters) || isSpelledOut(m_schema.column(id)))
                continue;
            m_found.push_back({.begin = run.front().at,
                               .end = run.back().at + 1,
                               .term = columnTerm(id),
                               .cost = contractionCost + spelling->cost + (whole ? 0 : spareLetterCost),
                               .guess = onlyInitials ? Guess::Unsure : Guess::None});
        }
    }

    const Schema& m_schema;
    Lattice& m_lattice;
    std::vector<std::pair<ColumnId, QString>> m_names;
    Phrases m_found;
};

} // namespace

void linkContractions(const Schema& schema, Lattice& lattice)
{
    if (schema.sourceTables().size() <= mostTablesContracted)
        ContractionLinker(schema, lattice).link();
}

} // namespace querent::planner
