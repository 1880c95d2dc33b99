#include "engine/answer/chart/gaps.h"

#include "engine/answer/format.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace querent::chart {
namespace {

constexpr qsizetype mostPlaces = 120;
constexpr qsizetype mostGaps = 40;

bool countsMonths(const ColumnMeaning& meaning)
{
    return meaning.grain == TimeGrain::Month || meaning.grain == TimeGrain::Quarter;
}

bool countsDays(const ColumnMeaning& meaning)
{
    return meaning.grain == TimeGrain::Day || meaning.grain == TimeGrain::Week;
}

/// Numbers periods and bands so that neighbours are evenly spaced.
std::optional<std::int64_t> ordinalOf(const Value& value, const ColumnMeaning& meaning)
{
    if (const auto number = toNumber(value)) {
        const double ordinal = *number / meaning.bandWidth.value_or(1);
        return std::abs(ordinal) < 1e15 ? std::optional(std::llround(ordinal)) : std::nullopt;
    }
    const QDate day = firstDayOf(value);
    if (!day.isValid())
        return std::nullopt;
    return countsDays(meaning)     ? day.toJulianDay()
           : countsMonths(meaning) ? day.year() * 12 + day.month() - 1
                                   : day.year();
}

Value valueAt(std::int64_t ordinal, const ColumnMeaning& meaning)
{
    if (meaning.bandWidth)
        return static_cast<double>(ordinal) * *meaning.bandWidth;
    if (countsDays(meaning))
        return QDate::fromJulianDay(ordinal);
    return countsMonths(meaning) ? Value(QDate(ordinal / 12, ordinal % 12 + 1, 1)) : Value(ordinal);
}

double usualStep(const QList<QPointF>& points)
{
    std::vector<double> steps;
    for (qsizetype index = 1; index < points.size(); ++index)
        steps.push_back(points[index].x() - points[index - 1].x());
    if (steps.empty())
        return std::numeric_limits<double>::infinity();
    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    return *middle;
}

} // namespace

void leaveRoomForGaps(ChartSpec& spec, const ResultView& view, Dimension axis)
{
    const ColumnMeaning& meaning = view.meaning(axis.column);
    if ((!meaning.grain && !meaning.bandWidth) || view.meaning().partial || spec.x.rows.size() > mostPlaces)
        return;
    // Data for every fifth year has no gaps.
    std::int64_t step = meaning.bandWidth ? 1 : 0;
    std::vector<std::int64_t> ordinals;
    for (const auto row : spec.x.rows) {
        const auto ordinal = ordinalOf(view.table().at(*row, axis.column), meaning);
        if (!ordinal)
            break;
        if (!ordinals.empty() && *ordinal <= ordinals.back())
            return;
        ordinals.push_back(*ordinal);
        step = std::gcd(step, *ordinal - ordinals.front());
    }
    const qsizetype room = meaning.bandWidth ? mostPlaces : std::min(mostPlaces, 4 * spec.x.rows.size());
    if (ordinals.size() < 2 || (ordinals.back() - ordinals.front()) / step >= room)
        return;

    std::vector<double> places;
    ChartAxis& x = spec.x;
    const qsizetype filled = x.rows.size();
    for (qsizetype index = 0, place = 0; index < filled; ++index, ++place) {
        while (index < std::ssize(ordinals) && ordinals.front() + place * step < ordinals[index]) {
            x.categories.insert(place,
                                formatValue(valueAt(ordinals.front() + place * step, meaning), meaning));
            x.rows.insert(place++, std::nullopt);
        }
        places.push_back(static_cast<double>(place));
    }
    for (ChartSeries& series : spec.series) {
        for (QPointF& point : series.points)
            point.setX(places[std::lround(point.x())]);
    }
}

void markGaps(ChartSpec& spec)
{
    double step = std::numeric_limits<double>::infinity();
    for (const ChartSeries& series : spec.series)
        step = std::min(step, usualStep(series.points));
    for (ChartSeries& series : spec.series) {
        for (qsizetype index = 1; index < series.points.size(); ++index) {
            if (series.points.at(index).x() - series.points.at(index - 1).x() > 1.5 * step)
                series.gapsAfter << series.points.at(index - 1).x();
        }
        if (series.gapsAfter.size() > mostGaps / std::ssize(spec.series))
            series.gapsAfter.clear();
    }
}

void fillWithZeros(ChartSpec& spec)
{
    std::set<double> positions;
    for (const ChartSeries& series : spec.series) {
        for (const QPointF point : series.points)
            positions.insert(point.x());
    }
    for (ChartSeries& series : spec.series) {
        QList<QPointF> filled;
        auto next = series.points.cbegin();
        for (const double x : positions)
            filled << (next != series.points.cend() && next->x() == x ? *next++ : QPointF(x, 0));
        series.points = filled;
    }
}

} // namespace querent::chart
