#include "engine/planner/link/value_phrases.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

#include <map>

namespace querent::planner {
namespace {

constexpr double likelyCost = 0.75;
constexpr double foldedCost = 0.22;

} // namespace

ValuePhrases::ValuePhrases(const Schema& schema, Lattice& lattice)
    : m_schema(schema), m_lattice(lattice), m_understood(lattice.size()), m_matched(lattice.size()),
      m_stored(lattice.size())
{
    for (const Phrase& phrase : lattice.phrases) {
        // After "how many" comes a noun, whatever verb it may also be.
        const bool misplaced = !phrase.term && phrase.length() == 1
                               && lattice.word(phrase.begin - 1) == u"many"
                               && singular(lattice.word(phrase.begin)) != lattice.word(phrase.begin);
        for (int at = phrase.begin;
             at < phrase.end && phrase.cost < likelyCost && !phrase.isCondition() && !misplaced; ++at)
            m_understood[at] =
                lattice.tokens[at].type != Token::Type::Quoted && !lattice.tokens[at].respelled;
    }
}

bool ValuePhrases::marked(int begin, int end) const
{
    for (int at = begin; at < end; ++at) {
        const Token& token = m_lattice.tokens[at];
        const bool capitals = token.raw.size() > 1 && token.raw.isUpper();
        if (token.type == Token::Type::Quoted
            || (token.capitalised() && token.raw != u"I" && (capitals || !m_lattice.startsSentence(at))))
            return true;
    }
    return false;
}

double ValuePhrases::wordsCost(int begin, int end, const Column& column) const
{
    const bool many = column.profile.distinct > manyValues;
    if (marked(begin, end))
        return many && m_lattice.tokens[begin].type != Token::Type::Quoted ? 0.3 : 0.05;
    const bool onlyCues = std::ranges::all_of(m_lattice.tokensOf(begin, end), [](const Token& token) {
        const QList<Cue> cues = Vocabulary::instance().cues.value(token.word);
        return !cues.isEmpty() && !cues.contains(Cue::Verb);
    });
    // Common words seldom spell out a whole status such as "on hold" by chance.
    // "Built in" is not the value "BuiltIn".
    if (end > begin + 1 && Vocabulary::instance().isSmallWord(m_lattice.word(end - 1)) && m_understood[begin]
        && !onlyCues)
        return 0.5;
    if (!many && end > begin + 1)
        return onlyCues ? -0.35 : 0.05;
    if (onlyCues && (many || m_lattice.words(begin, end) == u"no"))
        return 2.5;
    if (onlyCues)
        return m_lattice.word(begin) == u"a" ? 0.95 : 0.65;
    if (std::all_of(m_understood.begin() + begin, m_understood.begin() + end, std::identity()))
        return many ? 1.6
               : m_lattice.any([&](const Phrase& name) { return name.begin == begin && name.cost < 0.3; })
                   ? 0.55
                   : 0.3;
    if (many)
        return end == begin + 1 ? 0.8 : 0.5;
    return 0.15;
}

bool ValuePhrases::namesItsRows(ColumnId id) const
{
    const Table& table = m_schema.table(id.table);
    return contains(table.label, id.column) && m_schema.column(id).profile.distinct * 10 > table.rowCount * 9;
}

/// A band's name means the band, before it means the credit on some song.
double ValuePhrases::columnCost(int begin, ColumnId id, const std::vector<ValueMatch>& rivals) const
{
    const bool mention =
        !namesItsRows(id) && m_schema.column(id).profile.distinct > manyValues
        && std::ranges::any_of(rivals, [&](const ValueMatch& other) { return namesItsRows(other.column); });
    // A value of both "race" and "previous race" is likelier the first's.
    const QStringList& name = m_schema.words(id);
    const bool qualified = std::ranges::any_of(rivals, [&](const ValueMatch& other) {
        return other.column.table == id.table && name.size() > 1
               && m_schema.words(other.column) == name.mid(1);
    });
    return (mention ? 1.1 : 0) + (qualified ? 0.2 : 0) + directionCost(begin, m_schema.words(id));
}

/// "From Oslo" is an origin and "to Oslo" a destination.
double ValuePhrases::directionCost(int begin, const QStringList& name) const
{
    const char* direction = m_lattice.word(begin - 1) == u"to" ? "arriving" : "leaving";
    return m_lattice.isAnyOf(begin - 1, {u"from", u"to"}) && Vocabulary::instance().anyIsA(direction, name)
               ? -0.3
               : 0;
}

/// The value as a manager's or an origin's, where it follows that role's name, or "from" or "to".
void ValuePhrases::addInRoles(const Phrase& value)
{
    const bool linked = m_lattice.isAnyOf(value.begin - 1, {u"is", u"by", u"to", u"named"});
    for (const int role : m_schema.rolesOf(tableOf(*value.term))) {
        const double direction = directionCost(value.begin, m_schema.words(role));
        const bool followsRole = m_lattice.any([&](const Phrase& before) {
            const bool adjoins = before.end == value.begin || (linked && before.end + 1 == value.begin);
            return adjoins && before.isTerm() && !before.is(Kind::Column) && tableOf(*before.term) == role;
        });
        if (direction == 0 && !followsRole)
            continue;
        Phrase phrase = value;
        phrase.term->args[0].column.table = role;
        phrase.cost += direction < 0 ? direction : -0.35;
        m_lattice.add(phrase);
    }
}

void ValuePhrases::add(int begin, int end, const std::vector<ValueMatch>& matches, double distance)
{
    // Spellings of one value that differ only in case or in spaces around it are asked for together.
    std::map<std::pair<ColumnId, QString>, std::vector<ValueMatch>> spellings;
    for (const ValueMatch& match : matches)
        spellings[{match.column, foldText(match.value)}].push_back(match);
    for (const auto& [key, group] : spellings) {
        const ColumnId id = key.first;
        const QString typed = m_lattice.typed(begin, end);
        const ValueMatch::Kind best = std::ranges::min(group, {}, &ValueMatch::kind).kind;
        Phrase phrase{.begin = begin, .end = end, .term = oneOf(columnTerm(id), {})};
        for (const ValueMatch& match : group) {
            if (match.kind == best || match.value.trimmed().compare(typed, Qt::CaseInsensitive) == 0) {
                phrase.term->values.emplace_back(match.value);
                m_matches.push_back(match);
            }
        }
        phrase.plural = singular(m_lattice.word(end - 1)) != m_lattice.word(end - 1);
        if (distance > 0 || best != ValueMatch::Kind::Exact)
            phrase.note = Tr::tr("“%1” was read as “%2”.").arg(typed, toText(phrase.term->values[0]));
        phrase.cost = wordsCost(begin, end, m_schema.column(id)) + columnCost(begin, id, matches) + distance
                      + (best == ValueMatch::Kind::Folded ? foldedCost : 0);
        if (phrase.cost < likelyCost)
            std::fill(m_matched.begin() + begin, m_matched.begin() + end, true);
        // "ORD" is the code before it is the town of Ord.
        if (typed.size() > 1 && typed.isUpper() && !contains(group, typed, &ValueMatch::value)
            && contains(matches, typed, &ValueMatch::value))
            phrase.cost += 0.7;
        // "In" is no code for Indiana, unless it stands where a place would.
        if (typed.size() == 2 && typed.isLower() && Vocabulary::instance().isSmallWord(typed)
            && !m_lattice.isAnyOf(begin - 1, {u"in", u"for", u"from", u"the", u"only"})
            && toText(phrase.term->values[0]).isUpper())
            phrase.cost += 1.5;
        else if (typed.size() == 2 && m_lattice.word(begin - 1) == u"in" && end == m_lattice.size()
                 && toText(phrase.term->values[0]).isUpper())
            phrase.cost = std::min(phrase.cost, 0.05);
        m_stored[begin] = m_stored[begin] || end == begin + 1;
        phrase.cost += m_schema.standInCost(id.table);
        m_lattice.add(phrase);
        addInRoles(phrase);
        // "Business class", of a column called cabin.
        if (m_lattice.isAnyOf(end, {u"class", u"tier"}) && !m_understood[end]
            && m_schema.column(id).profile.distinct <= manyValues)
            m_lattice.add(widened(phrase, 0, 1, 0.2));
    }
}

} // namespace querent::planner
