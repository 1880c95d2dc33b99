#include "engine/planner/schema/schema.h"

#include "engine/planner/schema/name_words.h"
#include "engine/planner/schema/roles.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

Value yesIn(const Column& column)
{
    for (const ValueCount& counted : column.profile.values) {
        if (toText(counted.value).compare("yes", Qt::CaseInsensitive) == 0)
            return counted.value;
    }
    return {};
}

} // namespace

Schema::Schema(Catalog catalog)
    : m_catalog(std::move(catalog)), m_originals(addRoleTables(m_catalog)), m_graph(m_catalog)
{
    const NameReader reader(m_catalog);
    for (const Table& table : m_catalog.tables) {
        m_tableWords.push_back(reader.words(table.name));
        std::vector<QStringList>& columns = m_columnWords.emplace_back();
        for (const Column& column : table.columns)
            columns.push_back(reader.words(column.name, m_tableWords.back()));
    }
    for (int table = 0; table < std::ssize(m_catalog.tables); ++table) {
        if (const std::vector<ColumnId> own = dates(table); !own.empty())
            m_lastDay = std::max(m_lastDay, span(own.front()).second);
    }
}

std::span<const Table> Schema::sourceTables() const
{
    return std::span(m_catalog.tables).first(m_originals.empty() ? 0 : std::ranges::max(m_originals) + 1);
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
    return term.is(Kind::Column) && column(term.column).role == role;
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

bool Schema::isDate(const Term& term) const
{
    return term.is(Kind::When) || (term.is(Kind::Column) && isCalendar(column(term.column).type))
           || isYear(term);
}

bool Schema::isYear(const Term& term) const
{
    return hasRole(term, Role::Time) && isNumeric(column(term.column).type);
}

bool Schema::isPlanned(const Term& term) const
{
    return term.is(Kind::Column) && Vocabulary::instance().anyIsA("planned", words(term.column));
}

bool Schema::isPerUnit(const Term& term) const
{
    if (!term.is(Kind::Column))
        return false;
    const QStringList& name = words(term.column);
    return name.value(0) == u"unit"
           && (name.contains("price") || name.contains("cost") || name.contains("value"));
}

Additivity Schema::columnAdditivity(ColumnId id) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Column& measure = column(id);
    const QStringList& name = words(id);
    const bool percent =
        measure.unit.kind == Unit::Kind::Percent || measure.unit.kind == Unit::Kind::Fraction;
    const bool moneyMargin =
        name.contains("margin") && measure.unit.kind == Unit::Kind::Money && !name.contains("percent");
    const bool statesItsRate = name.contains("percent") && std::ranges::any_of(name, [](const QString& word) {
                                   return word[0].isDigit();
                               });
    if (!statesItsRate && !moneyMargin && (percent || vocabulary.anyIsA("rate", name)))
        return Additivity::Rate;
    if (vocabulary.anyIsA("snapshot", name) || name == QStringList{"pop"})
        return Additivity::Snapshot;
    if (isPerUnit(columnTerm(id)) || (vocabulary.anyIsA("level", name) && !name.contains("total"))
        || measure.role != Role::Measure)
        return Additivity::Level;
    if (vocabulary.anyIsA("flow", name) || measure.unit.kind == Unit::Kind::Money)
        return Additivity::Flow;
    // With nothing in the name to go by, whole numbers are taken for counts.
    return measure.type == ValueType::Integer && toNumber(measure.profile.min) >= 0 ? Additivity::Flow
                                                                                    : Additivity::Level;
}

Additivity Schema::additivity(const Term& term) const
{
    if (term.is(Kind::Column))
        return columnAdditivity(term.column);
    if (term.is(Kind::Aggregate, Op::Count))
        return term.args[0].is(Kind::Rows) ? Additivity::Flow : Additivity::Level;
    if (term.is(Kind::Aggregate, Op::Sum))
        return additivity(term.args[0]) == Additivity::Snapshot ? Additivity::Snapshot : Additivity::Flow;
    if (term.is(Kind::Window, Op::ShareOfTotal))
        return Additivity::Flow;
    if (!term.is(Kind::Arithmetic))
        return Additivity::Level;
    const Additivity left = additivity(term.args[0]);
    const Additivity right = additivity(term.args[1]);
    if (term.args[1].is(Kind::Constant))
        return left;
    if (term.op == Op::Divide)
        return Additivity::Rate;
    return term.op == Op::Multiply ? std::min(left, right) : std::max(left, right);
}

Unit Schema::unit(const Term& term) const
{
    if (term.unit)
        return *term.unit;
    if (term.is(Kind::Column))
        return column(term.column).unit;
    if (term.is(Kind::TimePart))
        return {Unit::Kind::Identifier};
    if (term.is(Kind::Window, Op::ShareOfTotal))
        return {Unit::Kind::Fraction};
    if (term.op == Op::Count || term.op == Op::Correlation || term.op == Op::Rank || term.args.empty())
        return {};
    Unit left = unit(term.args[0]);
    if (!term.is(Kind::Arithmetic) || term.op == Op::Add || term.op == Op::Subtract)
        return left;
    Unit right = unit(term.args[1]);
    if (right.kind == Unit::Kind::Money)
        return term.op == Op::Multiply ? right : Unit();
    return left.kind == Unit::Kind::Money ? left : Unit();
}

std::vector<ColumnId> Schema::dates(int table) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::vector<ColumnId> found = columnsOf(table);
    std::erase_if(found,
                  [&](ColumnId id) { return !isDate(columnTerm(id)) || isNull(column(id).profile.max); });
    const auto remoteness = [&](ColumnId id) {
        const QStringList& name = words(id);
        const bool main = name == QStringList{"date"} || vocabulary.anyIsA("main_date", name)
                          || standsForOwner(name.value(0), words(table));
        return (vocabulary.anyIsA("side_date", name) ? 4 : 0) + (isYear(columnTerm(id)) ? 2 : 0)
               + (main ? 0 : 1);
    };
    std::ranges::stable_sort(found, {}, remoteness);
    return found;
}

std::optional<ColumnId> Schema::dateFor(int table) const
{
    for (const int above : m_graph.ancestors(table)) {
        if (const std::vector<ColumnId> own = dates(above); !own.empty())
            return own.front();
    }
    return std::nullopt;
}

TimeGrain Schema::grainOf(ColumnId date) const
{
    if (isYear(columnTerm(date)))
        return TimeGrain::Year;
    const auto [first, last] = span(date);
    const std::int64_t distinct = column(date).profile.distinct;
    const int months = 12 * (last.year() - first.year()) + last.month() - first.month() + 1;
    const bool monthly = first.day() == 1 && last.day() == 1 && distinct > 2 && distinct <= months;
    return monthly ? TimeGrain::Month : TimeGrain::Day;
}

std::optional<ColumnId> Schema::clock(int table) const
{
    for (const ColumnId id : columnsOf(table) + dates(table)) {
        if (column(id).type == ValueType::Time)
            return id;
    }
    for (const ColumnId id : dates(table)) {
        if (column(id).type == ValueType::DateTime)
            return id;
    }
    return std::nullopt;
}

std::pair<QDate, QDate> Schema::span(ColumnId date) const
{
    const Profile& profile = column(date).profile;
    if (!isYear(columnTerm(date)))
        return {toDate(profile.min), toDate(profile.max)};
    return {QDate(int(toNumber(profile.min).value_or(0)), 1, 1),
            QDate(int(toNumber(profile.max).value_or(0)), 12, 31)};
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
    return unique || labels ? tableOf(thing) : -1;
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
    const bool stacked = std::ranges::any_of(m_catalog.tables, [&](const Table& other) {
        return other.origin == TableSchema::Origin::Stacked && contains(other.madeFrom, index);
    });
    return stacked                                                 ? 0.6
           : original(index) != index                              ? 0.25
           : table(index).origin == TableSchema::Origin::Unpivoted ? 0.25
                                                                   : 0;
}

} // namespace querent::planner
