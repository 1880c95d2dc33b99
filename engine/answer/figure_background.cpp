#include "engine/answer/figure_background.h"

#include "engine/answer/figure_parts.h"
#include "engine/answer/sql_text.h"
#include "engine/answer/summary/phrases.h"
#include "engine/catalog/total_value.h"

#include <algorithm>
#include <cmath>

namespace querent {
namespace {

using summary::countOf;
using summary::percent;

constexpr std::int64_t mostValuesCompared = 30;

template <typename Items>
const Items::value_type* findNamed(const Items& items, const QString& name)
{
    const int place = indexOfName(items, name);
    return place < 0 ? nullptr : &items[place];
}

class Background {
public:
    Background(const ResultView& view, const FigureOrigin& origin, LoneFigure figure, const Table& table)
        : m_view(view), m_origin(origin), m_figure(std::move(figure)), m_table(table),
          m_column(findNamed(table.columns, m_figure.column)), m_value(*view.number(0, 0))
    {
    }

    QStringList facts() const
    {
        if (m_figure.function == "count")
            return m_figure.column.isEmpty() ? aboutCount() : aboutDistinctCount();
        if (m_figure.distinct || !m_column || !toNumber(m_column->profile.min)
            || m_column->role != Role::Measure)
            return {};
        if (m_figure.function == "sum")
            return m_figure.filtered ? QStringList{shareOfTotal()} : QStringList{perRow(), missing()};
        if (m_figure.function == "avg" || m_figure.function == "median")
            return {m_figure.filtered ? againstAllRows() : range(), m_figure.filtered ? range() : missing()};
        return m_figure.function == "min" || m_figure.function == "max" ? QStringList{range(), missing()}
                                                                        : QStringList();
    }

private:
    /// "1,204 orders" where the table is named after its things, else "1,204 rows".
    QString rows(std::int64_t count) const
    {
        const QString name = spokenName(m_table.name);
        const bool namesThings = singular(name) != name && !m_column;
        return countOf(count, namesThings ? singular(name) : Tr::tr("row"));
    }

    QString amount(double value) const { return summary::amount(m_view, 0, value); }
    QString columnName() const { return spokenName(m_column->name); }
    std::int64_t valueCount() const { return m_table.rowCount - m_column->profile.missing; }

    QStringList aboutCount() const
    {
        if (m_figure.filtered) {
            return {m_value == m_table.rowCount
                        ? Tr::tr("That is every one of them.")
                        : Tr::tr("That is %1 of all %2.")
                              .arg(percent(m_value / m_table.rowCount), rows(m_table.rowCount))};
        }
        return {commonestValue(), period()};
    }

    QStringList aboutDistinctCount() const
    {
        if (!m_column || !m_figure.distinct || m_value == 0)
            return {};
        if (m_figure.filtered) {
            const auto all = m_column->profile.unique ? static_cast<std::size_t>(valueCount())
                                                      : m_column->profile.values.size();
            return {all > m_value ? Tr::tr("The data has %1 in all.").arg(formatCount(all)) : QString()};
        }
        return {m_value == valueCount()
                    ? Tr::tr("No %1 occurs twice.").arg(columnName())
                    : Tr::tr("Each occurs in %1 rows on average.")
                          .arg(formatNumber(std::round(10 * valueCount() / m_value) / 10, {})),
                commonestOf(*m_column)};
    }

    QString commonestOf(const Column& column) const
    {
        const std::vector<ValueCount>& values = column.profile.values;
        if (values.size() < 2 || values[0].rows == values[1].rows)
            return {};
        return Tr::tr("The most common %1 is “%2”, with %3 of the rows.")
            .arg(spokenName(column.name),
                 formatValue(values[0].value, {.unit = column.unit}).left(60).simplified(),
                 percent(static_cast<double>(values[0].rows) / m_table.rowCount));
    }

    QString commonestValue() const
    {
        for (const Column& column : m_table.columns) {
            const bool splits =
                column.role == Role::Category && column.profile.distinct <= mostValuesCompared;
            if (const QString fact = splits ? commonestOf(column) : QString(); !fact.isEmpty())
                return fact;
        }
        return {};
    }

    QString period() const
    {
        for (const Column& column : m_table.columns) {
            const QDate first = toDate(column.profile.min);
            const QDate last = toDate(column.profile.max);
            if (column.role == Role::Time && first.isValid() && first < last)
                return Tr::tr("The %1 runs from %2 to %3.")
                    .arg(spokenName(column.name), formatValue(first, {}), formatValue(last, {}));
        }
        return {};
    }

    QString perRow() const
    {
        const double least = *toNumber(m_column->profile.min);
        const double greatest = *toNumber(m_column->profile.max);
        if (valueCount() < 2)
            return {};
        const QString mean =
            Tr::tr("That is %1 on average over %2.").arg(amount(m_value / valueCount()), rows(valueCount()));
        if (least < 0 && greatest > 0)
            return mean + ' ' + Tr::tr("It is net of negative values, down to %1.").arg(amount(least));
        if (least >= 0 && greatest > m_value / 10 && greatest > 3 * m_value / valueCount())
            return mean + ' ' + Tr::tr("One row alone makes up %1 of it.").arg(percent(greatest / m_value));
        return mean + ' ' + Tr::tr("The largest is %1.").arg(amount(greatest));
    }

    QString range() const
    {
        const Profile& profile = m_column->profile;
        if (profile.min == profile.max)
            return Tr::tr("Every row that has a value has this one.");
        return Tr::tr("Across all %1, %2 runs from %3 to %4.")
            .arg(rows(m_table.rowCount), columnName(), amount(*toNumber(profile.min)),
                 amount(*toNumber(profile.max)));
    }

    QString missing() const
    {
        if (m_column->profile.missing == 0)
            return {};
        return Tr::tr("It leaves out %1 with no %2.").arg(rows(m_column->profile.missing), columnName());
    }

    /// The same figure with no conditions.
    std::optional<double> overAllRows() const
    {
        if (m_column->storedAsText)
            return std::nullopt;
        const QString query =
            QString("SELECT %1(%2) FROM %3")
                .arg(m_figure.function, sql::quoteName(m_column->name), sql::quoteName(m_table.name));
        const auto result = glanceAt(query, m_origin);
        return result ? toNumber(result->at(0, 0)) : std::nullopt;
    }

    QString shareOfTotal() const
    {
        // A table with a row for each thing and period may hold levels, which do not add up across periods.
        const bool isPanel = m_table.origin == TableSchema::Origin::Unpivoted
                             || (m_table.key.size() > 1 && std::ranges::any_of(m_table.key, [&](int column) {
                                     return m_table.columns[column].role == Role::Time;
                                 }));
        const bool holdsTotals = std::ranges::any_of(m_table.columns, totalValue);
        const auto total =
            isPanel || holdsTotals || !m_view.meaning(0).additive ? std::nullopt : overAllRows();
        if (!total)
            return {};
        if (*toNumber(m_column->profile.min) < 0 || *total == 0)
            return Tr::tr("The total over all rows is %1.").arg(amount(*total));
        return Tr::tr("That is %1 of the %2 in all.").arg(percent(m_value / *total), amount(*total));
    }

    QString againstAllRows() const
    {
        const auto overall = overAllRows();
        if (!overall)
            return {};
        if (amount(*overall) == amount(m_value))
            return Tr::tr("That is the same as for all rows.");
        return (m_value > *overall ? Tr::tr("That is %1 above the %2 for all rows.")
                                   : Tr::tr("That is %1 below the %2 for all rows."))
            .arg(summary::distance(m_view, 0, m_value, *overall), amount(*overall));
    }

    const ResultView& m_view;
    const FigureOrigin& m_origin;
    LoneFigure m_figure;
    const Table& m_table;
    /// Null for a count of rows.
    const Column* m_column;
    double m_value;
};

QStringList profileFacts(const ResultView& view, const FigureOrigin& origin)
{
    if (view.table().columns.size() != 1)
        return {};
    const auto figure = loneFigureOf(origin.sql, origin.catalog.dialect);
    const Table* table = figure ? findNamed(origin.catalog.tables, figure->table) : nullptr;
    if (!table || table->studied != Table::Studied::Whole || table->rowCount == 0
        || (figure->joined && !origin.joinsAreSafe))
        return {};
    QStringList facts = Background(view, origin, *figure, *table).facts();
    facts.removeAll(QString());
    return facts;
}

} // namespace

QStringList backgroundOf(const ResultView& view, const FigureOrigin& origin)
{
    if (view.form() != ResultView::Form::Figures)
        return {};
    QStringList facts = profileFacts(view, origin);
    if (const QString parts = facts.isEmpty() ? partsOfFigure(view, origin) : QString(); !parts.isEmpty())
        facts << parts;
    return facts;
}

} // namespace querent
