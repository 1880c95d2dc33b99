#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// A column that refers to another table tells of that table's rows, and not of these. With `common`, nor
/// does one that most rows leave empty.
bool mentions(const Schema& schema, int table, const QString& words, bool common)
{
    const auto holds = [&](const QStringList& name) {
        return (' ' + name.join(' ') + ' ').contains(' ' + words + ' ');
    };
    const bool lone = schema.sourceTables().size() == 1;
    return (lone ? holds(schema.words(table)) : schema.words(table).endsWith(words))
           || std::ranges::any_of(schema.columnsOf(table), [&](ColumnId id) {
                  return holds(schema.words(id)) && !schema.isPlanned(columnTerm(id)) && !schema.reference(id)
                         && (!common
                             || schema.column(id).profile.missing * 2 <= schema.table(table).rowCount);
              });
}

/// Where each person or product has many rows, a word for them means the column that names them.
Term thingOrRows(const Schema& schema, int table, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    for (const ColumnId id :
         word == u"product" || word == u"item" ? schema.columnsOf(table) : std::vector<ColumnId>()) {
        if (schema.words(id) == QStringList{"description"} && schema.holdsEvents(table)
            && schema.column(id).profile.distinct * 2 < schema.table(table).rowCount)
            return columnTerm(id);
    }
    const bool ofPeople = dictionary::namesPeople(word) || word == u"headcount" || word == u"count";
    Terms names;
    for (const ColumnId id : ofPeople ? schema.columnsOf(table) : std::vector<ColumnId>()) {
        const QStringList& name = schema.words(id);
        const bool fullName =
            name.size() == 2 && name[1] == u"name"
            && (vocabulary.isA("people", name[0]) || (name[0] == u"account" && word == u"customer"));
        if (fullName || name == QStringList{"employee"})
            names.push_back(columnTerm(id));
    }
    const bool repeats =
        names.size() == 1 && schema.columnIn(names[0])->profile.distinct * 2 < schema.table(table).rowCount;
    return repeats && schema.dateFor(table) ? names[0] : rowsOf(table);
}

bool hasFlagFor(const Schema& schema, const QString& noun)
{
    constexpr int sharedLetters = 7;
    return noun.size() > sharedLetters && std::ranges::any_of(schema.columnsOf(0), [&](ColumnId id) {
               const QString first = schema.words(id).value(0);
               return schema.isFlag(columnTerm(id)) && first != noun
                      && first.startsWith(noun.left(sharedLetters));
           });
}

bool isKindOfRow(const Schema& schema, const QString& noun)
{
    return std::ranges::any_of(schema.catalog().values.find(noun), [&](const ValueMatch& match) {
        return Vocabulary::instance().anyIsA("sorting", schema.words(match.column));
    });
}

/// "POs" for purchase orders.
bool abbreviates(const Token& token, const QStringList& name)
{
    QString initials;
    for (const QString& word : name)
        initials += word.left(1).toUpper();
    return name.size() > 1 && token.raw == initials + 's';
}

/// "Stones" for diamonds, "animals" for pets, "stores" for a file called UKstores.
bool namesAlike(const Schema& schema, const Token& token)
{
    const QStringList& name = schema.words(0);
    const QString one = singular(token.word);
    if (one.size() > 3 && singular(foldText(schema.table(0).name)).endsWith(one) && dictionary::knows(one))
        return true;
    return one != token.word && !Vocabulary::instance().words.contains(one)
           && std::ranges::any_of(
               name, [&](const QString& word) { return dictionary::broader(word).contains(one); });
}

/// Beside a "device ref" that repeats, a row is no device.
bool hasOwnReference(const Schema& schema, const QString& thing)
{
    return std::ranges::any_of(schema.columnsOf(0), [&](ColumnId id) {
        const QStringList& name = schema.words(id);
        return name.size() == 2 && name[0] == thing && !schema.column(id).profile.unique
               && (Vocabulary::instance().isA("describing", name[1])
                   || Vocabulary::instance().isA("identifying", name[1]));
    });
}

/// Beside a "parcel value", the "parcels" that are counted are the rows that have one.
bool valuesThem(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    const QStringList& words = schema.words(name.term->column);
    const qsizetype noun = words.indexOf(singular(lattice.word(name.begin)));
    const auto counts = [&](int at) {
        return lattice.isAnyOf(at, {u"many", u"fewest", u"percent", u"percentage", u"share", u"number"})
               || (wholeNumberAt(lattice, at) && yearIn(lattice.word(at)) == 0)
               || lattice.words(at - 1, at + 1) == u"or more";
    };
    const bool counted = name.plural
                             ? counts(name.begin - 1) || counts(name.begin - 2)
                                   || (lattice.word(name.begin - 2) == u"of" && counts(name.begin - 3))
                             : lattice.word(name.end) == u"count";
    const bool priced = words.value(noun + 1) == u"price";
    return (counted || (priced && name.plural && lattice.isAnyOf(name.end, {u"per", u"by"})))
           && name.length() == 1 && schema.isMeasure(*name.term) && noun >= 0
           && (words.value(noun + 1) == u"value" || words.value(noun + 1) == u"total" || priced)
           && schema.sourceTables().size() == 1;
}

/// A column of "web orders" holds the orders, so its rows are something else.
std::optional<Term> columnCounting(const Schema& schema, int table, const QString& noun)
{
    for (const ColumnId id : schema.columnsOf(table)) {
        if (schema.isCount(columnTerm(id)) && splitName(schema.column(id).name).endsWith(plural(noun))
            && !Vocabulary::instance().anyIsA("partial", schema.words(id)))
            return columnTerm(id);
    }
    return std::nullopt;
}

/// A column called "offense" says what kind each row is, so the "offenses" that are counted are the rows.
void linkHappenings(const Schema& schema, Lattice& lattice)
{
    Phrases rows;
    for (Phrase& name : lattice.phrases) {
        const bool counted =
            lattice.isAnyOf(name.begin - 1, {u"many", u"most", u"fewest", u"all", u"more", u"total"})
            || lattice.isAnyOf(name.begin - 2, {u"number", u"count", u"percent", u"share"})
            || (name.begin == 0 && lattice.isAnyOf(name.end, {u"per", u"by"}));
        if (!counted || !name.plural || !name.is(Kind::Column) || !name.isExact()
            || !schema.hasRole(*name.term, Role::Category)
            || !Vocabulary::instance().isA("happening", singular(lattice.words(name.begin, name.end)))
            || schema.tally(0) || schema.holdsTotals(0))
            continue;
        rows.push_back({.begin = name.begin, .end = name.end, .term = rowsOf(0), .cost = 0.2});
        name.cost += 0.7;
    }
    for (const Phrase& phrase : rows)
        addName(schema, lattice, phrase);
}

/// "Samples", beside a column called "sampled on", are the rows that it dates. "Devices", beside "device
/// type", are those that it sorts.
void linkRowsByColumn(const Schema& schema, Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    Phrases rows;
    for (Phrase& name : lattice.phrases) {
        const QString word = singular(lattice.word(name.end - 1));
        if (!name.is(Kind::Column) || name.cost < 0.3 || name.length() > 2
            || lattice.word(name.begin - 1) == u"to" || vocabulary.isA("dating", word)
            || vocabulary.grains.contains(word) || isParticiple(word)
            || (!dictionary::isMostlyNoun(word)
                && (!name.plural
                    || (lattice.isAnyOf(name.end, {u"in", u"on", u"before", u"after"})
                        && !lattice.isAnyOf(name.begin - 1, {u"many", u"of"})))))
            continue;
        const int table = tableOf(*name.term);
        if (namesGroupOfRows(schema, lattice, name.begin, table))
            continue;
        const std::vector<ColumnId>& dates = schema.dates(table);
        const bool datesThem =
            !dates.empty()
            && (dates.front() == name.term->column
                || (contains(dates, name.term->column) && schema.words(name.term->column).value(1) == u"of"
                    && schema.sourceTables().size() == 1))
            && schema.columnIn(*name.term)->profile.missing == 0
            && (name.plural
                || lattice.isAnyOf(name.begin - 1,
                                   {u"per", u"oldest", u"newest", u"latest", u"recent", u"first", u"last"}));
        const bool sortsThem = name.classOnly && (name.plural || singular(lattice.word(name.end)) == u"count")
                               && schema.sourceTables().size() == 1 && !vocabulary.isA("thing", word)
                               && !dictionary::namesPeople(word)
                               && (schema.words(name.term->column).last() == u"type"
                                   || schema.words(name.term->column).last() == u"status");
        if (datesThem || valuesThem(schema, lattice, name) || (sortsThem && !hasOwnReference(schema, word))) {
            rows.push_back({.begin = name.begin,
                            .end = name.end,
                            .term = rowsOf(table),
                            .cost = std::min(name.cost, schema.sourceTables().size() == 1 ? 0.5 : 0.8)});
            name.cost += name.plural || lattice.word(name.begin - 1) == u"per" ? 0.7 : 0.2;
        }
    }
    for (const Phrase& phrase : rows)
        addName(schema, lattice, phrase);
}

} // namespace

bool showsEvidence(const Schema& schema, int table, const QStringList& evidence)
{
    bool shown = false;
    for (const QString& clue : evidence) {
        if (clue.startsWith('-') && mentions(schema, table, clue.mid(1), false))
            return false;
        shown =
            shown || mentions(schema, table, clue, true)
            || (clue == u"@people"
                && (schema.words(table).endsWith("staff")
                    || dictionary::namesPeople(schema.words(table).value(schema.words(table).size() - 1))));
    }
    return shown;
}

bool namesGroupOfRows(const Schema& schema, const Lattice& lattice, int at, int table)
{
    return lattice.any([&](const Phrase& phrase) {
        if (phrase.begin != at || phrase.length() != 1 || !phrase.isTerm() || phrase.cost > 0.6)
            return false;
        const int own = tableOf(*phrase.term);
        if (phrase.is(Kind::Rows))
            return own >= 0 && own != table && schema.graph().leadsToOne(table, own);
        return own == table && schema.hasRole(*phrase.term, Role::Key)
               && !schema.columnIn(*phrase.term)->profile.unique;
    });
}

void linkRowWords(const Schema& schema, Lattice& lattice)
{
    const bool lone = schema.catalog().tables.size() == 1;
    const double cost = lone ? 0.5 : 0.75;
    linkRowsByColumn(schema, lattice);
    if (lone)
        linkHappenings(schema, lattice);
    for (const auto& [begin, end, meanings] : mentionsOf(lattice, Vocabulary::instance().rowEvidence)) {
        if (meanings.first().contains("*")) {
            addName(schema, lattice,
                    {.begin = begin, .end = end, .term = labelled(rowsOf(-1), Tr::tr("rows")), .cost = 0.55});
            continue;
        }
        // Beside a table of purchase orders, no other table holds "orders".
        const auto isNamedSo = [&, word = singular(lattice.word(end - 1))](const Phrase& rows) {
            return rows.is(Kind::Rows) && tableOf(*rows.term) >= 0
                   && (schema.words(tableOf(*rows.term)).endsWith(word)
                       || Vocabulary::instance().synonyms.value(word).contains(
                           schema.words(tableOf(*rows.term)).join(' ')));
        };
        const bool taken = !lone && lattice.any(isNamedSo);
        for (int table = 0; !taken && table < std::ssize(schema.sourceTables()); ++table) {
            const auto fits = [&](const QStringList& evidence) {
                return showsEvidence(schema, table, evidence);
            };
            if (std::ranges::none_of(meanings, fits) || namesGroupOfRows(schema, lattice, begin, table))
                continue;
            const QString noun = singular(lattice.word(end - 1));
            if (const std::optional<Term> figure = lone && Vocabulary::instance().isA("event", noun)
                                                       ? columnCounting(schema, table, noun)
                                                       : std::nullopt) {
                addAssumedName(schema, lattice, {.begin = begin, .end = end, .term = figure, .cost = cost});
                continue;
            }
            // Beside a flag for a subscription, "subscribers" are only those who have one.
            if (lone && hasFlagFor(schema, noun))
                continue;
            // Where "Movie" is one kind of row, "movies" are not all of them.
            if (lone && isKindOfRow(schema, noun))
                continue;
            const bool counts = lattice.isAnyOf(end - 1, {u"headcount", u"count"});
            const Term rows = thingOrRows(schema, table, noun);
            addName(schema, lattice,
                    {.begin = begin,
                     .end = end,
                     .term = counts ? aggregate(Op::Count, rows) : rows,
                     .cost = cost + (counts ? 0 : schema.standInCost(table))});
        }
    }
    for (int at = 0; at < lattice.size(); ++at) {
        const Token& token = lattice.tokens[at];
        if (lone && namesAlike(schema, token))
            addName(schema, lattice, {.begin = at, .end = at + 1, .term = rowsOf(0), .cost = 0.6});
        for (int table = 0; token.capitalised() && table < std::ssize(schema.sourceTables()); ++table) {
            if (abbreviates(token, schema.words(table)))
                addName(schema, lattice, {.begin = at, .end = at + 1, .term = rowsOf(table), .cost = 0.4});
        }
    }
}

} // namespace querent::planner
