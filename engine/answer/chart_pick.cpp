#include "engine/answer/chart_pick.h"

#include "engine/answer/chart/columns.h"
#include "engine/answer/format.h"
#include "engine/answer/sql_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace querent {
namespace {

/// One value of one dimension.
struct PickedValue {
    Dimension dimension;
    std::size_t row = 0;
};

std::optional<std::size_t> rowAlong(const ResultView& view, Dimension axis, const ChartAxis& drawn, double x)
{
    if (drawn.scale == ChartAxis::Scale::Categories)
        return drawn.rows.value(std::lround(x));
    for (std::size_t row = 0; row < view.rowCount(); ++row) {
        if (view.position(axis, row) == x)
            return row;
    }
    return std::nullopt;
}

std::vector<PickedValue> pickedValues(const ResultView& view, const ChartChoice& choice,
                                      const ChartSpec& spec, const ChartPick& pick)
{
    const chart::Columns columns = chart::columnsOf(choice, view);
    const auto row = columns.axis ? rowAlong(view, *columns.axis, spec.x, pick.point.x()) : std::nullopt;
    if (!row)
        return {};
    std::vector<PickedValue> values;
    const bool standsForOneRow = !columns.series && (choice.type != ChartType::Box || view.holdsQuartiles());
    for (const Dimension dimension : standsForOneRow ? view.dimensions() : std::vector{*columns.axis})
        values.push_back({dimension, *row});
    if (columns.series && pick.series) {
        const auto seriesRow = spec.series[*pick.series].row;
        if (!seriesRow)
            return {};
        values.push_back({*columns.series, *seriesRow});
    }
    return values;
}

/// As the planner reads it, which is English whatever the display's language.
QString conditionInWords(const Value& value, const ColumnMeaning& meaning)
{
    const QLocale english = QLocale::c();
    const QDate day = meaning.kind == ColumnMeaning::Kind::Time ? firstDayOf(value) : QDate();
    const auto number = toNumber(value);
    if (isNull(value))
        return QString("%1 is missing").arg(meaning.label);
    if (number && meaning.bandWidth)
        return QString("%1 at least %2 and %1 below %3")
            .arg(meaning.label, toText(value), QString::number(*number + *meaning.bandWidth, 'g', 15));
    if (day.isValid()) {
        switch (meaning.grain.value_or(TimeGrain::Day)) {
        case TimeGrain::Year: return QString("in %1").arg(day.year());
        case TimeGrain::Quarter: return QString("in Q%1 %2").arg((day.month() + 2) / 3).arg(day.year());
        case TimeGrain::Month: return "in " + english.toString(day, u"MMMM yyyy");
        case TimeGrain::Week: return QString("from %1 to %2").arg(toText(day), toText(day.addDays(6)));
        default: return "on " + toText(day);
        }
    }
    const int count = toText(value).toInt();
    if (meaning.grain == TimeGrain::Year)
        return "in " + toText(value);
    if (meaning.grain == TimeGrain::DayOfWeek)
        return "on " + english.dayName(count);
    if (meaning.grain == TimeGrain::MonthOfYear)
        return "in " + english.monthName(count);
    return QString(number ? "%1 is %2" : "%1 is \"%2\"").arg(meaning.label, toText(value));
}

QString equalityTest(const Value& value, sql::Dialect dialect)
{
    if (isNull(value))
        return "IS NULL";
    QString text = toText(value);
    if (std::holds_alternative<QDateTime>(value))
        text.replace('T', ' ');
    if (toNumber(value))
        return "= " + text;
    // Trino alone does not read text as a date.
    const char* type = dialect != sql::Dialect::Trino             ? ""
                       : std::holds_alternative<QDate>(value)     ? "DATE "
                       : std::holds_alternative<QDateTime>(value) ? "TIMESTAMP "
                                                                  : "";
    return QString("= ") + type + sql::quoteText(text, dialect);
}

/// The picked values, and those that every row shares: a LIMIT may have kept others out.
std::vector<GroupValue> groupOf(const ResultView& view, const std::vector<PickedValue>& values,
                                sql::Dialect dialect)
{
    const auto holds = [](Dimension d, std::size_t column) {
        return d.column <= column && column < d.column + d.width;
    };
    std::vector<GroupValue> group;
    for (std::size_t column = 0; column < view.table().columns.size(); ++column) {
        const auto picked =
            std::ranges::find_if(values, [&](const PickedValue& v) { return holds(v.dimension, column); });
        const bool isShared =
            view.meaning(column).kind <= ColumnMeaning::Kind::Time
            && std::ranges::none_of(view.dimensions(), [&](Dimension d) { return holds(d, column); });
        if (picked != values.end() || isShared)
            group.push_back(
                {column, equalityTest(view.table().at(isShared ? 0 : picked->row, column), dialect)});
    }
    return group;
}

/// Rows that merely share a name were told apart by something that the result does not show.
bool isAmbiguous(const ResultView& view, const std::vector<PickedValue>& values)
{
    if (values.size() < view.dimensions().size() || view.meaning().shape != ResultMeaning::Shape::Summary)
        return false;
    int matches = 0;
    for (std::size_t row = 0; row < view.rowCount() && matches < 2; ++row) {
        matches += std::ranges::all_of(values, [&](const PickedValue& value) {
            const auto same = [&](std::size_t column) {
                return view.table().at(row, column) == view.table().at(value.row, column);
            };
            return same(value.dimension.column) && same(value.dimension.column + value.dimension.width - 1);
        });
    }
    return matches > 1;
}

} // namespace

std::optional<CloserLook> lookCloser(const ResultView& view, const QString& sql, sql::Dialect dialect,
                                     const ChartChoice& choice, const ChartSpec& spec, const ChartPick& pick)
{
    const std::vector<PickedValue> values = pickedValues(view, choice, spec, pick);
    if (values.empty() || isAmbiguous(view, values))
        return std::nullopt;
    QStringList names;
    QStringList conditions;
    for (const auto& [dimension, row] : values) {
        names << view.name(dimension, row);
        conditions << (dimension.width > 1 ? '"' + names.last() + '"'
                                           : conditionInWords(view.table().at(row, dimension.column),
                                                              view.meaning(dimension.column)));
    }
    return CloserLook{names.join(u" · "), "only " + conditions.join(" and "),
                      rowsOfGroup(sql, dialect, groupOf(view, values, dialect)).value_or(QString())};
}

} // namespace querent
