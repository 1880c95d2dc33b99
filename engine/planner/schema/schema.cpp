#include "engine/planner/schema/schema.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/schema/roles.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// "Week of purchase" and "month sold" say which one, where "days worked" says how many.
bool numbersPeriods(const Column& column, const QStringList& words)
{
    if (words == QStringList{"month"})
        return toNumber(column.profile.max) <= 12 && !column.name.endsWith('s', Qt::CaseInsensitive);
    return words.size() > 1 && Vocabulary::instance().grains.contains(words[0])
           && (words[1] == u"of" || isParticiple(words[1]))
           && foldText(column.name).startsWith(words[0] + words[1]);
}

bool numbersClasses(const Column& column)
{
    constexpr int fewClasses = 6;
    return column.profile.distinct <= fewClasses && foldText(column.name).endsWith(u"class");
}

/// "Yes", or in a column called remote that holds "Remote" and "Not remote", the first.
Value yesIn(const Column& column)
{
    // Most columns are ruled out by their first letters, which is quicker than folding them.
    const auto mayAnswer = [](const ValueCount& counted) {
        const QString text = toText(counted.value).trimmed();
        return text.startsWith('y', Qt::CaseInsensitive) || text.startsWith(u"no", Qt::CaseInsensitive);
    };
    if (std::ranges::none_of(column.profile.values, mayAnswer))
        return {};
    const QString name = foldText(column.name);
    const auto isDenial = [&](const ValueCount& counted) {
        const QString text = foldText(toText(counted.value));
        return text == "not" + name || text == "non" + name;
    };
    const QString yes = std::ranges::any_of(column.profile.values, isDenial) ? name : "yes";
    for (const ValueCount& counted : column.profile.values) {
        if (foldText(toText(counted.value)) == yes)
            return counted.value;
    }
    return {};
}

} // namespace

Schema::Schema(Catalog catalog)
    : m_catalog(std::move(catalog)), m_originals(addRoleTables(m_catalog)),
      m_sourceTableCount(m_originals.empty() ? 0 : std::ranges::max(m_originals) + 1), m_graph(m_catalog)
{
    const NameReader reader(m_catalog);
    for (const Table& table : m_catalog.tables) {
        if (table.origin == TableSchema::Origin::Stacked)
            m_stackedParts.unite({table.madeFrom.begin(), table.madeFrom.end()});
        m_tableWords.push_back(reader.words(table.name));
        std::vector<QStringList>& columns = m_columnWords.emplace_back();
        for (const Column& column : table.columns)
            columns.push_back(reader.words(column.name, m_tableWords.back()));
        spellOutYears(columns);
    }
    findNumberedThings();
    for (int table = 0; table < std::ssize(m_catalog.tables); ++table) {
        composeDate(table);
        if (const std::vector<ColumnId>& own = m_dates.emplace_back(findDates(table)); !own.empty())
            m_lastDay = std::max(m_lastDay, span(own.front()).second);
    }
}

/// "Episode" running 1, 2, 3 numbers the episodes, where "episodes" would count them.
void Schema::findNumberedThings()
{
    constexpr int longRun = 7;
    const Vocabulary& vocabulary = Vocabulary::instance();
    for (int table = 0; table < std::ssize(m_catalog.tables); ++table) {
        for (const ColumnId id : columnsOf(table)) {
            Column& own = m_catalog.tables[table].columns[id.column];
            if (own.role == Role::Measure && own.type == ValueType::Integer
                && (numbersPeriods(own, words(id)) || numbersClasses(own)))
                own.role = Role::Category;
            if (own.role != Role::Measure || own.type != ValueType::Integer
                || own.unit.kind != Unit::Kind::Plain || words(id).size() != 1)
                continue;
            const QString written = foldText(own.name);
            const QString& word = words(id)[0];
            const double length =
                toNumber(own.profile.max).value_or(0) - toNumber(own.profile.min).value_or(0) + 1;
            const bool runs = own.profile.distinct >= longRun && length <= 1.05 * double(own.profile.distinct)
                              && (own.profile.unique || toNumber(own.profile.min) == 1);
            const bool namesThing = dictionary::isCountable(word) || vocabulary.isA("locality", word);
            const bool numbered =
                (runs && (namesThing || own.profile.distinct >= 5 * longRun))
                || (namesThing && own.profile.unique && own.profile.distinct >= 10 * longRun)
                || (id.column == 0
                    && (own.profile.unique
                            ? own.profile.distinct >= 10 * longRun
                                  && length < 3.0 * double(own.profile.distinct)
                            : own.profile.distinct * 3 <= this->table(table).rowCount && repeatsEvenly(id)));
            const bool measures =
                std::ranges::any_of(std::array{"flow", "level", "rate", "snapshot", "quantity", "tally"},
                                    [&](const char* wordClass) { return vocabulary.isA(wordClass, word); });
            if (numbered && singular(written) == written && !measures && !vocabulary.units.contains(word)
                && dictionary::isMostlyNoun(word))
                own.role = own.profile.unique || own.profile.values.empty() ? Role::Key : Role::Category;
        }
    }
}

std::span<const Table> Schema::sourceTables() const
{
    return std::span(m_catalog.tables).first(m_sourceTableCount);
}

std::vector<int> Schema::rolesOf(int table) const
{
    std::vector<int> roles;
    for (int other = table + 1; other < std::ssize(m_originals); ++other) {
        if (m_originals[other] == table)
            roles.push_back(other);
    }
    return roles;
}

std::vector<ColumnId> Schema::columnsOf(int table) const
{
    std::vector<ColumnId> ids(m_columnWords[table].size());
    for (int i = 0; i < std::ssize(ids); ++i)
        ids[i] = {table, i};
    return ids;
}

const Column* Schema::columnIn(const Term& term) const
{
    return term.is(Kind::Column) ? &column(term.column) : nullptr;
}

bool Schema::hasRole(const Term& term, Role role) const
{
    return term.is(Kind::Column)
           && (term.use == Term::Use::Category ? Role::Category : column(term.column).role) == role;
}

bool Schema::isFlag(const Term& term) const
{
    return hasRole(term, Role::Flag)
           || (hasRole(term, Role::Category) && columnIn(term)->profile.distinct <= 3
               && !isNull(yesIn(*columnIn(term))));
}

Term Schema::isSet(const Term& flag) const
{
    const Column& own = *columnIn(flag);
    const Value yes = own.role == Role::Flag ? own.yes : yesIn(own);
    return isNull(yes) ? negate(oneOf(flag, {own.no})) : oneOf(flag, {yes});
}

bool Schema::isMeasure(const Term& term) const
{
    return hasRole(term, Role::Measure)
           || ((term.is(Kind::Arithmetic) || term.is(Kind::DaysBetween)) && !isAggregated(term));
}

bool Schema::isDimension(const Term& term) const
{
    return !term.isCondition() && !term.is(Kind::Constant) && !term.is(Kind::Lookup) && !isQuantity(term);
}

bool Schema::isNumber(const Term& term) const
{
    return term.is(Kind::Column) ? isNumeric(column(term.column).type) : isQuantity(term);
}

std::optional<int> Schema::reference(ColumnId id) const
{
    // A role's join comes last, and is the one meant.
    for (int i = int(m_catalog.joins.size()) - 1; i >= 0; --i) {
        const Join& join = m_catalog.joins[i];
        if (join.child == id.table && join.childColumns.size() == 1 && join.childColumns[0] == id.column)
            return i;
    }
    return std::nullopt;
}

Terms Schema::identity(const Term& thing) const
{
    if (!thing.is(Kind::Rows))
        return {thing};
    const Table& own = table(tableOf(thing));
    Terms columns;
    for (const int column : own.key.empty() ? own.label : own.key)
        columns.push_back(columnTerm({tableOf(thing), column}));
    return columns;
}

Terms Schema::names(const Term& thing) const
{
    if (!thing.is(Kind::Rows))
        return {thing};
    if (table(tableOf(thing)).label.empty()) {
        // A table that adds to another, row for row, goes by that one's names.
        for (const Step& step : m_graph.stepsFrom(tableOf(thing))) {
            if (step.toParent && step.total && m_catalog.joins[step.join].childUnique
                && !table(step.to).label.empty() && Vocabulary::instance().anyIsA("people", words(step.to)))
                return names(rowsOf(step.to));
        }
        return identity(thing);
    }
    Terms columns;
    for (const int column : table(tableOf(thing)).label)
        columns.push_back(columnTerm({tableOf(thing), column}));
    return columns;
}

bool Schema::namesEachRow(ColumnId id) const
{
    const Table& own = table(id.table);
    const bool hardlyRepeats = column(id).profile.distinct * 10 > own.rowCount * 9 && own.key.size() != 1;
    return (hardlyRepeats || surroundingPlace(columnTerm(id))) && sourceTables().size() == 1
           && dates(id.table).empty();
}

std::optional<Term> Schema::surroundingPlace(const Term& place) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (!place.is(Kind::Column) || words(place.column).size() != 1
        || !vocabulary.anyIsA("locality", words(place.column))
        || columnIn(place)->profile.distinct * 2 < table(tableOf(place)).rowCount
        || columnIn(place)->profile.unique || sourceTables().size() > 1)
        return std::nullopt;
    for (const ColumnId id : columnsOf(tableOf(place))) {
        if (words(id).size() == 1 && vocabulary.anyIsA("territory", words(id)))
            return columnTerm(id);
    }
    return std::nullopt;
}

bool Schema::holdsPeople(int table) const
{
    const QStringList name = table < 0 ? QStringList() : words(table);
    return Vocabulary::instance().anyIsA("people", name)
           || (!name.isEmpty() && dictionary::namesPeople(name.last()));
}

bool Schema::holdsStateCodes(ColumnId id) const
{
    static const QSet<QString> codes = [] {
        QSet<QString> all;
        for (const QStringList& own : Vocabulary::instance().stateCodes)
            all << own.first().toUpper();
        return all;
    }();
    const std::vector<ValueCount>& values = column(id).profile.values;
    const auto known = std::ranges::count_if(
        values, [](const ValueCount& held) { return codes.contains(toText(held.value)); });
    return known > 4 && known * 4 >= std::ssize(values) * 3;
}

bool Schema::repeatsEvenly(ColumnId id) const
{
    const Profile& profile = column(id).profile;
    // Moments that never repeat are of single events.
    if ((column(id).type == ValueType::DateTime || partsOf(id))
        && profile.distinct == table(id.table).rowCount)
        return false;
    if (profile.values.empty())
        return profile.exact && profile.distinct > 0 && table(id.table).rowCount % profile.distinct == 0;
    return profile.distinct > 2 && profile.values.front().rows == profile.values.back().rows;
}

int Schema::tableOfThing(const Term& thing) const
{
    if (thing.is(Kind::Rows))
        return tableOf(thing);
    if (thing.is(Kind::TimePart) && thing.args[0].is(Kind::Column)) {
        const bool exact = thing.grain == grainOf(thing.args[0].column)
                           && columnIn(thing.args[0])->type != ValueType::DateTime;
        return exact ? tableOfThing(thing.args[0]) : -1;
    }
    if (!thing.is(Kind::Column))
        return -1;
    const Table& own = table(tableOf(thing));
    const Column& named = column(thing.column);
    const bool nearlyUnique = named.profile.distinct * 2 > own.rowCount;
    const bool labels = contains(own.label, thing.column.column) && (nearlyUnique || own.label.size() > 1)
                        && own.key.size() < 2;
    const bool unique = named.profile.unique && named.role != Role::Measure
                        && (own.rowCount > 30 || named.role != Role::Category);
    const bool ownName = named.type == ValueType::Text && own.rowCount > 30 && namesEachRow(thing.column);
    return unique || labels || ownName ? tableOf(thing) : -1;
}

bool Schema::hasOneRow(const Term& thing, int table) const
{
    const int own = tableOfThing(thing);
    if (own < 0 || m_graph.leadsToOne(own, table))
        return own >= 0;
    return std::ranges::any_of(m_graph.stepsFrom(own), [&](const Step& step) {
        const Join& join = m_catalog.joins[step.join];
        return step.to == table && step.toOne && this->table(table).key == join.childColumns;
    });
}

int Schema::finest(const std::vector<int>& tables) const
{
    for (const int table : tables) {
        const std::vector<int> above = m_graph.ancestors(table);
        if (std::ranges::all_of(tables, [&](int other) { return contains(above, other); }))
            return table;
    }
    return tables.empty() ? -1 : tables.front();
}

double Schema::standInCost(int index) const
{
    return m_stackedParts.contains(index) || table(index).origin == TableSchema::Origin::View ? 0.6
           : original(index) != index                                                         ? 0.25
           : table(index).origin == TableSchema::Origin::Unpivoted                            ? 0.25
                                                                                              : 0;
}

} // namespace querent::planner
