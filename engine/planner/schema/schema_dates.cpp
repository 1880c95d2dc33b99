#include "engine/planner/schema/schema.h"

#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {

bool Schema::isDate(const Term& term) const
{
    return term.is(Kind::When) || (term.is(Kind::Column) && isCalendar(column(term.column).type))
           || isYear(term);
}

bool Schema::isYear(const Term& term) const
{
    return hasRole(term, Role::Time) && isNumeric(column(term.column).type);
}

void Schema::composeDate(int table)
{
    Table& own = m_catalog.tables[table];
    const std::optional<DateParts> parts = findDateParts(own, m_columnWords[table]);
    if (!parts)
        return;
    QStringList name = m_columnWords[table][parts->year];
    name.removeAll("year");
    if (!name.contains("date"))
        name << "date";
    const int index = int(own.columns.size());
    own.columns.push_back(composedDate(own, *parts, name.join(' ')));
    m_columnWords[table].push_back(name);
    m_dateParts[{table, index}] = *parts;
    if (contains(own.key, parts->year) && contains(own.key, parts->month)) {
        std::erase_if(own.key, [&](int part) {
            return part == parts->year || part == parts->month || part == parts->day;
        });
        own.key.push_back(index);
    }
}

std::optional<DateParts> Schema::partsOf(ColumnId date) const
{
    const auto found = m_dateParts.find(date);
    return found == m_dateParts.end() ? std::nullopt : std::optional(found->second);
}

bool Schema::namesPeriod(ColumnId date) const
{
    return std::ranges::all_of(words(date), [](const QString& word) {
        return Vocabulary::instance().grains.contains(word) || Vocabulary::instance().isA("periodic", word);
    });
}

std::vector<ColumnId> Schema::findDates(int table) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    std::vector<ColumnId> found = columnsOf(table);
    std::erase_if(found,
                  [&](ColumnId id) { return !isDate(columnTerm(id)) || isNull(column(id).profile.max); });
    const auto remoteness = [&](ColumnId id) {
        const QStringList& name = words(id);
        const bool main = name == QStringList{"date"} || (isYear(columnTerm(id)) && namesPeriod(id))
                          || vocabulary.anyIsA("main_date", name)
                          || standsForOwner(name.value(0), words(table));
        // The ship date is beside the point for orders, and is the point for shipments.
        const bool ownEvent =
            name.size() == 2 && words(table).size() == 1 && words(table)[0].startsWith(name[0]);
        const bool namesRows = sourceTables().size() == 1 && !isYear(columnTerm(id)) && name.size() > 1
                               && !words(table).isEmpty() && name.contains(words(table).last());
        const bool isVerbOfRows = sourceTables().size() == 1 && !words(table).isEmpty()
                                  && isParticiple(name.value(0))
                                  && dictionary::stem(name[0]) == dictionary::stem(words(table).last());
        // Beside the years that a file reports on, a date from long before them is only a detail.
        const auto precedesReport = [&](ColumnId year) {
            return isYear(columnTerm(year)) && namesPeriod(year) && year != id
                   && span(id).first.addYears(3) < span(year).first;
        };
        return (vocabulary.anyIsA("side_date", name) && !ownEvent && !namesRows ? 4 : 0)
               + (isYear(columnTerm(id)) ? 2 : 0) + (main ? 0 : 1)
               + (std::ranges::any_of(found, precedesReport) ? 3 : 0) - (namesRows || isVerbOfRows ? 1 : 0);
    };
    std::map<ColumnId, int> ranks;
    for (const ColumnId id : found)
        ranks[id] = remoteness(id);
    std::ranges::stable_sort(found, {}, [&](ColumnId id) { return ranks[id]; });
    return found;
}

std::optional<ColumnId> Schema::dateFor(int table) const
{
    for (const int above : m_graph.ancestors(table)) {
        if (const std::vector<ColumnId>& own = dates(above); !own.empty())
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
    const bool quarterly = first.month() % 3 == 1 && last.month() % 3 == 1 && distinct == (months + 2) / 3;
    return !monthly ? TimeGrain::Day : quarterly ? TimeGrain::Quarter : TimeGrain::Month;
}

bool Schema::isWeekly(ColumnId date) const
{
    const qint64 days = span(date).first.daysTo(span(date).second);
    const std::int64_t distinct = column(date).profile.distinct;
    // A column that is named for weeks may leave some out.
    return column(date).type == ValueType::Date && days > 28
           && ((distinct == days / 7 + 1 && days % 7 == 0)
               || (words(date).contains("week") && distinct <= days / 7 + 2));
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

} // namespace querent::planner
