#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>

#include <unicode/uloc.h>

#include <map>

namespace querent::planner {
namespace {

constexpr int longestValue = 14;
constexpr std::int64_t manyValues = 150;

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
    ValueLinker(const Lexicon& lexicon, Lattice& lattice)
        : m_schema(lexicon.schema), m_index(m_schema.catalog().values), m_lattice(lattice),
          m_understood(lattice.size()), m_matched(lattice.size()), m_likelyName(lattice.size())
    {
        for (const Phrase& phrase : lattice.phrases) {
            for (int at = phrase.begin; at < phrase.end; ++at) {
                if (phrase.cost < 0.75 && !phrase.isCondition()
                    && lattice.tokens[at].type != Token::Type::Quoted && !lattice.tokens[at].respelled)
                    m_understood[at] = true;
            }
        }
    }

    std::vector<ValueMatch> link()
    {
        forEachSpan(longestValue, [&](int begin, int end) { linkAsTyped(begin, end); });
        linkOtherSpellings();
        linkPlaceCodes();

        linkInitials();
        const std::vector<bool> matched = m_matched;
        forEachSpan(5, [&](int begin, int end) {
            const auto open = [&](int at) { return !matched[at] && !m_understood[at]; };
            const bool edgesFit = !Vocabulary::instance().isSmallWord(m_lattice.word(begin))
                                  && token(end - 1).type != Token::Type::Symbol;
            for (int at = begin; at < end && edgesFit; ++at) {
                if (open(at)
                    && (end == begin + 1 || !Vocabulary::instance().cues.contains(m_lattice.word(end - 1))))
                    return linkLoosely(begin, end);
            }
        });
        return m_matches;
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

    /// Whether the words look like a name: quoted, or with a capital that no sentence needs.
    bool marked(int begin, int end) const
    {
        for (int at = begin; at < end; ++at) {
            const bool capital =
                token(at).capitalised() && token(at).raw != u"I"
                && (!m_lattice.startsSentence(at) || (token(at).raw.size() > 1 && token(at).raw.isUpper()));
            if (quoted(at) || capital)
                return true;
        }
        return false;
    }

    double spanCost(int begin, int end, const Column& column) const
    {
        if (marked(begin, end))
            return column.profile.distinct > manyValues && !quoted(begin) ? 0.3 : 0.05;
        const bool otherwiseMeant =
            std::all_of(m_understood.begin() + begin, m_understood.begin() + end, std::identity());
        const bool many = column.profile.distinct > manyValues;
        const bool onlyCues = std::all_of(
            m_lattice.tokens.begin() + begin, m_lattice.tokens.begin() + end, [](const Token& each) {
                return Vocabulary::instance().cues.contains(each.word)
                       && !Vocabulary::instance().cues[each.word].contains(Cue::Verb);
            });
        if (onlyCues)
            return many || m_lattice.words(begin, end) == u"no"
                       ? 2.5
                       : 0.65 + (m_lattice.word(begin) == u"a" ? 0.3 : 0);
        if (otherwiseMeant)
            return many ? 1.6 : 0.55;
        return many ? (end == begin + 1 ? 0.8 : 0.5) : 0.15;
    }

    void add(int begin, int end, const std::vector<ValueMatch>& matches, double extraCost)
    {
        // Spellings of one value that differ only in case or punctuation are asked for together.
        std::map<std::pair<ColumnId, QString>, std::vector<ValueMatch>> spellings;
        for (const ValueMatch& match : matches)
            spellings[{match.column, foldText(match.value)}].push_back(match);
        for (auto& [key, group] : spellings) {
            const ValueMatch::Kind best = std::ranges::min(group, {}, &ValueMatch::kind).kind;
            Term term = oneOf(columnTerm(key.first), {});
            for (const ValueMatch& match : group) {
                if (match.kind == best
                    || match.value.trimmed().compare(m_lattice.typed(begin, end), Qt::CaseInsensitive) == 0) {
                    term.values.emplace_back(match.value);
                    m_matches.push_back(match);
                }
            }
            const bool changed = extraCost > 0 || best != ValueMatch::Kind::Exact;
            const bool mentionOnly =
                !names(key.first) && m_schema.column(key.first).profile.distinct > manyValues
                && std::ranges::any_of(matches, [&](const ValueMatch& other) { return names(other.column); });
            const double cost = spanCost(begin, end, m_schema.column(key.first)) + extraCost
                                + (mentionOnly ? 1.1 : 0) + directionCost(begin, m_schema.words(key.first))
                                + (best == ValueMatch::Kind::Folded ? 0.22 : 0);
            const QString note =
                Tr::tr("“%1” was read as “%2”.").arg(m_lattice.typed(begin, end), toText(term.values[0]));
            const Phrase phrase{.begin = begin,
                                .end = end,
                                .term = term,
                                .cost = cost + m_schema.standInCost(key.first.table),
                                .note = changed ? note : QString()};
            m_lattice.add(phrase);
            addInRoles(phrase);
            if (cost < 0.75)
                std::fill(m_matched.begin() + begin, m_matched.begin() + end, true);
            m_likelyName[begin] = m_likelyName[begin] || end == begin + 1;
        }
    }

    /// "From Oslo" is an origin and "to Oslo" a destination.
    double directionCost(int begin, const QStringList& name) const
    {
        const QString before = m_lattice.word(begin - 1);
        const bool directed = before == u"from" || before == u"to";
        return directed && Vocabulary::instance().anyIsA(before == u"to" ? "arriving" : "leaving", name)
                   ? -0.3
                   : 0;
    }

    /// The value as a manager's or an origin's, where the question names that role or says "from" or "to".
    void addInRoles(const Phrase& value)
    {
        for (const int role : m_schema.rolesOf(tableOf(*value.term))) {
            Phrase phrase = value;
            phrase.term->args[0].column.table = role;
            const double direction = directionCost(value.begin, m_schema.words(role));
            phrase.cost += direction < 0 ? direction : -0.35;
            const bool afterRole = std::ranges::any_of(m_lattice.phrases, [&](const Phrase& rows) {
                const bool adjoins =
                    rows.end == value.begin
                    || (rows.end + 1 == value.begin
                        && QStringList{"is", "by", "to", "named"}.contains(m_lattice.word(rows.end)));
                return adjoins && rows.isTerm() && tableOf(*rows.term) == role && !rows.is(Kind::Column);
            });
            if (direction < 0 || afterRole)
                m_lattice.add(phrase);
        }
    }

    /// Whether the column's values are the names of its table's things, and not mentions of things elsewhere.
    bool names(ColumnId id) const
    {
        const Column& column = m_schema.column(id);
        return contains(m_schema.table(id.table).label, id.column)
               && column.profile.distinct * 10 > m_schema.table(id.table).rowCount * 9;
    }

    void linkAsTyped(int begin, int end)
    {
        std::vector<ValueMatch> matches = m_index.find(m_lattice.typed(begin, end));
        // Punctuation at the end belongs to the value only if it is stored so.
        if (token(end - 1).type == Token::Type::Symbol || token(end - 1).word == u"'s")
            std::erase_if(matches,
                          [](const ValueMatch& match) { return match.kind != ValueMatch::Kind::Exact; });
        add(begin, end, matches, 0);
        if (!matches.empty() || token(end - 1).type != Token::Type::Word || m_understood[end - 1])
            return;
        const QString last = m_lattice.word(end - 1);
        if (singular(last) != last)
            add(begin, end, m_index.find(m_lattice.words(begin, end).chopped(last.size()) + singular(last)),
                0.2);
        if (end == begin + 1 && !m_matched[begin]) {
            for (const QString& other : dictionary::derivations(last))
                add(begin, end, fewValued(m_index.find(other)), 0.35);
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
            if (typed.size() == 1
                || (m_understood[begin] && typed.size() <= 4 && !marked(begin, end)
                    && !Vocabulary::instance().cues.contains(typed))
                || (Vocabulary::instance().cues.contains(typed) && !marked(begin, end)
                    && m_lattice.word(begin - 1) != u"the"))
                continue;
            for (const QString& spelling : spellings) {
                std::vector<ValueMatch> matches = fewValued(m_index.find(spelling));
                // "M" is male only in a column of two or three values.
                std::erase_if(matches, [&](const ValueMatch& match) {
                    return spelling.size() == 1 && m_schema.column(match.column).profile.distinct > 3;
                });
                add(begin, end, matches, spelling == typed ? 0 : 0.15);
            }
        }
    }

    /// "Germany" in a column of country codes, "Texas" in one of state codes.
    void linkPlaceCodes()
    {
        const auto linkIn = [&](int begin, int end, const QStringList& codes,
                                const QStringList& columnWords) {
            for (const QString& code : m_matched[begin] ? QStringList() : codes) {
                std::vector<ValueMatch> matches = m_index.find(code);
                std::erase_if(matches, [&](const ValueMatch& match) {
                    return std::ranges::none_of(m_schema.words(match.column), [&](const QString& word) {
                        return columnWords.contains(word);
                    });
                });
                add(begin, end, matches, 0.15);
            }
        };
        for (const auto& [begin, end, codes] : mentionsOf(m_lattice, Vocabulary::instance().stateCodes)) {
            linkIn(begin, end, codes, {"state"});
        }
        for (const auto& [begin, end, codes] : mentionsOf(m_lattice, countryCodes())) {
            linkIn(begin, end, codes, {"country", "nationality", "iso"});
        }
    }

    /// "R&D" for "Research & Development".
    void linkInitials()
    {
        forEachSpan(3, [&](int begin, int end) {
            const QString letters = foldText(m_lattice.typed(begin, end));
            const bool joined = end == begin + 3 && m_lattice.word(begin + 1) == u"&" && letters.size() == 2;
            const bool lone = end == begin + 1 && letters.size() >= 2 && letters.size() <= 4
                              && !m_understood[begin] && !m_matched[begin]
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
            add(begin, end, matches, 0.45);
        });
    }

    void linkLoosely(int begin, int end)
    {
        const QString typed = m_lattice.typed(begin, end);
        const bool english =
            !marked(begin, end) && (end > begin + 1 || token(begin).raw.size() < 6 || !m_likelyName[begin])
            && std::all_of(m_lattice.tokens.begin() + begin, m_lattice.tokens.begin() + end,
                           [](const Token& each) {
                               return dictionary::knows(each.raw.toLower())
                                      || Vocabulary::instance().words.contains(each.raw.toLower());
                           });
        if (english)
            return;
        add(begin, end, m_index.findNear(typed), 0.5);
        constexpr std::size_t mostParts = 5;
        const std::vector<ValueMatch> wholes =
            typed.size() > 3 ? m_index.findContaining(typed, mostParts + 1) : std::vector<ValueMatch>();
        if (wholes.size() <= mostParts)
            add(begin, end, wholes, 0.85);
    }

    const Schema& m_schema;
    const ValueIndex& m_index;
    Lattice& m_lattice;
    std::vector<bool> m_understood;
    std::vector<bool> m_matched;
    /// The word is stored somewhere, but only in a column that it is unlikely to be meant for.
    std::vector<bool> m_likelyName;
    std::vector<ValueMatch> m_matches;
};

} // namespace

std::vector<ValueMatch> linkValues(const Lexicon& lexicon, Lattice& lattice)
{
    return ValueLinker(lexicon, lattice).link();
}

} // namespace querent::planner
