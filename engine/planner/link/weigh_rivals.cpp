#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/vocabulary.h"

#include <ranges>

namespace querent::planner {
namespace {

auto rivalsOf(const Lattice& lattice, const Phrase& name, Kind kind)
{
    return lattice.phrases | std::views::filter([&name, kind](const Phrase& other) {
               return other.spansSame(name) && other.is(kind) && other.term != name.term
                      && tableOf(*other.term) == tableOf(*name.term);
           });
}

/// "High" is in the name of the wind and of the pressure too, but by itself it is the temperature.
bool yieldsToEverydayMeaning(const Lexicon& lexicon, const Lattice& lattice, const Phrase& name)
{
    const QString word = singular(lattice.word(name.begin));
    if (name.length() > 1 || name.isExact() || !Vocabulary::instance().isA("statistic", word))
        return false;
    const QList<QStringList> meanings = Vocabulary::instance().concepts.value(word);
    const std::vector<Sense> senses =
        meanings.isEmpty() ? std::vector<Sense>() : findSenses(lexicon, meanings.first());
    return !senses.empty() && !contains(senses, *name.term, &Sense::term);
}

/// Beside a day's highest, lowest and average reading, the bare noun is the last, unless an extreme is asked
/// for.
bool yieldsToAverage(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    const QStringList& own = schema.words(name.term->column);
    const auto isAverage = [&](const Phrase& other) {
        return other.cost <= name.cost + 0.1 && schema.words(other.term->column).contains("average");
    };
    return Vocabulary::instance().anyIsA("statistic", own) && !own.contains("average")
           && std::ranges::any_of(rivalsOf(lattice, name, Kind::Column), isAverage)
           && !lattice.any([](const Phrase& word) {
                  return word.is({Cue::High, Cue::Low});
              });
}

/// A country's name picks the same rows as its code, and reads better.
bool yieldsToSpelledValue(const Schema& schema, const Lattice& lattice, const Phrase& value)
{
    const Column* code = schema.columnIn(value.term->args[0]);
    const auto spellsIt = [&](const Phrase& other) {
        const Column* column = schema.columnIn(other.term->args[0]);
        return column && column != code && column->profile.distinct == code->profile.distinct
               && toText(other.term->values[0]).size() > 3;
    };
    return code && !value.term->values.empty() && toText(value.term->values[0]).size() <= 3
           && std::ranges::any_of(rivalsOf(lattice, value, Kind::OneOf), spellsIt);
}

/// "Top category by sales" ranks them, though one of them is called "Top".
bool yieldsToRanking(const Lattice& lattice, const Phrase& value)
{
    const bool opens = lattice.startsSentence(value.begin) || lattice.word(value.begin - 1) == u"the";
    return opens && value.length() == 1 && lattice.any([&](const Phrase& cue) {
        return cue.spansSame(value) && cue.is({Cue::Top, Cue::Bottom});
    });
}

/// In "sales for Produce", a stored value stands where no verb can.
bool yieldsToValue(const Lattice& lattice, const Phrase& verb)
{
    return verb.is(Cue::Verb) && !verb.term
           && lattice.isAnyOf(verb.begin - 1, {u"for", u"in", u"of", u"from"})
           && lattice.any([&](const Phrase& value) {
                  return value.spansSame(verb) && value.is(Kind::OneOf) && value.cost < 0.3;
              });
}

/// Beside a "sales goal", the "sales target" is that column, and not the sales and the target.
bool yieldsToPlan(const Schema& schema, const Lattice& lattice, const Phrase& figure)
{
    return figure.isTerm() && schema.isQuantity(*figure.term) && lattice.any([&](const Phrase& plan) {
        return plan.begin == figure.begin && plan.end > figure.end && plan.is(Kind::Column) && plan.cost < 1
               && plan.term != figure.term && schema.isPlanned(*plan.term);
    });
}

/// The "biggest year" is the one with the most, and not the latest.
bool yieldsToSize(const Schema& schema, const Lattice& lattice, const Phrase& cue)
{
    return cue.is(Cue::High) && !cue.term && lattice.words(cue.begin, cue.end) == u"biggest"
           && lattice.any([&](const Phrase& date) {
                  return date.begin == cue.end && date.is(Kind::Column) && schema.isDate(*date.term);
              });
}

/// Beside the "online sales", "sales" are not the sales territories.
bool yieldsToTableOfThatName(const Schema& schema, const Lattice& lattice, const Phrase& rows)
{
    const QString noun = singular(lattice.word(rows.end - 1));
    const auto isHeadedSo = [&](const Phrase& other) {
        return other.is(Kind::Rows) && other.spansSame(rows) && tableOf(*other.term) >= 0
               && schema.words(tableOf(*other.term)).endsWith(noun);
    };
    const auto startsOnly = [&](const QStringList& name) {
        return name.contains(noun) && !name.endsWith(noun);
    };
    return tableOf(*rows.term) >= 0 && !rows.isExact() && Vocabulary::instance().isA("monetary", noun)
           && startsOnly(schema.words(tableOf(*rows.term))) && lattice.any(isHeadedSo);
}

/// A column for each year cannot show a change between them, as the same figures in rows do.
bool yieldsToRowsOfYears(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    const auto years =
        std::ranges::count_if(lattice.tokens, [](const Token& token) { return yearIn(token.word) > 0; });
    const auto isUnpivoted = [&](const Phrase& other) {
        return other.is(Kind::Column) && other.cost < 0.9 && schema.isMeasure(*other.term)
               && name.covers(other)
               && schema.table(tableOf(*other.term)).origin == TableSchema::Origin::Unpivoted;
    };
    const bool changes = lattice.any([](const Phrase& word) {
        return word.is({Cue::Change, Cue::Fall, Cue::Than});
    });
    return years == 2 && changes && !name.isExact()
           && std::ranges::any_of(schema.words(name.term->column), yearIn) && lattice.any(isUnpivoted);
}

/// With many rows for each "outlet id", the "outlets" are neither the rows nor the "outlet sales".
bool yieldsToRepeatedId(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    const QString noun = singular(lattice.word(name.begin));
    const auto isItsId = [&](const Phrase& other) {
        if (!other.spansSame(name) || !other.is(Kind::Column))
            return false;
        const QStringList& words = schema.words(other.term->column);
        return words.size() == 2 && words[0] == noun && Vocabulary::instance().isA("identifying", words[1])
               && schema.columnIn(*other.term)->profile.distinct * 5 < schema.table(0).rowCount;
    };
    return schema.sourceTables().size() == 1 && name.length() == 1 && name.cost > 0.4
           && !schema.words(0).contains(noun)
           && (name.is(Kind::Rows) || (name.is(Kind::Column) && schema.isMeasure(*name.term)))
           && lattice.any(isItsId);
}

/// "What do people buy most" asks for a thing that it does not name, and not for the people.
bool leadsWithDoers(const Lattice& lattice, const Phrase& doers)
{
    return doers.is(Kind::Rows) && lattice.word(0) == u"what" && lattice.isAnyOf(1, {u"do", u"did"})
           && doers.begin <= 3
           && lattice.any([&](const Phrase& verb) { return verb.begin == doers.end && verb.is(Cue::Trades); })
           && lattice.isAnyOf(doers.end + (lattice.word(doers.end + 1) == u"the" ? 2 : 1),
                              {u"most", u"least"});
}

/// Amounts in several currencies can be neither added nor ranked, so their converted twin is meant.
void preferConverted(const Schema& schema, Lattice& lattice, Phrase& amount)
{
    const std::optional<Term> twin = schema.converted(*amount.term);
    if (!twin || lattice.tokens[amount.begin].type == Token::Type::Name)
        return;
    const std::optional<Term> currency = schema.currencyOf(*amount.term);
    const auto isCurrency = [&](const Phrase& other) {
        return other.is(Kind::OneOf) && other.term->args[0] == currency;
    };
    // "In USD" asks for the twin of that name, and not just for the rows that were in dollars.
    const auto namesTwin = [&](const Phrase& other) {
        return isCurrency(other)
               && schema.words(twin->column).contains(toText(other.term->values[0]).toLower());
    };
    if (lattice.any([&](const Phrase& other) {
            return other.isTerm() && other.cost < 0.5
                   && (other.term == currency
                       || (isCurrency(other) && !namesTwin(other) && other.begin != amount.begin - 1));
        }))
        return;
    for (Phrase& other : lattice.phrases) {
        if (namesTwin(other))
            other = {.begin = other.begin, .end = other.end, .cues = Cue::Skip, .cost = 0.1};
    }
    amount.note = Tr::tr("%1 is in several currencies, so %2 was taken.")
                      .arg(schema.columnIn(*amount.term)->name, schema.columnIn(*twin)->name);
    amount.term->column = twin->column;
}

} // namespace

void weighRivals(const Lexicon& lexicon, Lattice& lattice)
{
    const Schema& schema = lexicon.schema;
    for (Phrase& phrase : lattice.phrases) {
        if (phrase.is(Kind::Column)
            && (yieldsToEverydayMeaning(lexicon, lattice, phrase)
                || yieldsToAverage(schema, lattice, phrase)))
            phrase.cost += 0.6;
        else if (phrase.is(Kind::OneOf)
                 && (yieldsToSpelledValue(schema, lattice, phrase) || yieldsToRanking(lattice, phrase)))
            phrase.cost += 1;
        if ((phrase.is(Kind::Column) && yieldsToRowsOfYears(schema, lattice, phrase))
            || (phrase.is(Kind::Rows) && yieldsToTableOfThatName(schema, lattice, phrase))
            || yieldsToRepeatedId(schema, lattice, phrase) || yieldsToSize(schema, lattice, phrase)
            || yieldsToValue(lattice, phrase) || yieldsToPlan(schema, lattice, phrase))
            phrase.cost += 1.5;
        if (leadsWithDoers(lattice, phrase))
            phrase.guess = Guess::Unsure;
        if (phrase.term && phrase.term->is(Kind::Column))
            preferConverted(schema, lattice, phrase);
    }
}

} // namespace querent::planner
