#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/link/value_phrases.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>

#include <unicode/uloc.h>

namespace querent::planner {
namespace {

constexpr int longestValue = 14;
constexpr int longestLooseValue = 5;

/// Each country's two- and three-letter codes, by its name in English.
const QHash<QString, QStringList>& countryCodes()
{
    static const QHash<QString, QStringList> codes = [] {
        QHash<QString, QStringList> all;
        for (int territory = 1; territory <= QLocale::LastTerritory; ++territory) {
            const QString code = QLocale::territoryToCode(QLocale::Territory(territory));
            all[QLocale::territoryToString(QLocale::Territory(territory)).toLower()] = {
                code, uloc_getISO3Country(qPrintable('_' + code))};
        }
        return all;
    }();
    return codes;
}

class ValueLinker {
public:
    ValueLinker(const Schema& schema, Lattice& lattice)
        : m_schema(schema), m_index(schema.catalog().values), m_lattice(lattice), m_values(schema, lattice)
    {
    }

    std::vector<ValueMatch> link()
    {
        forEachSpan(longestValue, [&](int begin, int end) { linkAsTyped(begin, end); });
        linkOtherSpellings();
        linkPlaceCodes();
        linkInitials();
        // An exact match wins: only words that still mean nothing are matched loosely.
        std::vector<std::pair<int, int>> open;
        forEachSpan(longestLooseValue, [&](int begin, int end) {
            if (needsMeaning(begin, end))
                open.emplace_back(begin, end);
        });
        linkUnindexed(open);
        for (const auto& [begin, end] : open)
            linkLoosely(begin, end);
        return m_values.matches();
    }

private:
    const Token& token(int at) const { return m_lattice.tokens[at]; }
    bool quoted(int at) const { return token(at).type == Token::Type::Quoted; }

    template <typename Visit>
    void forEachSpan(int longest, const Visit& visit) const
    {
        for (int begin = 0; begin < m_lattice.size(); ++begin) {
            if (token(begin).type == Token::Type::Symbol || token(begin).type == Token::Type::Name)
                continue;
            for (int end = begin + 1; end <= std::min(m_lattice.size(), begin + longest); ++end) {
                if (end > begin + 1 && (quoted(begin) || quoted(end - 1)))
                    break;
                visit(begin, end);
            }
        }
    }

    void linkAsTyped(int begin, int end)
    {
        std::vector<ValueMatch> matches = m_index.find(m_lattice.typed(begin, end));
        // Punctuation at the end belongs to the value only if it is stored so.
        if (token(end - 1).type == Token::Type::Symbol || token(end - 1).word == u"'s")
            std::erase_if(matches,
                          [](const ValueMatch& match) { return match.kind != ValueMatch::Kind::Exact; });
        m_values.add(begin, end, matches, 0);
        if (!matches.empty() || token(end - 1).type != Token::Type::Word || m_values.understood(end - 1))
            return;
        const QString last = m_lattice.word(end - 1);
        if (singular(last) != last)
            m_values.add(begin, end,
                         m_index.find(m_lattice.words(begin, end).chopped(last.size()) + singular(last)),
                         0.2);
        if (end == begin + 1 && !m_values.matched(begin)) {
            for (const QString& other : dictionary::derivations(last))
                m_values.add(begin, end, fewValued(m_index.find(other)), 0.35);
        }
    }

    std::vector<ValueMatch> fewValued(std::vector<ValueMatch> matches) const
    {
        std::erase_if(matches, [&](const ValueMatch& match) {
            return m_schema.column(match.column).profile.distinct > 2 * manyValues;
        });
        return matches;
    }

    void linkOtherSpellings()
    {
        for (const auto& [begin, end, spellings] :
             mentionsOf(m_lattice, Vocabulary::instance().valueSpellings)) {
            const QString typed = m_lattice.words(begin, end);
            // "The US" is a country, and "show us" is not.
            const bool otherwiseMeant = Vocabulary::instance().cues.contains(typed)
                                            ? !m_lattice.isAnyOf(begin - 1, {u"the", u"are", u"is"})
                                            : m_values.understood(begin) && typed.size() <= 4;
            if (typed.size() == 1 || (otherwiseMeant && !m_values.marked(begin, end)))
                continue;
            for (const QString& spelling : spellings) {
                std::vector<ValueMatch> matches = fewValued(m_index.find(spelling));
                // "M" is medium among sizes, and male only among two or three other values.
                std::erase_if(matches, [&](const ValueMatch& match) {
                    const bool ofSizes = m_schema.words(match.column).contains("size");
                    return spelling.size() == 1
                           && (Vocabulary::instance().isA("sizing", typed)
                                   ? !ofSizes
                                   : ofSizes || m_schema.column(match.column).profile.distinct > 3);
                });
                m_values.add(begin, end, matches,
                             spelling == typed || Vocabulary::instance().cues.contains(typed) ? 0
                             : spelling.size() == 1                                           ? 0.3
                                                                                              : 0.15);
            }
        }
    }

    /// "Germany" in a column of country codes, "Texas" in one of state codes.
    void linkPlaceCodes()
    {
        const auto linkIn = [&](int begin, int end, const QStringList& codes,
                                const QStringList& columnWords) {
            for (const QString& code : codes) {
                std::vector<ValueMatch> matches = m_index.find(code);
                std::erase_if(matches, [&](const ValueMatch& match) {
                    return !(columnWords.contains("state") && m_schema.holdsStateCodes(match.column))
                           && std::ranges::none_of(m_schema.words(match.column), [&](const QString& word) {
                                  return columnWords.contains(word);
                              });
                });
                m_values.add(begin, end, matches, 0.15);
            }
        };
        for (const auto& [begin, end, codes] : mentionsOf(m_lattice, Vocabulary::instance().stateCodes)) {
            linkIn(begin, end, codes, {"state"});
        }
        for (const auto& [begin, end, codes] : mentionsOf(m_lattice, countryCodes())) {
            linkIn(begin, end, codes, {"country", "nationality", "iso", "territory", "market"});
        }
    }

    /// "R&D" for "Research & Development".
    void linkInitials()
    {
        forEachSpan(3, [&](int begin, int end) {
            const QString letters = foldText(m_lattice.typed(begin, end));
            const bool joined = end == begin + 3 && m_lattice.word(begin + 1) == u"&" && letters.size() == 2;
            const bool lone = end == begin + 1 && letters.size() >= 2 && letters.size() <= 4
                              && !m_values.understood(begin) && !m_values.matched(begin)
                              && (token(begin).raw.isUpper() || letters.size() == 2);
            if (!joined && !lone)
                return;
            std::vector<ValueMatch> matches = m_index.findStarting(letters.left(1), 200);
            std::erase_if(matches, [&](const ValueMatch& match) {
                QString initials;
                for (const QString& word : splitName(match.value))
                    initials += word == u"and" || word == u"of" ? QString() : word.left(1);
                return initials != letters
                       || (joined && !match.value.contains('&') && !match.value.contains(" and "))
                       || m_schema.column(match.column).profile.values.empty();
            });
            m_values.add(begin, end, matches, 0.45);
        });
    }

    bool needsMeaning(int begin, int end) const
    {
        const Vocabulary& vocabulary = Vocabulary::instance();
        const bool endsInCue = end > begin + 1 && vocabulary.cues.contains(m_lattice.word(end - 1));
        if (endsInCue || vocabulary.isSmallWord(m_lattice.word(begin))
            || token(end - 1).type == Token::Type::Symbol)
            return false;
        for (int at = begin; at < end; ++at) {
            if (!m_values.matched(at) && !m_values.understood(at))
                return true;
        }
        return false;
    }

    /// A column of very many names is not indexed, and is searched in the source.
    void linkUnindexed(const std::vector<std::pair<int, int>>& spans)
    {
        QStringList typed;
        for (const auto& [begin, end] : spans)
            typed << m_lattice.typed(begin, end);
        const std::vector<std::vector<ValueMatch>> found = findUnindexed(m_schema.catalog(), typed);
        for (std::size_t at = 0; at < found.size(); ++at)
            m_values.add(spans[at].first, spans[at].second, found[at], 0);
    }

    void linkLoosely(int begin, int end)
    {
        const bool english = std::ranges::all_of(m_lattice.tokensOf(begin, end), [](const Token& each) {
            return dictionary::knows(each.raw.toLower())
                   || Vocabulary::instance().words.contains(each.raw.toLower());
        });
        const bool likelyName =
            m_values.marked(begin, end)
            || (end == begin + 1 && token(begin).raw.size() >= 6 && m_values.stored(begin));
        if (english && !likelyName)
            return;
        const QString typed = m_lattice.typed(begin, end);
        m_values.add(begin, end, m_index.findNear(typed), 0.5);
        constexpr std::size_t mostWholes = 5;
        if (typed.size() <= 3)
            return;
        if (const std::vector<ValueMatch> wholes = m_index.findContaining(typed, mostWholes + 1);
            wholes.size() <= mostWholes)
            m_values.add(begin, end, wholes, 0.85);
    }

    const Schema& m_schema;
    const ValueIndex& m_index;
    Lattice& m_lattice;
    ValuePhrases m_values;
};

} // namespace

std::vector<ValueMatch> linkValues(const Lexicon& lexicon, Lattice& lattice)
{
    return ValueLinker(lexicon.schema, lattice).link();
}

} // namespace querent::planner
