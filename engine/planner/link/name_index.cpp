#include "engine/planner/link/name_index.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr int mostIndexedValues = 4000;
constexpr int longestName = 8;

/// The noun that the others describe: the last word, or the last before a preposition.
qsizetype headOf(const QStringList& words)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    qsizetype head = words.size() - 1;
    for (qsizetype at = words.size() - 1; at > 0; --at) {
        const bool qualifies = words[at][0].isDigit() || vocabulary.isA("actual", words[at])
                               || vocabulary.isA("statistic", words[at])
                               || vocabulary.units.value(words[at]).kind == u"money"
                               || (words.size() > 2 && words[at].size() == 1);
        if (vocabulary.isA("silent", words[at]) || vocabulary.isA("excluding", words[at])
            || (at == head && qualifies))
            head = at - 1;
    }
    return head;
}

/// Among "coal use", "oil use" and "gas use", it is the first word that names each.
bool sharesHead(const Schema& schema, const Term& term, const QString& head)
{
    constexpr int severalColumns = 3;
    if (!schema.isMeasure(term))
        return false;
    const auto endsAlike = [&](ColumnId id) {
        return schema.words(id).size() > 1 && schema.words(id).last() == head;
    };
    return std::ranges::count_if(schema.columnsOf(tableOf(term)), endsAlike) >= severalColumns;
}

/// The noun that ends most of a column's values: "county" of "King County" and "Clark County".
QString kindInValues(const Column& column)
{
    constexpr std::size_t fewest = 4;
    const std::vector<ValueCount>& values = column.profile.values;
    if (column.type != ValueType::Text || values.size() < fewest)
        return {};
    const auto endingOf = [](const ValueCount& held) {
        return toText(held.value).section(' ', 1).section(' ', -1).toLower();
    };
    QString ending = endingOf(values.front());
    const bool shared = std::ranges::count(values, ending, endingOf) * 4 >= std::ssize(values) * 3;
    return shared && ending.size() > 3 && dictionary::isMostlyNoun(ending)
                   && !Vocabulary::instance().units.contains(singular(ending))
               ? singular(ending)
               : QString();
}

/// A table with one row for each "invoice id" holds invoices, whatever it is called.
QStringList rowName(const Schema& schema, ColumnId id)
{
    const Column& column = schema.column(id);
    const QStringList& words = schema.words(id);
    const bool ownKey = column.role == Role::Key && column.profile.unique && !schema.reference(id);
    if (!ownKey || schema.original(id.table) != id.table || words.size() < 2
        || standsForOwner(words[0], schema.words(id.table)))
        return {};
    return words.first(words.size() - 1);
}

} // namespace

NameIndex::NameIndex(const Schema& schema)
    : m_schema(schema), m_isLoneTable(schema.sourceTables().size() == 1)
{
    for (int table = 0; table < std::ssize(schema.catalog().tables); ++table)
        addTable(table);
}

QStringList NameIndex::spellings() const
{
    return m_entriesBySpelling.uniqueKeys();
}

bool NameIndex::knows(const QString& word) const
{
    return m_wordIds.contains(singular(word)) || m_entriesBySpelling.contains(singular(word));
}

void NameIndex::addTable(int index)
{
    const Table& table = m_schema.table(index);
    const QStringList& owner = m_schema.words(index);
    add(rowsOf(index), table.name, owner, {}, 0);
    // A word that was taken apart, such as "logins", may also be typed whole.
    if (QStringList whole = splitName(table.name);
        whole.size() > 1 && whole.size() < owner.size() && whole.last().size() > 5) {
        std::ranges::transform(whole, whole.begin(), singular);
        add(rowsOf(index), {}, whole, {}, 0);
    }
    // Where the rows are tickets, "ticket quantity" is just their quantity.
    QStringList measureOwner = owner;
    for (const ColumnId id : m_schema.columnsOf(index))
        measureOwner << rowName(m_schema, id);

    for (const ColumnId id : m_schema.columnsOf(index)) {
        const Column& column = m_schema.column(id);
        const QStringList& words = m_schema.words(id);
        add(columnTerm(id), column.name, words, m_schema.isMeasure(columnTerm(id)) ? measureOwner : owner,
            isNull(column.profile.max) && table.rowCount > 0 ? 0.25 : 0);
        // "Shipped on" is also the shipped date.
        if (isCalendar(column.type) && !words.isEmpty() && isParticiple(words[0]) && words.size() <= 2
            && !Vocabulary::instance().anyIsA("dating", words))
            add(columnTerm(id), {}, {words[0], "date"}, owner, 0.05);
        // A word that was taken apart, such as "login", may also be typed whole.
        QStringList whole = splitName(column.name);
        std::ranges::transform(whole, whole.begin(), singular);
        if (whole.size() > 1 && whole != words && std::ranges::all_of(whole, [&](const QString& word) {
                return word.size() > 3 || words.contains(word);
            }))
            add(columnTerm(id), {}, whole, owner, 0);
        if (m_schema.original(index) == index && !m_schema.isFlag(columnTerm(id))
            && column.type == ValueType::Text && !column.storedAsText)
            addValues(id);
        if (const QString kind = kindInValues(column); !kind.isEmpty() && !words.contains(kind))
            add(columnTerm(id), {}, {kind}, {}, 0.15);
        if (!words.contains("state") && m_schema.holdsStateCodes(id))
            add(columnTerm(id), {}, {"state"}, {}, 0.2);
        if (const QStringList row = rowName(m_schema, id); !row.isEmpty())
            add(rowsOf(index), row.join(' '), row, {}, 0.15);
    }
}

void NameIndex::addValues(ColumnId id)
{
    if (m_schema.hasRole(columnTerm(id), Role::Key))
        return;
    for (const ValueCount& counted : m_schema.column(id).profile.values) {
        const QString text = toText(counted.value);
        // The number of "2. Married" only keeps the values in order.
        QStringList words = splitName(text.mid(text.indexOf(". ") == 1 && text[0].isDigit() ? 3 : 0));
        if (text.size() < 3 || words.size() > 5 || ++m_valuesIndexed > mostIndexedValues)
            continue;
        std::ranges::transform(words, words.begin(), singular);
        add(oneOf(columnTerm(id), {counted.value}), {}, words, {}, 0.25);
    }
}

NameIndex::Part NameIndex::weigh(const Term& term, const QStringList& words, qsizetype at,
                                 const QStringList& owner)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const QString& word = words[at];
    const int id = m_wordIds.value(word, int(m_words.size()));
    if (id == m_words.size()) {
        m_wordIds[word] = id;
        m_words << word;
        m_stems << dictionary::stem(word);
        m_entriesOfWord.emplace_back();
    }
    // "Time" is not whether it was on time.
    if (word == u"on" && words.value(at + 1) == u"time")
        return {id, Weight::Modifier, 1.2};
    if (words.size() > 1 && vocabulary.isA("silent", word))
        return {id, Weight::Silent, 0.02};
    if (term.isCondition())
        return {id, Weight::Modifier, 0.5};
    if (at > 0 && vocabulary.anyIsA("excluding", words.mid(1, at)))
        return {id, Weight::Generic, 0.05};
    // In a file of costs, "cost USD" is still the cost.
    const bool onlyUnitFollows =
        at == 0 && words.size() == (words.value(1) == u"in" ? 3 : 2)
        && QStringList{"money", "mass", "volume"}.contains(vocabulary.units.value(words.last()).kind);
    // Where each country has many rows, its name is no name of a row.
    const Column* column = m_schema.columnIn(term);
    const bool namesOther = column && words.size() == 2 && m_isLoneTable
                            && (vocabulary.isA("naming", words[1]) || vocabulary.isA("identifying", words[1]))
                            && column->profile.distinct * 2 < m_schema.table(0).rowCount;
    // In a file of weekly sales, "sales" is still the column of that name.
    const bool onlyOwnerWords =
        m_schema.isMeasure(term) && at == headOf(words)
        && std::ranges::all_of(words, [&](const QString& other) { return standsForOwner(other, owner); });
    // And "stock" the quantity in stock, in a stock list, and "level" the level in metres.
    const auto onlyQualifies = [&](const QString& other) {
        return other == word || vocabulary.isA("silent", other) || vocabulary.isA("bulk", other)
               || (vocabulary.isA("quantity", other) && other != u"value" && other != u"amount");
    };
    const bool isFigure = m_schema.isMeasure(term) && std::ranges::all_of(words, onlyQualifies)
                          && (vocabulary.isA("snapshot", word) || vocabulary.isA("level", word)
                              || vocabulary.anyIsA("bulk", words));
    // So is "rent" the monthly rent, in a rent roll.
    const QStringList& tableWords = m_schema.words(tableOf(term));
    const bool namesFigure =
        (m_schema.isMeasure(term) || (column && m_isLoneTable)) && at == words.size() - 1
        && tableWords.contains(word)
        && (tableWords[headOf(tableWords)] != word
            || ((vocabulary.isA("level", word) || vocabulary.isA("earning", word)) && m_isLoneTable))
        && !vocabulary.isA("identifying", word);
    if (words.size() > 1 && standsForOwner(word, owner) && !onlyUnitFollows && !namesOther
        && !vocabulary.isA("planned", word) && !onlyOwnerWords && !namesFigure && !isFigure
        && (at + 1 == words.size() || !sharesHead(m_schema, term, words.last())))
        return {id, Weight::Owner, 0.02};
    // An estimated salary is the salary, where there is no other.
    const auto sharesNoun = [&](ColumnId other) {
        return other != term.column && m_schema.words(other).contains(words.last());
    };
    if (column && at == 0 && words.size() > 1 && vocabulary.isA("estimating", word)
        && std::ranges::none_of(m_schema.columnsOf(tableOf(term)), sharesNoun))
        return {id, Weight::Generic, 0.3};
    // A late fee is not the fee, nor a sales target the sales.
    if (column && words.size() > 1
        && (vocabulary.isA("planned", word) || (vocabulary.isA("partial", word) && !m_schema.isFlag(term))))
        return {id, Weight::Modifier, 1.2};
    const bool usual =
        at == 0 && vocabulary.isA("usual", word) && !m_schema.isMeasure(term) && !m_schema.isFlag(term);
    if (column && words.size() > 1 && (usual || word == u"ytd" || vocabulary.isA("actual", word)))
        return {id, Weight::Generic, 0.15};
    if (m_schema.isMeasure(term) && words.size() > 1) {
        // "Units produced" goes by either word, and "freight cost" by its first.
        const bool endsInVerb = isParticiple(words.last());
        if (endsInVerb && at == words.size() - 1)
            return {id, Weight::Modifier, 0.5};
        // "Net tonnes" are the net weight in tonnes.
        if (words.size() > 2 && word == u"weight" && vocabulary.units.value(words.last()).kind == u"mass")
            return {id, Weight::Generic, 0.2};
        if (vocabulary.isA("omissible", word))
            return {id, Weight::Generic, endsInVerb ? 0.2 : at == headOf(words) ? 0.5 : 0.45};
    }
    const bool shared = at > 0 && at == headOf(words) && sharesHead(m_schema, term, word);
    const bool head =
        at == headOf(words) && !m_schema.isFlag(term) && !shared && !vocabulary.isA("bulk", word);
    if (term.is(Kind::Rows)) {
        const bool empty = word[0].isDigit() || word == u"data" || vocabulary.isA("describing", word)
                           || (at > 0 && m_isLoneTable && vocabulary.isA("filing", word));
        const int table = tableOf(term);
        // "Origin" is enough for "origin store", and "store" is not.
        if (m_schema.original(table) != table)
            return m_schema.words(m_schema.original(table)).contains(word) ? Part{id, Weight::Owner, 0.1}
                                                                           : Part{id, Weight::Head, 0.45};
        const double modifierCost = m_isLoneTable ? 0.25 : 0.45;
        return empty ? Part{id, Weight::Generic, 0.2}
                     : Part{id, Weight::Modifier, head ? 0.75 : modifierCost};
    }
    for (const auto& [wordClass, omission] : {std::pair{"naming", 0.15},
                                              {"quantity", 0.2},
                                              {"describing", 0.38},
                                              {"dating", 0.6},
                                              {"identifying", 0.45}}) {
        if (vocabulary.isA(wordClass, word))
            return {id, Weight::Generic, omission};
    }
    if (at > 0 && word.size() < 3 && vocabulary.units.contains(word))
        return {id, Weight::Generic, 0.2};
    // "Item" is enough for "item purchased".
    if (at == 1 && words.size() == 2 && isParticiple(word) && column && column->type == ValueType::Text
        && !m_schema.isFlag(term))
        return {id, Weight::Generic, 0.3};
    // "Destination" is enough for "destination city".
    if (at == 1 && words.size() == 2 && vocabulary.isA("place", word) && vocabulary.isA("endpoint", words[0]))
        return {id, Weight::Generic, 0.35};
    if (vocabulary.isA("classifying", word))
        return {id, Weight::Class, 0.42};
    if (word[0].isDigit() || (word.size() < 4 && !dictionary::knows(word)) || word.size() < 3)
        return {id, Weight::Generic, at == 0 ? 0.45 : 0.3};
    // "League" is hardly the flag "league winner".
    return {id, head ? Weight::Head : Weight::Modifier,
            m_schema.isFlag(term) && at > 0 && at == headOf(words) && dictionary::namesPeople(word)
                    && !vocabulary.isA("bearing", word)
                ? 0.8
                : 0.45};
}

void NameIndex::add(Term term, const QString& name, const QStringList& words, const QStringList& owner,
                    double cost)
{
    const int index = int(m_entries.size());
    Entry entry{std::move(term), {}, cost};
    for (qsizetype at = 0; at < words.size(); ++at) {
        entry.parts.push_back(weigh(entry.term, words, at, owner));
        m_entriesOfWord[entry.parts.back().word].push_back(index);
    }
    if (const QString spelling = singular(foldText(name)); !spelling.isEmpty())
        m_entriesBySpelling.insert(spelling, index);
    m_entries.push_back(std::move(entry));
}

/// What the words left out cost, or nothing where too much is left out.
std::optional<Phrase> NameIndex::price(const Entry& entry, const std::vector<bool>& covered,
                                       const std::vector<Likeness>& likes) const
{
    Phrase phrase{.cost = entry.cost};
    bool saysSomething = false;
    bool whole = true;
    double share = 1;
    for (std::size_t at = 0; at < covered.size(); ++at) {
        const Part& part = entry.parts[at];
        if (covered[at]) {
            saysSomething = saysSomething || part.weight > Weight::Owner;
            continue;
        }
        whole = whole && part.weight == Weight::Silent;
        // "First and last name": the word that one name lacks is said for another.
        const bool saidElsewhere =
            part.weight > Weight::Owner && std::ranges::any_of(likes, [&](const Likeness& like) {
                return like.value(part.word, 1) < 0.3;
            });
        if (part.weight == Weight::Head && !saidElsewhere)
            return std::nullopt;
        phrase.classOnly = phrase.classOnly || (part.weight == Weight::Class && !saidElsewhere);
        phrase.cost += part.omission * share
                       * (!saidElsewhere                    ? 1
                          : part.weight == Weight::Modifier ? 0.8
                                                            : 0.5);
        if (part.weight > Weight::Owner && !entry.term.isCondition())
            share *= 0.6;
    }
    if (!saysSomething && !whole)
        return std::nullopt;
    phrase.term = entry.term;
    return phrase;
}

void NameIndex::match(const Entry& entry, const QStringList& words, const std::vector<Likeness>& likes,
                      int begin, Phrases& found) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::vector<bool> covered(entry.parts.size());
    double cost = 0;
    double loosest = 0;
    int lastPart = -1;
    for (int at = begin; at < words.size(); ++at) {
        int best = -1;
        for (int part = 0; part < std::ssize(entry.parts); ++part) {
            const double likeness = likes[at].value(entry.parts[part].word, 9);
            if (!covered[part] && likeness < (best < 0 ? 9 : likes[at].value(entry.parts[best].word)))
                best = part;
        }
        // A stored value is what it says: "Cat" is no category, and a part of one must be typed as it is.
        if (best >= 0 && entry.term.isCondition()) {
            const double likeness = likes[at].value(entry.parts[best].word);
            loosest = std::max(loosest, likeness);
            // Nor are suppliers "Supplies".
            const QString& stored = m_words[entry.parts[best].word];
            const bool doer = likeness > 0.4 && singular(words[at]).endsWith(u"er") && !isParticiple(stored);
            const bool shortForm =
                vocabulary.abbreviations.contains(stored)
                || (stored.size() == 3 && words[at].size() > 5 && words[at].startsWith(stored)
                    && dictionary::stem(words[at]) != stored
                    && toText(entry.term.values[0]) != stored.toUpper());
            // Nor are all "items" the articles.
            const bool broader = likeness > 0.3 && vocabulary.isA("thing", singular(words[at]));
            if (doer || broader || (likeness > 0 && entry.parts.size() == 1 && shortForm))
                return;
        }
        if (best < 0) {
            const bool bridges =
                vocabulary.isA("silent", words[at]) && words[at] != u"and" && words[at] != u"or";
            if (at == begin || !(bridges || words[at] == u"'s"))
                return;
            // "Orders per priority" are no order priority.
            if (words[at] == u"per" || words[at] == u"by")
                return;
            cost += words[at] == u"of" || words[at] == u"the" || words[at] == u"'s" ? 0.03 : 0.3;
            continue;
        }
        // Nor is "by payment" the column "paid by".
        if ((words[at] == u"by" || words[at] == u"of") && at == begin && best > 0)
            return;
        covered[best] = true;
        cost += likes[at].value(entry.parts[best].word) + (best < lastPart ? 0.06 : 0);
        lastPart = best;
        // "All" by itself does not ask for "all time high".
        const bool smallWord =
            at == begin
            && ((entry.parts.size() > 1 && vocabulary.isSmallWord(words[at])) || cost == doubtfulShortening);
        const bool fragment =
            entry.term.isCondition() && std::ranges::count(covered, true) == 1 && entry.parts.size() > 1;
        // "Companies" are the rows, and not the one kind that is called "Trading companies".
        const bool vague = fragment
                           && (vocabulary.rowEvidence.contains(singular(words[begin]))
                               || (loosest > 0.1 && words[begin].size() < 8) || words[begin] == u"new");
        if (std::optional<Phrase> phrase = smallWord || vague ? std::nullopt : price(entry, covered, likes)) {
            phrase->begin = begin;
            phrase->end = at + 1;
            phrase->cost += cost;
            found.push_back(std::move(*phrase));
        }
    }
}

Phrases NameIndex::find(const QStringList& words, Reach reach) const
{
    std::vector<Likeness> likes;
    for (const QString& word : words)
        likes.push_back(word.isEmpty() ? Likeness() : likeness(word, reach));
    Phrases found;
    for (int begin = 0; begin < words.size(); ++begin) {
        std::vector<int> candidates;
        for (const int word : likes[begin].keys())
            candidates.insert(candidates.end(), m_entriesOfWord[word].begin(), m_entriesOfWord[word].end());
        std::ranges::sort(candidates);
        candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
        for (const int index : candidates) {
            if (reach == Reach::Related || !m_entries[index].term.isCondition())
                match(m_entries[index], words, likes, begin, found);
        }
        QString spelling;
        for (int end = begin + 1; end <= std::min<int>(int(words.size()), begin + longestName); ++end) {
            if (words[end - 1].isEmpty())
                break;
            spelling += foldText(words[end - 1]);
            for (const int index : m_entriesBySpelling.values(singular(spelling)))
                found.push_back({.begin = begin,
                                 .end = end,
                                 .term = m_entries[index].term,
                                 .cost = m_entries[index].cost});
        }
    }
    return found;
}

} // namespace querent::planner
