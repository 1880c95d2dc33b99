#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr double conceptCost = 0.38;
constexpr double scaleCost = 0.3;
/// What each further meaning of a word costs over the one before.
constexpr double nextMeaningCost = 0.27;
/// For a word that is also part of a column's own name.
constexpr double alsoNameCost = 1.5;

Cue opposite(Cue cue)
{
    switch (cue) {
    case Cue::High: return Cue::Low;
    case Cue::Low: return Cue::High;
    case Cue::Greater: return Cue::Less;
    case Cue::Less: return Cue::Greater;
    default: return cue;
    }
}

/// A pass rate is no price, and nor is a "failed test rate" beside a column of test results.
bool followsOutcome(const Schema& schema, const Lattice& lattice, int at)
{
    return lattice.any([&](const Phrase& outcome) {
        const bool namesItsColumn =
            outcome.is(Kind::OneOf) && outcome.term->args[0].is(Kind::Column)
            && schema.words(outcome.term->args[0].column).contains(lattice.word(at - 1));
        const bool countsOutcomes = outcome.is(Kind::Column) && outcome.end == at && outcome.cost < 0.9
                                    && schema.isCount(*outcome.term);
        return countsOutcomes
               || (outcome.isCondition() && (outcome.end == at || (outcome.end == at - 1 && namesItsColumn)));
    });
}

/// Beside a column of ticket revenue, "revenue" is not the spend.
bool endsOtherName(const Schema& schema, const Lattice& lattice, const Phrase& loose)
{
    const QString word = singular(lattice.words(loose.begin, loose.end));
    if (!loose.is(Kind::Column) || schema.words(loose.term->column).contains(word)
        || !(Vocabulary::instance().isA("earning", word) || word == u"fee"))
        return false;
    return lattice.any([&](const Phrase& name) {
        return name.spansSame(loose) && name.is(Kind::Column) && name.cost < 0.7
               && tableOf(*name.term) == tableOf(*loose.term)
               && schema.words(name.term->column).mid(1).contains(word);
    });
}

/// Beside a manufacturer id, the "manufacturer" is not the brand.
bool hasOwnColumn(const Schema& schema, const Term& other, const QString& word)
{
    return !schema.words(other.column).contains(word)
           && std::ranges::any_of(schema.columnsOf(tableOf(other)), [&](ColumnId id) {
                  const QStringList& name = schema.words(id);
                  return name.size() == 2 && name[0] == word && (name[1] == u"id" || name[1] == u"name");
              });
}

/// "Revenue" is not the amount spent, beside the value of what that brought in.
bool spendsWhatIsEarned(const Schema& schema, const Term& amount, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    return amount.is(Kind::Column) && vocabulary.isA("incoming", word)
           && (vocabulary.anyIsA("spending", schema.words(amount.column))
               || schema.words(amount.column).contains("cost"))
           && std::ranges::any_of(schema.columnsOf(tableOf(amount)), [&](ColumnId id) {
                  return schema.words(id).endsWith("value") && schema.isMoney(columnTerm(id));
              });
}

/// An amount that is signed both ways, as on a bank statement, is neither the spending nor the income.
bool takesNetForOneSide(const Schema& schema, const Term& amount, const QString& words)
{
    const Column* column = schema.columnIn(amount);
    return column && schema.isMoney(amount)
           && (Vocabulary::instance().isA("spending", words) || words == u"income")
           && std::ranges::any_of(schema.columnsOf(tableOf(amount)),
                                  [&](ColumnId id) { return schema.words(id) == QStringList{"balance"}; })
           && toNumber(column->profile.min) < 0 && toNumber(column->profile.max) > 0;
}

Term oneSideOf(const Term& amount, bool incoming)
{
    const Term side =
        aggregate(Op::Sum, amount, {compare(incoming ? Op::Greater : Op::Less, amount, number(0))});
    return incoming ? side : arithmetic(Op::Multiply, side, number(-1));
}

/// In a list of products, "items" are the rows and not their units.
bool countsListedItems(const Schema& schema, const Term& units, const QString& words)
{
    return words == u"items" && units.is(Kind::Column)
           && std::ranges::any_of(schema.columnsOf(tableOf(units)), [&](ColumnId id) {
                  const QString first = schema.words(id).value(0);
                  return schema.column(id).profile.unique
                         && (first == u"sku" || first == u"product" || first == u"item");
              });
}

void addConcept(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term term = *phrase.term;
    const QString words = lattice.words(phrase.begin, phrase.end);
    // In "order value", the order may span several rows, and must then be read as a word of its own.
    if (phrase.length() > 1 && namesGroupOfRows(schema, lattice, phrase.begin, tableOf(term)))
        return;
    // "Pizzas sold" are counted, and their prices not added up.
    if (isAggregated(term) && vocabulary.cues.contains(words) && !words.contains(' ')
        && (!vocabulary.cues[words].contains(Cue::Pays) || words.startsWith(u"cost")))
        return;
    if (!schema.isQuantity(term) && lattice.namesColumn(phrase.begin, phrase.end))
        phrase.cost += alsoNameCost;

    if (schema.isDimension(term) && term.is(Kind::Column) && hasOwnColumn(schema, term, singular(words)))
        phrase.cost += 0.5;
    // Where each person has one row, a word for people means the rows.
    if (term.is(Kind::Column) && schema.isDimension(term) && vocabulary.rowEvidence.contains(singular(words))
        && dictionary::namesPeople(singular(words))
        && (schema.sourceTables().size() > 1
            || schema.columnIn(term)->profile.distinct * 10 > schema.table(0).rowCount * 9))
        return;
    if (spendsWhatIsEarned(schema, term, lattice.word(phrase.begin))
        || countsListedItems(schema, term, words))
        phrase.cost += 1;
    // "How many requests did they make" asks for no money.
    if (schema.isQuantity(term) && lattice.isAnyOf(phrase.begin, {u"make", u"take"})
        && (lattice.words(0, 2) == u"how many" || lattice.words(0, 2) == u"number of"))
        phrase.cost += 1;
    // "Copies sold" are units, and no money.
    if (words == u"sold" && singular(lattice.word(phrase.begin - 1)) != lattice.word(phrase.begin - 1)
        && schema.isQuantity(term) && !schema.isCount(term) && lattice.words(0, 2) != u"how much")
        phrase.cost += 0.5;
    // "The best rated" is not the one that most users rated.
    if (words == u"rated" && schema.isCount(term))
        return;
    // "The most reviewed" is not the best.
    if (lattice.isAnyOf(phrase.begin, {u"reviewed", u"rated"})
        && lattice.isAnyOf(phrase.begin - 1, {u"most", u"least"}))
        return;
    if (takesNetForOneSide(schema, term, words)) {
        phrase.term = labelled(oneSideOf(term, words == u"income"),
                               words == u"income" ? Tr::tr("income") : Tr::tr("spending"));
        return addAssumedName(schema, lattice, phrase);
    }
    // A total of staff, or of low wage jobs, is no money.
    if ((vocabulary.isA("spending", words) || vocabulary.concepts["salary"].first().contains(words))
        && term.is(Kind::Column) && !schema.isMoney(term)
        && (vocabulary.isA("people", schema.words(term.column).last())
            || schema.words(term.column).endsWith("job")))
        return;
    // What is in stock was not sold.
    if (vocabulary.anyIsA("trading", words.split(' ')) && schema.additivity(term) == Additivity::Snapshot)
        return;
    // In a file of checks, "checks" are its rows before they are their amounts.
    if (term.is(Kind::Column) && singular(words) != words && !vocabulary.isA("monetary", singular(words))
        && schema.words(tableOf(term)).endsWith(singular(words)) && schema.isMeasure(term)
        && !lattice.isAnyOf(phrase.begin - 1, {u"total", u"average"}))
        phrase.cost += 0.6;
    if (words == u"rate" && followsOutcome(schema, lattice, phrase.begin))
        return;
    if (schema.isMeasure(term) && endsOtherName(schema, lattice, phrase))
        phrase.cost += 0.5;
    // Nor is spending the revenue, in data that has both.
    if (vocabulary.isA("spending", words) && term.is(Kind::Column)
        && vocabulary.anyIsA("earning", schema.words(term.column)) && schema.sourceTables().size() == 1
        && !schema.holdsEvents(0))
        phrase.cost += 0.6;
    if (term.is(Kind::Arithmetic))
        phrase.term->label = vocabulary.cues.contains(words) ? Tr::tr("amount") : words;
    addAssumedName(schema, lattice, phrase);
    // In "tracks that never sold", the verb stands for the rows that record the units.
    const bool units = term.is(Kind::Column) && schema.unit(term).kind != Unit::Kind::Money
                       && schema.columnIn(term)->type == ValueType::Integer;
    if (vocabulary.isA("trading", words) && units && schema.catalog().tables.size() > 1)
        addName(
            schema, lattice,
            {.begin = phrase.begin, .end = phrase.end, .term = rowsOf(tableOf(term)), .cost = conceptCost});
}

/// Of a day's lowest and highest readings, "coldest" means the first and "hottest" the second.
bool isOtherExtreme(const Schema& schema, const Phrase& adjective)
{
    if (!adjective.term->is(Kind::Column))
        return false;
    const QStringList& name = schema.words(adjective.term->column);
    if (adjective.is({Cue::High, Cue::Greater}))
        return name.contains("minimum") || name.contains("min") || name.contains("low");
    return adjective.is({Cue::Low, Cue::Less}) && (name.contains("maximum") || name.contains("high"));
}

void addAdjective(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    // The "last" of "last name" is no superlative.
    if (lattice.any([&](const Phrase& name) {
            return name.is(Kind::Column) && name.cost < 0.45 && name.covers(phrase);
        }))
        phrase.cost += alsoNameCost;
    if (Vocabulary::instance().isA("typical", lattice.word(phrase.end - 1)) && phrase.term->is(Kind::Column))
        phrase.term->use = Term::Use::Typical;
    if (isOtherExtreme(schema, phrase))
        phrase.cost += 0.4;
    // "The biggest profession" has nothing to do with the size of families.
    if (const QStringList name =
            phrase.term->is(Kind::Column) ? schema.words(phrase.term->column) : QStringList();
        name.endsWith("size") && Vocabulary::instance().isA("gathering", name[0])
        && !lattice.words(0, lattice.size()).contains(name[0].left(4)))
        phrase.cost += 1;
    // What takes long is a time.
    const bool takes = std::ranges::any_of(lattice.tokens, [](const Token& token) {
        return dictionary::stem(token.word) == u"take" || token.word == u"lasted" || token.word == u"lasting";
    });
    if (takes && phrase.term->is(Kind::Column) && !schema.isDuration(*phrase.term)
        && lattice.isAnyOf(phrase.begin, {u"long", u"longer", u"longest"}))
        phrase.cost += alsoNameCost;
    if (lattice.word(phrase.begin - 1) == u"or" && phrase.is({Cue::Greater, Cue::Less}))
        lattice.add({.begin = phrase.begin - 1,
                     .end = phrase.end,
                     .cues = phrase.is(Cue::Greater) ? Cue::OrMore : Cue::OrLess,
                     .term = phrase.term,
                     .cost = phrase.cost});
    addAssumedName(schema, lattice, std::move(phrase));
}

/// In "the longest average wait" and "lightest in calories", the adjective only gives the direction.
void linkDirection(const Schema& schema, Lattice& lattice, int at, const Scale& scale)
{
    if (lattice.word(at + 1) == u"first" && lattice.word(at - 1) == u","
        && !scale.columns.first().startsWith('-') && !scale.columns.contains("age")
        && (scale.cue == Cue::High || scale.cue == Cue::Low) && !scale.columns.contains("@date"))
        lattice.add({.begin = at, .end = at + 1, .cues = scale.cue, .cost = 0.2});
    const int next = at + (lattice.isAnyOf(at + 1, {u"average", u"median", u"total", u"in"}) ? 2 : 1);
    const bool ofTime = scale.columns.contains("age") || scale.columns.contains("@date");
    const bool measureFollows = lattice.any([&](const Phrase& noun) {
        const bool follows =
            noun.begin == next || (noun.begin == next + 1 && next > at + 1 && lattice.word(at + 1) != u"in");
        // "The cheapest clicks" are not the fewest.
        const bool counts =
            noun.plural && noun.is(Kind::Column) && schema.columnIn(*noun.term)->type == ValueType::Integer
            && scale.columns.contains("price") && schema.unit(*noun.term).kind != Unit::Kind::Money
            && !Vocabulary::instance().concepts.contains(singular(lattice.word(noun.end - 1)));
        return follows && !counts && noun.is(Kind::Column) && schema.isMeasure(*noun.term) && noun.cost < 0.6
               && std::ranges::none_of(schema.words(noun.term->column), [&](const QString& word) {
                      return scale.columns.contains('-' + word);
                  });
    });
    // The slowest wait is the highest, and the slowest of anything else the lowest.
    const bool reversed = scale.columns.contains("-speed") && !lattice.any([&](const Phrase& noun) {
        return noun.begin >= next && noun.is(Kind::Column)
               && (schema.isDuration(*noun.term) || schema.isUnwelcome(*noun.term)
                   || schema.words(noun.term->column).contains("pace"));
    });
    if (measureFollows && !ofTime && (scale.cue == Cue::High || scale.cue == Cue::Low))
        lattice.add(
            {.begin = at, .end = at + 1, .cues = reversed ? opposite(scale.cue) : scale.cue, .cost = 0.2});
}

void linkNouns(const Lexicon& lexicon, Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    for (const auto& [begin, end, meanings] : mentionsOf(lattice, vocabulary.concepts)) {
        double cost = conceptCost;
        for (const QStringList& columns : meanings) {
            const std::vector<Sense> senses = findSenses(lexicon, columns);
            for (const Sense& sense : senses)
                addConcept(lexicon.schema, lattice,
                           {.begin = begin, .end = end, .term = sense.term, .cost = cost + sense.cost});
            cost += senses.empty() ? 0 : nextMeaningCost;
        }
    }
    // A short form of several words, such as "dob".
    for (const auto& [begin, end, meanings] : mentionsOf(lattice, vocabulary.abbreviations)) {
        for (const Sense& sense :
             meanings.first().contains(' ') ? findSenses(lexicon, meanings) : std::vector<Sense>())
            addName(lexicon.schema, lattice,
                    {.begin = begin, .end = end, .term = sense.term, .cost = 0.1 + sense.cost});
    }
}

void linkAdjectives(const Lexicon& lexicon, Lattice& lattice)
{
    for (const auto& [begin, end, scales] : mentionsOf(lattice, Vocabulary::instance().scales)) {
        double cost = scaleCost;
        for (const Scale& scale : scales) {
            if (end == begin + 1)
                linkDirection(lexicon.schema, lattice, begin, scale);
            const std::vector<Sense> senses = findSenses(lexicon, scale.columns);
            for (const Sense& sense : senses) {
                const Cue cue = sense.reversed ? opposite(scale.cue) : scale.cue;
                if (cue != Cue::None || (!sense.reversed && lattice.word(begin - 1) == u"how"))
                    addAdjective(lexicon.schema, lattice,
                                 {.begin = begin,
                                  .end = end,
                                  .cues = cue,
                                  .term = sense.term,
                                  .cost = cost + sense.cost});
            }
            cost += senses.empty() ? 0 : nextMeaningCost;
        }
    }
}

} // namespace

void linkConcepts(const Lexicon& lexicon, Lattice& lattice)
{
    linkNouns(lexicon, lattice);
    linkAdjectives(lexicon, lattice);
}

} // namespace querent::planner
