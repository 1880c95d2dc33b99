#include "engine/planner/link/concept_fit.h"

#include "engine/core/words.h"
#include "engine/planner/link/link.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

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

/// Where each person has one row, a word for people means the rows.
bool meansRowsOfPeople(const Schema& schema, const Term& name, const QString& word)
{
    return name.is(Kind::Column) && schema.isDimension(name)
           && Vocabulary::instance().rowEvidence.contains(word) && dictionary::namesPeople(word)
           && (schema.sourceTables().size() > 1
               || schema.columnIn(name)->profile.distinct * 10 > schema.table(0).rowCount * 9);
}

/// "Pizzas sold" are counted, and their prices not added up.
bool totalsWhatIsCounted(const Term& figure, const QString& words)
{
    const QList<Cue> cues = Vocabulary::instance().cues.value(words);
    return isAggregated(figure) && !cues.isEmpty() && !words.contains(' ')
           && (!cues.contains(Cue::Pays) || words.startsWith(u"cost"));
}

/// "The best rated" is not the one that most users rated, nor is "the most reviewed" the best.
bool mixesMarksAndCounts(const Schema& schema, const Lattice& lattice, const Phrase& verb)
{
    return (lattice.words(verb.begin, verb.end) == u"rated" && schema.isCount(*verb.term))
           || (lattice.isAnyOf(verb.begin, {u"reviewed", u"rated"})
               && lattice.isAnyOf(verb.begin - 1, {u"most", u"least"}));
}

/// A total of staff is no money.
bool takesHeadsForMoney(const Schema& schema, const Term& figure, const QString& words)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    return (vocabulary.isA("spending", words) || vocabulary.concepts["salary"].first().contains(words))
           && figure.is(Kind::Column) && !schema.isMoney(figure)
           && vocabulary.isA("people", schema.words(figure.column).last());
}

/// "How many requests did they make" asks for no money.
bool answersHowManyInMoney(const Schema& schema, const Lattice& lattice, const Phrase& verb)
{
    return schema.isQuantity(*verb.term) && lattice.isAnyOf(verb.begin, {u"make", u"take"})
           && (lattice.words(0, 2) == u"how many" || lattice.words(0, 2) == u"number of");
}

/// "Copies sold" are not money.
bool takesUnitsForMoney(const Schema& schema, const Lattice& lattice, const Phrase& verb)
{
    const QString before = lattice.word(verb.begin - 1);
    return lattice.words(verb.begin, verb.end) == u"sold" && singular(before) != before
           && schema.isQuantity(*verb.term) && !schema.isCount(*verb.term)
           && lattice.words(0, 2) != u"how much";
}

/// In a file of checks, "checks" are its rows before they are their amounts.
bool namesOwnRows(const Schema& schema, const Lattice& lattice, const Phrase& noun)
{
    const QString words = lattice.words(noun.begin, noun.end);
    return noun.is(Kind::Column) && singular(words) != words && schema.isMeasure(*noun.term)
           && !Vocabulary::instance().isA("monetary", singular(words))
           && schema.words(tableOf(*noun.term)).endsWith(singular(words))
           && !lattice.isAnyOf(noun.begin - 1, {u"total", u"average"});
}

bool opensWithTable(const Phrase& name, const Phrase& owner)
{
    return owner.is(Kind::Rows) && owner.isExact() && owner.begin == name.begin && owner.end < name.end;
}

/// The "order value" is not an amount that has nothing to do with any order.
bool belongsElsewhere(const Schema& schema, const Lattice& lattice, const Phrase& amount)
{
    return amount.length() > 1 && schema.isQuantity(*amount.term) && lattice.any([&](const Phrase& owner) {
        return opensWithTable(amount, owner)
               && !schema.graph().leadsToOne(schema.home(*amount.term), tableOf(*owner.term));
    });
}

/// Nor is the "product category" a kind of customer.
bool describesOtherTable(const Schema& schema, const Lattice& lattice, const Phrase& trait)
{
    return trait.length() > 1 && trait.is(Kind::Column) && schema.isDimension(*trait.term)
           && lattice.any([&](const Phrase& owner) {
                  return opensWithTable(trait, owner) && tableOf(*owner.term) >= 0
                         && !schema.graph().leadsToOne(tableOf(*owner.term), tableOf(*trait.term))
                         && !schema.words(trait.term->column).contains(singular(lattice.word(owner.end - 1)));
              });
}

/// Spending is not the revenue, in data that has both.
bool earnsWhatIsSpent(const Schema& schema, const Term& amount, const QString& words)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    return vocabulary.isA("spending", words) && amount.is(Kind::Column)
           && vocabulary.anyIsA("earning", schema.words(amount.column)) && schema.sourceTables().size() == 1
           && !schema.holdsEvents(0);
}

} // namespace

bool isRuledOut(const Schema& schema, const Lattice& lattice, const Phrase& meaning)
{
    const Term& term = *meaning.term;
    const QString words = lattice.words(meaning.begin, meaning.end);
    // In "order value", the order may span several rows, and must then be read as a word of its own.
    const bool hidesGroup =
        meaning.length() > 1 && namesGroupOfRows(schema, lattice, meaning.begin, tableOf(term));
    const bool sellsStock = Vocabulary::instance().anyIsA("trading", words.split(' '))
                            && schema.additivity(term) == Additivity::Snapshot;
    return hidesGroup || sellsStock || totalsWhatIsCounted(term, words)
           || meansRowsOfPeople(schema, term, singular(words))
           || mixesMarksAndCounts(schema, lattice, meaning) || takesHeadsForMoney(schema, term, words)
           || (words == u"rate" && followsOutcome(schema, lattice, meaning.begin));
}

double doubtAbout(const Schema& schema, const Lattice& lattice, const Phrase& meaning)
{
    const Term& term = *meaning.term;
    const QString words = lattice.words(meaning.begin, meaning.end);
    double cost = 0;
    const auto doubt = [&](double amount, bool holds) { cost += holds ? amount : 0; };
    doubt(alsoNameCost, !schema.isQuantity(term) && lattice.namesColumn(meaning.begin, meaning.end));
    doubt(0.5,
          schema.isDimension(term) && term.is(Kind::Column) && hasOwnColumn(schema, term, singular(words)));
    doubt(0.5, schema.isMeasure(term) && endsOtherName(schema, lattice, meaning));
    doubt(0.5, takesUnitsForMoney(schema, lattice, meaning));
    doubt(0.6, namesOwnRows(schema, lattice, meaning));
    doubt(0.6, earnsWhatIsSpent(schema, term, words));
    doubt(1, spendsWhatIsEarned(schema, term, lattice.word(meaning.begin)));
    doubt(0.8, belongsElsewhere(schema, lattice, meaning));
    doubt(1.5, describesOtherTable(schema, lattice, meaning));
    doubt(1, countsListedItems(schema, term, words));
    doubt(1, answersHowManyInMoney(schema, lattice, meaning));
    return cost;
}

} // namespace querent::planner
