#include "engine/import/columns/table_plan.h"

#include "engine/core/tr.h"
#include "engine/import/cells/markers.h"
#include "engine/import/names.h"

namespace querent::files {
namespace {

/// Names for all columns. One that the header gives comes before any that is made up.
QStringList uniqueColumnNames(const TableLayout& table, UniqueNames& taken, Notes& notes)
{
    QStringList names(table.names.size());
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (!table.names[column].isEmpty() && !taken.has(table.names[column]))
            names[column] = taken.take(table.names[column]);
    }
    for (qsizetype column = 0; column < names.size(); ++column) {
        const QString& given = table.names[column];
        if (!names[column].isEmpty())
            continue;
        names[column] = taken.take(given.isEmpty() ? QString("column_%1").arg(column + 1) : given);
        if (!given.isEmpty())
            notes.push_back({ImportNote::Topic::HeaderRow, names[column],
                             Tr::tr("%1 is in the header more than once, so a repeat is named %2.")
                                 .arg(quoted(given), quoted(names[column]))});
    }
    return names;
}

/// In a text file, a row with too many or too few fields may have its cells under the wrong names.
void noteRaggedRows(const TableLayout& table, const std::vector<Survey>& surveys, bool confirmed,
                    Notes& notes)
{
    const Row model = table.band.row(table.headerRow.value_or(table.firstRow));
    std::size_t used = surveys.size();
    while (used > 0 && !surveys[used - 1].filled)
        --used;
    const std::size_t expected = std::min(model.size(), used);
    std::vector<std::size_t> longer;
    std::vector<std::size_t> shorter;
    for (std::size_t batch = 0; batch < table.batchCount() && !table.band.grid->isRegular(); ++batch) {
        for (const Row& row : table.batch(batch)) {
            if (row.size() < expected)
                shorter.push_back(row.index());
            else if (!row.within(model.size(), row.size()).blank())
                longer.push_back(row.index());
        }
    }
    if (!longer.empty())
        notes.push_back({ImportNote::Topic::Layout,
                         {},
                         Tr::tr("There are more cells than names in %1. They are kept in numbered columns, "
                                "and the cells before them may be out of place.")
                             .arg(rowsInWords(longer)),
                         !confirmed});
    if (!shorter.empty())
        notes.push_back({ImportNote::Topic::Layout,
                         {},
                         Tr::tr("There are fewer cells than names in %1. The last were taken as missing.")
                             .arg(rowsInWords(shorter)),
                         !confirmed});
}

} // namespace

Result<TablePlan> planTable(const Sheet& sheet, const TableLayout& table, const TableCorrections& corrections,
                            const Job& job)
{
    TablePlan plan;
    UniqueNames taken;
    const QStringList names = uniqueColumnNames(table, taken, plan.notes);
    std::vector<SurveyHint> hints;
    for (const QString& name : names) {
        const std::optional<ValueType> type = corrections.of(name).type;
        hints.push_back({type ? isCalendar(*type) : namesDate(name) && !sheet.designed, type.has_value()});
    }
    const Result<std::vector<Survey>> surveys = surveyColumns(table, hints, job);
    if (!surveys)
        return surveys.error();

    const Habits habits = Habits::of(*surveys, sheet.separator);
    std::vector<OutputColumn> added;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Survey& survey = (*surveys)[index];
        if (!survey.filled && table.names[index].isEmpty())
            continue;
        const ColumnCorrection given = corrections.of(names[index]);
        const QString name = given.name && given.name->compare(names[index], Qt::CaseInsensitive) != 0
                                     && !corrections.of(*given.name).name
                                 ? taken.take(*given.name)
                                 : given.name.value_or(names[index]);
        const ColumnFormat format =
            chooseFormat({name, survey, habits, given.type, given.dateOrder}, plan.notes);
        plan.columns.push_back({name, static_cast<std::size_t>(index), format});
        if (format.hasStrays)
            added.push_back({taken.take(straysColumnName(name)), static_cast<std::size_t>(index), format,
                             OutputColumn::Holds::Strays});
        if (survey.filled.count == survey.markers.count)
            plan.emptyColumns << name;
    }
    if (!table.headings.empty())
        plan.columns.push_back({.name = taken.take("section"), .holds = OutputColumn::Holds::Headings});
    plan.columns.insert(plan.columns.end(), added.begin(), added.end());
    if (sheet.separator != 0 && table.rowCount() > 0)
        noteRaggedRows(table, *surveys, corrections.headerRow.has_value(), plan.notes);
    return plan;
}

} // namespace querent::files
