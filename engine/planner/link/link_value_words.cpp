#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/link/row_nouns.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/thesaurus.h"
#include "engine/planner/words/vocabulary.h"

#include <map>

namespace querent::planner {
namespace {

constexpr std::size_t mostHolders = 12;
constexpr int longestPart = 3;
/// A longer value is a remark.
constexpr int longestValueName = 7;
constexpr double partCost = 0.6;

using Holders = std::map<ColumnId, std::vector<Value>>;

/// The values that have the words in them, by column. Empty where too many do.
Holders holdersOf(const Schema& schema, const Lattice& lattice, int begin, int end)
{
    const QString words = lattice.words(begin, end);
    const QString last = lattice.word(end - 1);
    Holders holders;
    for (const QString& ending : QSet{singular(last), plural(singular(last))}) {
        const std::vector<ValueMatch> matches =
            schema.catalog().values.findContaining(words.chopped(last.size()) + ending, mostHolders + 1);
        if (matches.size() > mostHolders)
            return {};
        for (const ValueMatch& match : matches) {
            if (!schema.isFlag(columnTerm(match.column)) && schema.column(match.column).role != Role::Text
                && splitName(match.value).size() <= longestValueName)
                addOnce(holders[match.column], Value(match.value));
        }
    }
    for (auto& [column, values] : holders)
        std::ranges::sort(values, {}, [](const Value& value) { return toText(value); });
    return holders;
}

/// Beside a "visitor age", the "visitors" are not the rows of one note that mentions them.
bool isInSomeName(const Schema& schema, int table, const Lattice& lattice, int begin, int end)
{
    const auto hasWord = [&](ColumnId id) {
        return schema.words(id).contains(singular(lattice.word(begin)));
    };
    return end == begin + 1 && !lattice.tokens[begin].capitalised()
           && std::ranges::any_of(schema.columnsOf(table), hasWord);
}

/// Two people of one name are two choices, where two kinds of candle are both candles.
bool namesPersons(const Schema& schema, ColumnId id)
{
    return Vocabulary::instance().anyIsA("people", schema.words(id))
           || std::ranges::any_of(schema.words(id), dictionary::namesPeople);
}

void addHolders(const Schema& schema, Lattice& lattice, Phrase phrase, ColumnId id,
                const std::vector<Value>& values)
{
    QStringList quoted;
    for (const Value& value : values)
        quoted << Tr::tr("“%1”").arg(toText(value));
    phrase.term = oneOf(columnTerm(id), values);
    phrase.note =
        Tr::tr("“%1” was read as %2.").arg(lattice.typed(phrase.begin, phrase.end), listInWords(quoted));
    addName(schema, lattice, std::move(phrase));
}

/// "Candles" are every value with that word in it, and "cards" are not the one reason called "expired card".
void gatherParts(const Schema& schema, Lattice& lattice)
{
    for (const Phrase& part : Phrases(lattice.phrases)) {
        if (!part.is(Kind::OneOf) || part.cost < 0.7 || !part.term->args[0].is(Kind::Column)
            || part.term->values.size() != 1
            || splitName(toText(part.term->values[0])).size() <= part.length())
            continue;
        const ColumnId id = part.term->args[0].column;
        const auto isIt = [&](const Phrase& other) {
            return other.spansSame(part) && other.term == part.term;
        };
        if (isInSomeName(schema, id.table, lattice, part.begin, part.end)) {
            std::ranges::find_if(lattice.phrases, isIt)->cost += 0.6;
        } else if (const std::vector<Value> all = holdersOf(schema, lattice, part.begin, part.end)[id];
                   all.size() > 1 && contains(all, part.term->values[0]) && !namesPersons(schema, id)
                   && schema.tableOfThing(columnTerm(id)) < 0) {
            std::erase_if(lattice.phrases, isIt);
            addHolders(schema, lattice, part, id, all);
        }
    }
}

bool mayPickRows(const Lexicon& lexicon, const Lattice& lattice, int begin, int end)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString last = singular(lattice.word(end - 1));
    const auto isWord = [&](const Token& token) {
        return token.type == Token::Type::Word && token.word.size() > 2
               && !vocabulary.isSmallWord(token.word);
    };
    const bool opposed =
        lattice.isAnyOf(begin - 1, {u"vs", u"versus"}) || lattice.isAnyOf(end, {u"vs", u"versus"});
    const auto isName = [&](const QString& synonym) { return lexicon.names.knows(synonym); };
    // A word for a figure or for a grouping is asked for, and picks nothing.
    const bool asked =
        lattice.isAnyOf(begin - 1, {u"by", u"per", u"each", u"which", u"average", u"median", u"total"})
        || (end == begin + 1
            && (vocabulary.concepts.contains(last) || vocabulary.inAnyClass(last) || isRowNoun(last)
                || (dictionary::namesPeople(last) && !lattice.tokens[begin].capitalised())
                || std::ranges::any_of(Thesaurus::instance().synonyms.value(last), isName)));
    return std::ranges::all_of(lattice.tokensOf(begin, end), isWord) && !asked
           && (opposed || end > begin + 1 || dictionary::isMostlyNoun(last) || !dictionary::knows(last));
}

/// "Potholes", for a kind of request that is called "Pothole in Street".
void linkUnknownParts(const Lexicon& lexicon, Lattice& lattice)
{
    const Schema& schema = lexicon.schema;
    std::vector<bool> unknown(lattice.size(), true);
    for (const Phrase& phrase : lattice.phrases) {
        if (phrase.cost < 1)
            std::fill(unknown.begin() + phrase.begin, unknown.begin() + phrase.end, false);
    }
    for (int begin = 0; begin < lattice.size(); ++begin) {
        for (int end = begin + 1; end <= std::min(lattice.size(), begin + longestPart); ++end) {
            if (std::none_of(unknown.begin() + begin, unknown.begin() + end, std::identity())
                || !mayPickRows(lexicon, lattice, begin, end))
                continue;
            for (const auto& [id, values] : holdersOf(schema, lattice, begin, end)) {
                if (isInSomeName(schema, id.table, lattice, begin, end))
                    continue;
                const bool few = std::ssize(values) * 2 <= schema.column(id).profile.distinct;
                if (values.size() == 1
                    || (few && !namesPersons(schema, id) && schema.tableOfThing(columnTerm(id)) < 0))
                    addHolders(schema, lattice, {.begin = begin, .end = end, .cost = partCost}, id, values);
            }
        }
    }
}

/// "Started" is the opposite of the status "Not started", of which it is a part.
void denyParts(Lattice& lattice)
{
    for (Phrase& part : lattice.phrases) {
        const QStringList stored = part.is(Kind::OneOf) && part.term->values.size() == 1
                                       ? splitName(toText(part.term->values[0]))
                                       : QStringList();
        if (stored.value(0) != u"not" || stored.mid(1).join(' ') != lattice.words(part.begin, part.end))
            continue;
        part.term = negate(*part.term);
        part.note.clear();
        if (lattice.words(part.begin - 2, part.begin) == u"not yet") {
            part.begin -= 2;
            part.term = negate(*part.term);
            part.cost = 0.1;
        }
    }
}

/// "Vans" are the column whose values are VAN-01, VAN-02 and so on.
void linkNumberedThings(const Schema& schema, Lattice& lattice)
{
    constexpr std::size_t valuesTried = 12;
    for (int at = 0; at < lattice.size() && schema.sourceTables().size() == 1; ++at) {
        const QString noun = singular(lattice.word(at));
        if (noun.size() < 3 || !dictionary::isMostlyNoun(noun) || lattice.namesColumn(at, at + 1)
            || wholeNumberAt(lattice, at + 1))
            continue;
        const auto numbersOne = [&](const QString& value) {
            const QStringList words = splitName(value);
            return words.size() == 2 && words[0] == noun && words[1][0].isDigit();
        };
        for (const ColumnId id : schema.columnsOf(0)) {
            if (schema.column(id).profile.unique)
                continue;
            const QStringList values = schema.catalog().values.examples(id, valuesTried);
            if (values.size() < 3 || !std::ranges::all_of(values, numbersOne))
                continue;
            std::erase_if(lattice.phrases, [&](const Phrase& one) {
                return one.begin == at && one.length() == 1 && one.is(Kind::OneOf);
            });
            addAssumedName(schema, lattice,
                           {.begin = at, .end = at + 1, .term = columnTerm(id), .cost = 0.25});
        }
    }
}

} // namespace

void linkValueWords(const Lexicon& lexicon, Lattice& lattice)
{
    linkNumberedThings(lexicon.schema, lattice);
    gatherParts(lexicon.schema, lattice);
    linkUnknownParts(lexicon, lattice);
    denyParts(lattice);
}

} // namespace querent::planner
