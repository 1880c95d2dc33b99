#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// A "candidate" beside a "candidate id" for each row only names the row, though two may share a name.
bool namesKey(const Schema& schema, const Term& name)
{
    const std::vector<int>& key = schema.table(tableOf(name)).key;
    return key.size() == 1 && schema.sourceTables().size() == 1
           && schema.words(ColumnId{0, key[0]}) == schema.words(name.column) + QStringList{"id"};
}

/// "Sales" is an amount before it is the rows of a table called sales, unless they are being counted.
void preferColumn(const Schema& schema, const Lattice& lattice, Phrase& rows)
{
    // "Units" are no rows, where the rows have a quantity.
    if (lattice.words(rows.begin, rows.end) == u"units" && !rows.isExact()
        && lattice.any([&](const Phrase& units) {
               return units.spansSame(rows) && units.is(Kind::Column) && units.cost < 0.45
                      && schema.isCount(*units.term);
           }))
        rows.cost += 1;
    if (wholeNumberAt(lattice, rows.begin - 1))
        return;
    const bool ofThings =
        rows.plural && lattice.word(rows.end - 1) != u"sales"
        && lattice.isAnyOf(rows.begin - 2, {u"percent", u"percentage", u"proportion", u"fraction"});
    rows.cost -= ofThings && rows.cost > 0.3 ? 0.2 : 0;
    const bool counted =
        ofThings || lattice.word(rows.begin - 1) == u"many" || lattice.word(rows.begin - 2) == u"number";
    for (const Phrase& other : lattice.phrases) {
        const bool endsItsName = other.is(Kind::Column) && schema.isMoney(*other.term)
                                 && schema.words(other.term->column).endsWith(lattice.word(rows.end - 1));
        if (!other.spansSame(rows) || !other.isTerm() || other.cost >= (endsItsName ? 0.6 : 0.5)
            || tableOf(*other.term) != tableOf(*rows.term))
            continue;
        const bool spelledOut = other.is(Kind::Column) && other.isExact();
        const bool measure = schema.isMeasure(*other.term);
        const bool isTheAmount = measure && !counted
                                 && (spelledOut
                                     || (lattice.word(rows.end - 1) == u"sales"
                                         && schema.sourceTables().size() > 1 && schema.isMoney(*other.term)));
        // In a file called "country figures", with many rows for each, "countries" is still the column.
        if (!rows.isExact() && other.is(Kind::Column) && !measure && other.cost < 0.3
            && schema.columnIn(*other.term)->profile.distinct * 2
                   < schema.table(tableOf(*rows.term)).rowCount)
            rows.cost = std::max(rows.cost, other.cost + 0.4);
        if (measure
                ? spelledOut || !counted
                : spelledOut
                      && !(rows.plural
                           && (schema.columnIn(*other.term)->profile.unique || namesKey(schema, *other.term)
                               || (counted && rows.isExact() && schema.tableOfThing(*other.term) >= 0))))
            rows.cost = std::max(rows.cost, other.cost + (isTheAmount ? 0.7 : 0.05));
    }
}

/// "Each type", after "card type codes", is that column again.
bool repeatsLongerName(const Lattice& lattice, const Phrase& brief)
{
    const QString head = singular(lattice.word(brief.end - 1));
    const auto isFullName = [&](const Phrase& full) {
        const bool apart = full.end <= brief.begin || full.begin >= brief.end;
        return apart && full.isTerm() && full.term == brief.term && full.cost < 0.3
               && full.length() > brief.length() && lattice.words(full.begin, full.end).contains(head);
    };
    const auto isExactRival = [&](const Phrase& other) {
        return other.isTerm() && other.spansSame(brief) && other.isExact();
    };
    return lattice.any(isFullName) && !lattice.any(isExactRival);
}

/// A word that names a table or column is unlikely to be a value, and less likely still to be a part of one.
void preferName(const Schema& schema, const Lattice& lattice, Phrase& value)
{
    const bool fragment = value.cost > 0.7;
    const bool named = lattice.any([&](const Phrase& name) {
        return (name.is(Kind::Rows) || name.is(Kind::Column)) && name.covers(value)
               && name.cost < (fragment ? 0.6 : 0.3);
    });
    if (named)
        value.cost += fragment ? 2 : 0.3;
    // "Listings" are the rows, though a house is a kind of listing.
    const bool broader = value.cost > 0.55 && lattice.any([&](const Phrase& rows) {
        return rows.is(Kind::Rows) && rows.covers(value) && rows.cost < 0.7 && rows.plural;
    });
    value.cost += broader ? 1 : 0;
    // In "delays by carrier", the word is a column's before it is a cause of delay.
    const bool groups = lattice.isAnyOf(value.begin - 1, {u"by", u"per", u"each"})
                        && !isParticiple(lattice.word(value.begin - 2))
                        && !lattice.tokens[value.begin].capitalised() && lattice.any([&](const Phrase& name) {
                               return name.is(Kind::Column) && name.covers(value) && name.cost < 0.7
                                      && schema.isDimension(*name.term);
                           });
    value.cost += groups ? 0.7 : 0;
    // Nor does "water" in "water usage" pick the complaints about "water quality".
    const bool describesOther = fragment && lattice.any([&](const Phrase& figure) {
        return figure.begin == value.end && figure.is(Kind::Column) && schema.isMeasure(*figure.term)
               && !schema.graph().leadsToOne(tableOf(*figure.term), tableOf(*value.term));
    });
    // Nor are "returning customers" those of returned orders, or "express shipping" the shipped ones.
    const bool otherVoice =
        lattice.word(value.begin).endsWith(u"ing") && value.length() == 1
        && toText(value.term->values[0]).endsWith(u"ed", Qt::CaseInsensitive)
        && (dictionary::namesPeople(singular(lattice.word(value.end)))
            || lattice.any([&](const Phrase& kind) {
                   return kind.is(Kind::OneOf) && kind.end == value.begin && kind.cost < 0.4;
               }));
    // Nor is "most expensive" about a reason that reads "too expensive".
    const bool graded =
        fragment && Vocabulary::instance().scales.contains(lattice.words(value.begin - 1, value.end));
    value.cost += describesOther || otherVoice || graded ? 30 : 0;
    // "New tickets each month" are those opened in it, whatever their state is now.
    const bool arises =
        lattice.words(value.begin, value.end) == u"new" && value.term->args[0].is(Kind::Column)
        && Vocabulary::instance().anyIsA("progressing", schema.words(value.term->args[0].column))
        && lattice.any([](const Phrase& time) { return time.term && time.term->is(Kind::TimePart); });
    // "Permits issued in 2023" have that date, and may have moved on since.
    const bool dated =
        value.term->args[0].is(Kind::Column) && lattice.word(value.begin - 1) == u"we"
        && lattice.any([&](const Phrase& date) {
               return date.spansSame(value) && date.is(Kind::Column) && schema.isDate(*date.term);
           })
        && lattice.any(
            [&](const Phrase& period) { return period.begin == value.end + 1 && period.is(Kind::Within); });
    value.cost += arises || dated ? 1 : 0;
}

/// The words of "claim payments", where a table has just that name, are seldom meant one by one.
bool splitsTableName(const Lattice& lattice, const Phrase& part)
{
    return lattice.any([&](const Phrase& whole) {
        return whole.is(Kind::Rows) && whole.isExact() && whole.length() > part.length() && whole.covers(part)
               && whole.end == part.end && tableOf(*whole.term) != tableOf(*part.term);
    });
}

/// "Picks", in a file of picks, are its rows and not their picker.
bool derivesFromRows(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    return name.is(Kind::Column) && name.plural && name.cost > 0.34 && schema.isDimension(*name.term)
           && !schema.isFlag(*name.term)
           && !schema.words(name.term->column).contains(singular(lattice.word(name.end - 1)))
           && lattice.any([&](const Phrase& rows) {
                  return rows.is(Kind::Rows) && rows.spansSame(name) && rows.cost < 0.45
                         && tableOf(*rows.term) == tableOf(*name.term);
              });
}

/// No column's name can stand in "the paid ones", or after "each" as its verb.
bool isMisplaced(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    return (lattice.word(name.end) == u"ones" && name.is(Kind::Column) && !schema.isFlag(*name.term))
           || (name.verbal && schema.isMeasure(*name.term)
               && (lattice.word(name.begin - 1) == u"each"
                   || (lattice.isAnyOf(name.begin - 1, {u"per", u"by"})
                       && lattice.namesColumn(name.begin, name.end))));
}

/// A rating is no rate, and a driver is not the miles driven.
bool onlySharesStem(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    if (!name.is(Kind::Column) || name.length() > 1 || !schema.isMeasure(*name.term))
        return false;
    const QString word = singular(lattice.word(name.begin));
    const QStringList& own = schema.words(name.term->column);
    return !own.contains(word)
           && ((word == u"rating" && own.contains("rate"))
               || (dictionary::namesPeople(word) && !name.doer && !name.plural && own.size() > 1
                   && isParticiple(own.last())));
}

/// "Hires" are not the days to hire, nor is the "length of stay" a length in feet.
bool misnamesTime(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    if (!name.is(Kind::Column) || name.length() > 1 || !schema.isMeasure(*name.term))
        return false;
    if (schema.isDuration(*name.term))
        return name.plural && name.cost > 0.3 && schema.words(name.term->column).contains("to")
               && !Vocabulary::instance().isA("lasting", singular(lattice.word(name.begin)));
    return lattice.words(name.begin, name.end + 2) == u"length of stay";
}

/// "The company average" is not that of the years at the company.
bool scopesBenchmark(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    return name.is(Kind::Column) && name.length() == 1 && schema.isMeasure(*name.term)
           && lattice.word(name.begin - 1) == u"the" && lattice.word(name.end) == u"average"
           && schema.words(name.term->column).size() > 2;
}

/// "Per thousand views" keeps its thousand, and "plan vs actual" its two sides, whatever the file is called.
bool swallowsGrammar(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    if (!name.isTerm() || !name.namesData() || name.isCondition())
        return false;
    const QStringList own = name.is(Kind::Column) ? schema.words(name.term->column) : QStringList();
    const QString first = lattice.word(name.begin);
    const auto isVersus = [&](const Token& token) {
        return (token.word == u"vs" || token.word == u"versus") && !own.contains(token.word);
    };
    return (lattice.word(name.begin - 1) == u"per" && multiplier(first) > 1 && name.length() > 1
            && !own.contains(first))
           || std::ranges::any_of(lattice.tokensOf(name.begin, name.end), isVersus);
}

/// In a file of airport weather "each airport" is not each row, nor in one of claims are "the top 5
/// claimants".
bool misnamesRows(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    if (!name.is(Kind::Rows) || name.length() > 1 || name.isExact() || schema.sourceTables().size() > 1)
        return false;
    const QString word = singular(lattice.word(name.begin));
    const QStringList& file = schema.words(0);
    const bool modifier = file.contains(word) && file.last() != word && schema.table(0).key.size() != 1
                          && !schema.dates(0).empty()
                          && lattice.isAnyOf(name.begin - 1, {u"each", u"by", u"which"});
    return modifier
           || (dictionary::namesPeople(word) && !file.contains(word) && wholeNumberAt(lattice, name.begin - 1)
               && !dictionary::namesPeople(file.last()) && schema.holdsEvents(0));
}

/// Beside a column called rating, "rating" is not the hourly rate.
bool yieldsToOwnName(const Schema& schema, const Lattice& lattice, const Phrase& loose)
{
    return loose.is(Kind::Column) && loose.length() == 1 && loose.cost > 0.35 && schema.isMeasure(*loose.term)
           && !schema.words(loose.term->column).contains(singular(lattice.word(loose.begin)))
           && lattice.any([&](const Phrase& own) {
                  if (!own.spansSame(loose) || !own.is(Kind::Column) || !schema.isMeasure(*own.term))
                      return false;
                  // Nor is "spend" the revenue, beside the spend in dollars.
                  const QStringList& name = schema.words(own.term->column);
                  const bool inUnit = name.size() == 2 && name[0] == singular(lattice.word(own.begin))
                                      && Vocabulary::instance().units.value(name[1]).kind == u"money";
                  return inUnit || (own.isExact() && loose.cost > 0.5);
              });
}

/// Beside a "product category", "category" is not the product type, nor "sales" the selling fees beside "net
/// sales".
bool yieldsToOwnHead(const Schema& schema, const Lattice& lattice, const Phrase& loose)
{
    const QString word = singular(lattice.word(loose.begin));
    if (!loose.is(Kind::Column) || loose.length() > 1 || schema.words(loose.term->column).contains(word)
        || (schema.isMeasure(*loose.term) && loose.cost < 0.4
            && !Vocabulary::instance().units.contains(word)))
        return false;
    return lattice.any([&](const Phrase& own) {
        return own.spansSame(loose) && own.is(Kind::Column) && own.cost < 0.7
               && tableOf(*own.term) == tableOf(*loose.term) && schema.words(own.term->column).endsWith(word)
               && schema.isMeasure(*own.term) == schema.isMeasure(*loose.term);
    });
}

/// Nor is "chief salary" some other figure, beside a column called salary.
bool swallowsOwnName(const Schema& schema, const Lattice& lattice, const Phrase& loose)
{
    return loose.is(Kind::Column) && loose.length() > 1 && loose.cost > 0.4 && schema.isMeasure(*loose.term)
           && !schema.words(loose.term->column).contains(singular(lattice.word(loose.end - 1)))
           && lattice.namesColumn(loose.end - 1, loose.end);
}

/// "Employed" is that value of the column of employment, before it is the column.
bool yieldsToOwnValue(const Lattice& lattice, const Phrase& loose)
{
    return loose.is(Kind::Column) && loose.cost > 0.3
           && !lattice.isAnyOf(loose.begin - 1, {u"by", u"per", u"each"})
           && lattice.any([&](const Phrase& value) {
                  return value.spansSame(loose) && value.is(Kind::OneOf) && value.term->args[0] == *loose.term
                         && foldText(toText(value.term->values[0]))
                                == foldText(lattice.typed(loose.begin, loose.end));
              });
}

/// Beside a "device id", "devices" are not the device types.
bool yieldsToThing(const Schema& schema, const Lattice& lattice, const Phrase& kind)
{
    return kind.is(Kind::Column) && kind.classOnly && lattice.any([&](const Phrase& thing) {
        return thing.spansSame(kind) && thing.is(Kind::Column) && !thing.classOnly && thing.cost < 0.7
               && tableOf(*thing.term) == tableOf(*kind.term) && !schema.columnIn(*thing.term)->profile.unique
               && (Vocabulary::instance().anyIsA("identifying", schema.words(thing.term->column))
                   || Vocabulary::instance().anyIsA("describing", schema.words(thing.term->column)));
    });
}

/// In "earn in tips", the noun says what is earned.
bool hasNamedAmount(const Schema& schema, const Lattice& lattice, const Phrase& verb)
{
    return verb.isTerm() && schema.isMeasure(*verb.term) && lattice.word(verb.end) == u"in"
           && Vocabulary::instance().cues.value(lattice.words(verb.begin, verb.end)).contains(Cue::Gains)
           && lattice.any([&](const Phrase& amount) {
                  return amount.begin == verb.end + 1 && amount.is(Kind::Column) && amount.cost < 0.9
                         && schema.unit(*amount.term).kind == Unit::Kind::Money && amount.term != verb.term;
              });
}

/// "The cancellation rate" is not the day rate of what was cancelled.
bool ratesOutcome(const Lattice& lattice, const Phrase& name)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString before = lattice.word(name.begin - 1);
    return name.is(Kind::Column) && lattice.words(name.begin, name.end) == u"rate"
           && (vocabulary.isA("unwelcome", before) || vocabulary.isA("welcome", before))
           && lattice.any(
               [&](const Phrase& outcome) { return outcome.isCondition() && outcome.end == name.begin; });
}

/// In "day shifts" and "renewed revenue", a stored value picks the rows, and no time is meant.
bool hidesValue(const Schema& schema, const Lattice& lattice, const Phrase& time)
{
    const bool ofFile =
        isParticiple(lattice.word(time.begin)) && (time.is(Kind::Rows) || time.cues == Cue::Skip);
    if (!ofFile && !time.is(Kind::TimePart) && !(time.is(Kind::Column) && schema.isDate(*time.term)))
        return false;
    return lattice.any([&](const Phrase& value) {
        const auto isDescribed = [&](const Phrase& noun) {
            return noun.begin == value.end && noun.isTerm() && noun.cost < 0.45
                   && tableOf(*noun.term) == tableOf(*value.term)
                   && (isParticiple(lattice.word(value.begin)) ? schema.isMeasure(*noun.term)
                                                               : noun.is(Kind::Rows) && noun.plural);
        };
        return value.is(Kind::OneOf) && value.begin == time.begin && value.length() == 1 && value.cost < 0.4
               && tableOf(*value.term) >= 0 && lattice.any(isDescribed);
    });
}

/// In "annual leave", beside a column of leave types, "annual" is one of them and no grain.
bool namesKind(const Schema& schema, const Lattice& lattice, const Phrase& grain)
{
    return lattice.any([&](const Phrase& value) {
        const auto isItsRows = [&](const Phrase& rows) {
            return rows.begin == grain.end && rows.is(Kind::Rows)
                   && tableOf(*rows.term) == tableOf(*value.term) && !lattice.startsSentence(grain.begin);
        };
        return value.is(Kind::OneOf) && value.spansSame(grain) && value.term->args[0].is(Kind::Column)
               && (schema.words(value.term->args[0].column).contains(singular(lattice.word(grain.end)))
                   || lattice.any(isItsRows));
    });
}

} // namespace

void weighNames(const Schema& schema, Lattice& lattice)
{

    std::erase_if(lattice.phrases, [&](const Phrase& name) {
        return misnamesTime(schema, lattice, name) || onlySharesStem(schema, lattice, name)
               || scopesBenchmark(schema, lattice, name) || swallowsGrammar(schema, lattice, name);
    });
    const std::vector<int> named = lattice.namedTables();
    for (Phrase& phrase : lattice.phrases) {
        // The columns of a view or of a stacked part are as likely as any, once it is named.
        if (const int table = phrase.is(Kind::Column) ? tableOf(*phrase.term) : -1;
            contains(named, table) && schema.original(table) == table)
            phrase.cost -= schema.standInCost(table);
        if (phrase.isTerm() && !phrase.isCondition() && tableOf(*phrase.term) >= 0)
            phrase.cost += (splitsTableName(lattice, phrase) ? 0.5 : 0)
                           + (isMisplaced(schema, lattice, phrase) || derivesFromRows(schema, lattice, phrase)
                                      || misnamesRows(schema, lattice, phrase)
                                  ? 1.2
                                  : 0);
        if (yieldsToOwnName(schema, lattice, phrase) || yieldsToThing(schema, lattice, phrase)
            || hasNamedAmount(schema, lattice, phrase))
            phrase.cost += 1;
        phrase.cost += yieldsToOwnHead(schema, lattice, phrase) || swallowsOwnName(schema, lattice, phrase)
                               || yieldsToOwnValue(lattice, phrase)
                           ? 0.45
                           : 0;
        if (hidesValue(schema, lattice, phrase) || ratesOutcome(lattice, phrase))
            phrase.cost += 1.2;
        if (phrase.is(Cue::Periodic) && namesKind(schema, lattice, phrase))
            phrase.cost += 1;
        else if (phrase.is(Kind::Rows))
            preferColumn(schema, lattice, phrase);
        else if (phrase.is(Kind::Column) && phrase.plural && namesKey(schema, *phrase.term))
            phrase.cost += 0.3;
        else if (phrase.is(Kind::Column) && repeatsLongerName(lattice, phrase))
            phrase.cost = std::min(phrase.cost, 0.2);
        else if (phrase.is(Kind::OneOf) && tableOf(*phrase.term) >= 0)
            preferName(schema, lattice, phrase);
    }
}

} // namespace querent::planner
