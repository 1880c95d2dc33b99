#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/name_fit.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr double nameCost = 0.1;
/// Links dearer than these are told to the user.
constexpr double looseNameCost = 0.6;
constexpr double looseValueCost = 0.4;

void linkBracketedNames(const Schema& schema, Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        if (lattice.tokens[at].type != Token::Type::Name)
            continue;
        const auto named = [&](const QString& name) {
            return name.compare(lattice.tokens[at].raw, Qt::CaseInsensitive) == 0;
        };
        for (int table = 0; table < std::ssize(schema.catalog().tables); ++table) {
            const QString& tableName = schema.table(table).name;
            if (named(tableName))
                lattice.add({.begin = at, .end = at + 1, .term = rowsOf(table), .cost = 0.05});
            for (const ColumnId id : schema.columnsOf(table)) {
                if (named(schema.column(id).name) || named(tableName + '.' + schema.column(id).name))
                    lattice.add({.begin = at,
                                 .end = at + 1,
                                 .term = columnTerm(id),
                                 .cost = schema.standInCost(table)});
            }
        }
    }
}

QStringList nameWords(const Lattice& lattice)
{
    static const QHash<QString, QString> signs{{"%", "percent"}, {"#", "number"}, {"&", "and"}};
    QStringList words;
    for (const Token& token : lattice.tokens) {
        const bool plain = token.type == Token::Type::Word || token.type == Token::Type::Number;
        // "EUR/USD" may be one name.
        const bool joins = token.word == u"/" && token.start > 0 && lattice.text[token.start - 1].isLetter();
        words << (plain ? token.word : joins ? "of" : signs.value(token.word));
    }
    return words;
}

/// "Unassigned" and "unpaid" deny a flag, or say that a column has no value.
void linkDenial(const Lexicon& lexicon, Lattice& lattice, int at)
{
    const Schema& schema = lexicon.schema;
    const QString word = lattice.word(at);
    if (!word.startsWith(u"un") || !word.endsWith('d') || word.size() < 6)
        return;
    for (const Phrase& root : lexicon.names.find({word.mid(2)}, NameIndex::Reach::Related)) {
        const Term& column = *root.term;
        if (!root.is(Kind::Column)
            || (!schema.isFlag(column) && schema.columnIn(column)->profile.missing == 0))
            continue;
        const Term denied =
            schema.isFlag(column) ? negate(schema.isSet(column)) : combine(Kind::Missing, {column});
        addName(schema, lattice, {.begin = at, .end = at + 1, .term = denied, .cost = 0.4 + root.cost / 2});
    }
}

std::vector<bool> remoteTables(const Schema& schema, const Phrases& names)
{
    std::vector<bool> remote;
    for (const Phrase& name : names) {
        if (!name.is(Kind::Rows) || !name.isExact())
            continue;
        const std::vector<int> hops = schema.graph().distances(tableOf(*name.term));
        remote.resize(hops.size(), true);
        for (std::size_t table = 0; table < hops.size(); ++table)
            remote[table] = remote[table] && hops[table] < 0;
    }
    return remote;
}

/// Where hundreds of tables have a column of one name, most need not be weighed.
bool isLostInCrowd(const Lattice& lattice, const Phrase& phrase)
{
    constexpr int crowd = 16;
    const int table = tableOf(*phrase.term);
    return table >= 0 && table < std::ssize(lattice.remote) && lattice.remote[table]
           && std::ranges::count_if(lattice.phrases, [&](const Phrase& other) {
                  return other.spansSame(phrase);
              }) >= crowd;
}

/// No verb stands in "how many ___s", "different ___" or "between height and ___".
bool standsAsNoun(const Lattice& lattice, int at)
{
    const bool paired =
        lattice.word(at - 1) == u"and" && contains(lattice.tokens, QString("between"), &Token::word);
    return paired || lattice.isAnyOf(at - 1, {u"different", u"distinct"})
           || (lattice.word(at - 1) == u"many" && singular(lattice.word(at)) != lattice.word(at));
}

/// What a lone file is called says nothing about which of its rows are meant.
void allowSkippingFileName(Lattice& lattice)
{
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        const bool counted =
            phrase.plural && (lattice.counts(phrase.begin) || wholeNumberAt(lattice, phrase.begin - 1));
        const bool modifies = lattice.any(
            [&](const Phrase& next) { return next.begin == phrase.end && next.isTerm() && next.cost < 0.6; });
        // In "the best rated film" and "guests who left", the noun is what is asked for.
        const auto isSuperlative = [&](const Phrase& word) {
            return word.is({Cue::High, Cue::Low, Cue::Most, Cue::Top}) && word.end <= phrase.begin
                   && (word.term ? word.end == phrase.begin
                                 : isParticiple(lattice.word(word.end)) && word.end + 1 == phrase.begin);
        };
        const bool asked =
            lattice.any(isSuperlative)
            || (phrase.plural && phrase.begin == 0 && lattice.isAnyOf(phrase.end, {u"who", u"that"}));
        if (phrase.is(Kind::Rows) && (!(counted || asked) || modifies)
            && !lattice.namesColumn(phrase.begin, phrase.end)
            && !lattice.isAnyOf(phrase.begin - 1, {u"by", u"each"}))
            lattice.add({.begin = phrase.begin,
                         .end = phrase.end,
                         .cues = Cue::Skip,
                         .cost = phrase.plural ? std::max(0.2, phrase.cost - 0.4) : 0.2});
    }
}

} // namespace

void addName(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    if (isLostInCrowd(lattice, phrase))
        return;
    const QString last = lattice.word(phrase.end - 1);
    const bool participle =
        phrase.length() == 1 && last.size() > 4 && last.endsWith(u"ed") && !last.endsWith(u"eed");
    const bool verb =
        Vocabulary::instance().cues.value(lattice.words(phrase.begin, phrase.end)).contains(Cue::Verb)
        && !lacksSubject(lattice, phrase.begin) && !standsAsNoun(lattice, phrase.begin);
    phrase.plural = singular(last) != last;
    const bool ownsFigure = phrase.is(Kind::Column) && last.endsWith(u"er")
                            && !schema.words(phrase.term->column).contains(last)
                            && lattice.isAnyOf(phrase.begin - 1, {u"top", u"biggest", u"best", u"leading"});
    phrase.doer =
        schema.isMeasure(*phrase.term) && (ownsFigure || Vocabulary::instance().isA("doer", singular(last)));
    if (lattice.word(phrase.end) == u"us" && schema.isPerUnit(*phrase.term))
        phrase.term->use = Term::Use::Total;
    if ((Vocabulary::instance().isA("totalling", last)
         || (lattice.word(phrase.begin) == u"sales" && phrase.cost > 0.3)
         || (last == u"paid" && (lattice.word(phrase.end - 2) == u"amount")))
        && schema.isMeasure(*phrase.term) && !schema.isPerUnit(*phrase.term))
        phrase.term->use = Term::Use::Total;
    // "How many gigabytes" adds them up.
    if (lattice.word(phrase.begin - 1) == u"many" && schema.isMeasure(*phrase.term)
        && Vocabulary::instance().units.value(singular(last)).kind == u"data")
        phrase.term->use = Term::Use::Total;
    phrase.determined =
        lattice.isAnyOf(phrase.begin - 1, {u"the", u"a", u"an", u"all", u"some", u"any", u"our"});
    phrase.universal =
        lattice.word(phrase.begin - (lattice.isAnyOf(phrase.begin - 1, {u"the", u"our"}) ? 2 : 1)) == u"all"
        || spansAll(lattice, phrase.begin - 1);
    const bool datingVerb = isParticiple(lattice.word(phrase.begin))
                            && lattice.isAnyOf(phrase.end - 1, {u"on", u"at"})
                            && lattice.isAnyOf(phrase.end, {u"the", u"a"});
    const bool dates = participle && schema.isDate(*phrase.term) && phrase.is(Kind::Column)
                       && schema.words(phrase.term->column).size() > 1;
    const bool opposed = !participle
                         && (lattice.isAnyOf(phrase.begin - 1, {u"against", u"vs", u"versus"})
                             || lattice.isAnyOf(phrase.begin - 2, {u"related", u"correlated", u"compared"}));
    phrase.verbal =
        ((participle || verb) && !opposed && (phrase.cost > 0.2 || dates) && !schema.isFlag(*phrase.term)
         && lattice.words(phrase.begin - 2, phrase.begin) != u"number of")
        || datingVerb
        || (schema.isMeasure(*phrase.term) && phrase.length() == 1 && phrase.cost > 0.5
            && lattice.word(phrase.begin - 1) == u"to" && schema.isDuration(*phrase.term)
            && dictionary::isVerb(last));
    if (const int table = tableOf(*phrase.term); table >= 0 && !phrase.is(Kind::Rows))
        phrase.cost += schema.standInCost(table);
    lattice.add(std::move(phrase));
}

void addAssumedName(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    if (isLostInCrowd(lattice, phrase))
        return;
    if (!phrase.term->is(Kind::When) && !phrase.term->is(Kind::Rows))
        phrase.note =
            Tr::tr("“%1” was read as %2.")
                .arg(lattice.typed(phrase.begin, phrase.end), describeExactly(schema, *phrase.term));
    addName(schema, lattice, std::move(phrase));
}

void linkNames(const Lexicon& lexicon, Lattice& lattice)
{
    const Schema& schema = lexicon.schema;
    linkBracketedNames(schema, lattice);
    Phrases names = lexicon.names.find(nameWords(lattice), NameIndex::Reach::Related);
    for (Phrase& phrase : names)
        phrase.cost += nameCost;
    lattice.remote = remoteTables(schema, names);
    for (Phrase& phrase : names) {
        if (isLostInCrowd(lattice, phrase) || isFarFetched(schema, lattice, phrase))
            continue;
        phrase.cost += contextCost(schema, lattice, phrase);
        const bool loose = phrase.cost > (phrase.isCondition() ? looseValueCost : looseNameCost);
        (loose ? addAssumedName : addName)(schema, lattice, phrase);
    }
    if (schema.catalog().tables.size() == 1)
        allowSkippingFileName(lattice);
    for (int at = 0; at < lattice.size(); ++at)
        linkDenial(lexicon, lattice, at);
}

} // namespace querent::planner
