#include "engine/planner/link/name_fit.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"

namespace querent::planner {
namespace {

/// A column of month numbers says less than the date beside it, which also has the year.
bool repeatsDate(const Schema& schema, const Term& column)
{
    const auto grain = Vocabulary::instance().grains.find(schema.words(column.column).join(' '));
    if (grain == Vocabulary::instance().grains.end() || schema.isDate(column) || schema.isMeasure(column))
        return false;
    const std::vector<ColumnId>& dates = schema.dates(tableOf(column));
    const bool namesDays =
        (grain->grain == TimeGrain::Day || grain->grain == TimeGrain::DayOfWeek) && !schema.isNumber(column);
    return grain->grain != TimeGrain::HourOfDay && !namesDays && !dates.empty()
           && isCalendar(schema.column(dates.front()).type);
}

/// Beside a "web booking" and a "phone booking", a booking is neither.
bool endsLikeOtherFlag(const Schema& schema, const Term& flag)
{
    return std::ranges::any_of(schema.columnsOf(tableOf(flag)), [&](ColumnId id) {
        return id != flag.column && schema.isFlag(columnTerm(id))
               && schema.words(id).endsWith(schema.words(flag.column).last());
    });
}

/// Whether the word only looks like the column's name.
bool isFalseFriend(const Schema& schema, const Phrase& phrase, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QStringList& name = schema.words(phrase.term->column);
    const QString head = name.value(name.size() - 1);
    // A flag goes by its own word and not by a synonym, and "orders" are not just the rush orders.
    if (schema.isFlag(*phrase.term))
        return std::ranges::none_of(name, [&](const QString& own) { return own[0] == word[0]; })
               || (phrase.length() == 1 && name.size() > 1 && head == word
                   && (vocabulary.isA("event", word) || endsLikeOtherFlag(schema, *phrase.term)));
    // "Moves" are not the movers, nor "days" the day type.
    const auto namesDoer = [](const QString& noun) { return noun.endsWith(u"er") || noun.endsWith(u"or"); };
    const bool forDoer = namesDoer(head) && !namesDoer(word) && head.left(3) == word.left(3)
                         && dictionary::namesPeople(head) && !schema.reference(phrase.term->column)
                         && (schema.isMeasure(*phrase.term) || schema.sourceTables().size() == 1);
    return phrase.length() == 1
           && (forDoer
               || (phrase.classOnly && vocabulary.grains.contains(word) && !schema.isNumber(*phrase.term)));
}

/// It holds codes, and another column says what each of them means.
bool hasDescribedTwin(const Schema& schema, const Term& code)
{
    const QStringList& name = schema.words(code.column);
    return name.size() == 2 && (name[1] == u"code" || name[1] == u"iso")
           && std::ranges::any_of(schema.columnsOf(tableOf(code)), [&](ColumnId id) {
                  return schema.words(id) == QStringList{name[0], "description"};
              });
}

double columnContextCost(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const Term& column = *phrase.term;
    const QString first = singular(lattice.word(phrase.begin));
    const QString last = lattice.word(phrase.end - 1);
    // "The number of cards" counts them, and is no card number.
    if (first == u"number" && lattice.word(phrase.begin + 1) == u"of" && !schema.isMeasure(column))
        return 1;
    // "No contract" denies one, and is no contract number.
    if (first == u"no" && phrase.length() > 1 && !lattice.isAnyOf(phrase.begin + 1, {u"of", u"."})
        && schema.hasRole(column, Role::Key))
        return 1;
    // "Named Ann" gives a value, and asks for no name.
    if (last == u"named")
        return 0.5;
    if (last == u"count" && schema.hasRole(column, Role::Key))
        return 1;
    if (repeatsDate(schema, column))
        return 0.4;
    // "Name" by itself is a person's whole name, not the first or the last.
    if (first == u"name" && phrase.length() == 1 && schema.table(tableOf(column)).label.size() > 1)
        return 0.3;
    // Beside "engines", a column called "engine" is not what was typed.
    const auto isTyped = [&](ColumnId id) {
        return schema.column(id).name.compare(last, Qt::CaseInsensitive) == 0;
    };
    if (phrase.isExact() && phrase.length() == 1 && !isTyped(column.column)
        && std::ranges::any_of(schema.columnsOf(tableOf(column)), isTyped))
        return 0.4;
    // One flight number is flown many times.
    if (singular(last) != last && Vocabulary::instance().isA("scheduled", singular(last))
        && !schema.isMeasure(column) && !schema.columnIn(column)->profile.unique
        && !schema.reference(column.column))
        return 0.6;
    if (phrase.isExact())
        return 0;
    // "Days" are not the day of the week, nor are "total deaths" the total miles.
    const QStringList& ownWords = schema.words(column.column);
    if (phrase.length() == 1 && ownWords.size() > 1
        && (Vocabulary::instance().grains.contains(ownWords.join(' '))
                ? first == u"day" || first != ownWords[0]
                : first == u"total" && singular(lattice.word(phrase.end)) != lattice.word(phrase.end)))
        return 0.8;
    if (isFalseFriend(schema, phrase, first))
        return 0.8;
    if (phrase.classOnly && Vocabulary::instance().isA("thing", first))
        return 0.5;

    // "Products" are not the product price, nor "royalties" the royalty percent.
    if (const QStringList& own = schema.words(column.column);
        phrase.length() == 1 && first != last && own.size() == 2 && own[0] == first
        && (schema.isYear(column)
            || (schema.isMeasure(column)
                && (own[1] == u"percent" || own[1] == u"price"
                    || Vocabulary::instance().isA("thing", first)))))
        return 0.5;
    if (phrase.length() == 1 && first != last && ownWords[0] == first
        && (ownWords.mid(1).contains("year") || ownWords.endsWith("month")
            || (ownWords.endsWith("day") && !schema.isMeasure(column))))
        return 0.9;
    // "Shipped" stands for the ship date, where "ship" may not.
    const bool verb =
        isParticiple(last)
        || (lattice.word(phrase.begin - 1) == u"we" && isParticiple(schema.words(column.column).last()))
        || lattice.isAnyOf(phrase.end - 1, {u"ends", u"starts", u"begins", u"expires", u"closes"});
    if (verb && schema.hasRole(column, Role::Time) && phrase.cost > 0.65)
        return -0.5;
    if (schema.isMeasure(column) && schema.columnIn(column)->profile.distinct == 1)
        return 0.4;
    // "Orders" are not the units ordered.
    const QStringList& name = schema.words(column.column);
    if (schema.isMeasure(column) && phrase.length() == 1 && first != last && name.size() > 1
        && isParticiple(name.last()) && name.last().startsWith(first))
        return 0.5;
    if (hasDescribedTwin(schema, column) && !Vocabulary::instance().isA("describing", singular(last)))
        return 0.3;
    // An order is not one of its lines.
    if (schema.words(column.column).endsWith("line") && singular(last) != u"line")
        return 0.4;
    // A thing's name serves better than its id.
    return schema.hasRole(column, Role::Key) && !last.startsWith(u"id") ? 0.04 : 0;
}

double tableContextCost(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const int table = tableOf(*phrase.term);
    const bool onlyLinksOthers =
        schema.table(table).label.empty() && schema.graph().ancestors(table).size() > 2;
    const bool byVerb = phrase.cost > 0.5 && lattice.word(phrase.end - 1).endsWith(u"ed");
    // "Has skill" ties skills to people, and is not the skills.
    const bool ties = onlyLinksOthers && schema.words(table).startsWith("has")
                      && !lattice.isAnyOf(phrase.begin - 1, {u"has", u"have"});
    return (ties ? 0.45 : 0) + (onlyLinksOthers && !phrase.isExact() ? 0.1 : 0) + (byVerb ? 0.15 : 0);
}

/// "Samples" are not whether the sample was rejected, nor "strikes" the kind of bird that was struck.
bool takesNounForOutcome(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const QString word = lattice.word(phrase.end - 1);
    const QStringList& name = schema.words(phrase.term->column);
    if (singular(word) == word || name.size() < 2 || !schema.isDimension(*phrase.term)
        || schema.isDate(*phrase.term))
        return false;
    const bool irregular = !dictionary::isMostlyNoun(name.last()) && !name.contains(singular(word))
                           && dictionary::knows(name.last());
    return schema.isFlag(*phrase.term)
               ? isParticiple(name.last()) && phrase.length() == 1 && name[0] == singular(word)
                     && (schema.isUnwelcome(*phrase.term) || lattice.word(phrase.begin - 1) == u"many")
               : irregular && name.last()[0] == word[0] && !isParticiple(name.last());
}

/// A product is not the "item quantity", a publisher not the "published year", and riders not "rider injury".
bool takesOwnerForTrait(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString word = lattice.word(phrase.begin);
    const QStringList& name = schema.words(phrase.term->column);
    if (phrase.length() > 1 || name.size() < 2 || phrase.isExact())
        return false;
    if (schema.isFlag(*phrase.term))
        return singular(word) != word && name[0] == singular(word)
               && vocabulary.isA("unwelcome", name.last());
    if (schema.isDate(*phrase.term))
        return singular(word).endsWith(u"er") && isParticiple(name[0]) && word.startsWith(name[0].chopped(1));
    return schema.isMeasure(*phrase.term) && vocabulary.isA("thing", word) && word != u"order";
}

/// "Cases" are the rows and not the kinds of "infection case", nor are "bookings" just the online ones.
bool takesRowsForTrait(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const QString word = singular(lattice.word(phrase.begin));
    const QStringList& name = schema.words(phrase.term->column);
    if (phrase.length() > 1 || name.size() < 2 || name.last() != word || word == lattice.word(phrase.begin)
        || schema.sourceTables().size() > 1)
        return false;
    const bool picksSomePeople = dictionary::namesPeople(word) && isParticiple(name[name.size() - 2]);
    return schema.isFlag(*phrase.term)
               ? picksSomePeople || endsLikeOtherFlag(schema, *phrase.term)
               : schema.hasRole(*phrase.term, Role::Category) && Vocabulary::instance().isA("generic", word);
}

/// In "how many did we hire", the verb may stand for the status "Hired".
bool isDeed(const Lattice& lattice, const Phrase& value)
{
    const QString stored = toText(value.term->values.front()).toLower();
    return value.length() == 1 && lattice.word(value.begin - 1) == u"we" && isParticiple(stored)
           && !stored.contains(' ') && stored.startsWith(lattice.word(value.begin));
}

} // namespace

double contextCost(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    if (phrase.is(Kind::Column))
        return columnContextCost(schema, lattice, phrase);
    return phrase.is(Kind::Rows) ? tableContextCost(schema, lattice, phrase) : 0;
}

bool isFarFetched(const Schema& schema, const Lattice& lattice, const Phrase& phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (phrase.is(Kind::Column))
        return takesNounForOutcome(schema, lattice, phrase) || takesOwnerForTrait(schema, lattice, phrase)
               || takesRowsForTrait(schema, lattice, phrase);
    // "Daily" is a grain, even if the file is called "sales by day".
    if (phrase.is(Kind::Rows))
        return phrase.cost > 0.3 && vocabulary.grains.contains(lattice.words(phrase.begin, phrase.end));
    if (!phrase.isCondition() || isDeed(lattice, phrase)
        || (phrase.length() > 1 && phrase.cost < 0.7 && lattice.word(phrase.begin) == u"no"))
        return false;
    const bool onlyCues =
        std::ranges::all_of(lattice.tokensOf(phrase.begin, phrase.end), [&](const Token& token) {
            return token.type == Token::Type::Number || vocabulary.cues.contains(token.word);
        });
    const bool verb = vocabulary.cues.value(lattice.word(phrase.begin)).contains(Cue::Verb);
    return phrase.cost >= (lattice.tokens[phrase.begin].capitalised() ? 1.4 : 1.2)
           || (onlyCues && (!verb || phrase.cost >= 0.4) && lattice.word(phrase.end) != u"rate");
}

} // namespace querent::planner
