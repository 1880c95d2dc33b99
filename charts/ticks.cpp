#include "charts/ticks.h"

#include "engine/answer/format.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace querent::charts {
namespace {

constexpr double secondMs = 1'000;
constexpr double minuteMs = 60 * secondMs;
constexpr double hourMs = 60 * minuteMs;
constexpr double dayMs = 24 * hourMs;
constexpr double monthMs = 30.44 * dayMs;
constexpr double slack = 1e-9;

QDateTime momentAt(double position)
{
    return QDateTime::fromMSecsSinceEpoch(std::llround(position), Qt::UTC);
}

QString periodText(const Value& value, TimeGrain grain)
{
    return formatValue(value, {.kind = ColumnMeaning::Kind::Time, .grain = grain});
}

QString dateText(QDate date, TimeGrain grain)
{
    return periodText(grain == TimeGrain::Year ? Value(std::int64_t{date.year()}) : Value(date), grain);
}

std::vector<Tick> numberTicks(Range range, double step, const ChartAxis& axis)
{
    const double power = std::pow(10, std::floor(std::log10(step) + slack));
    // The short form keeps only the first digits, so it must not stand for a tick that has more.
    const bool shortIsExact = std::max(-range.low, range.high) / power < 100;
    const auto write = [&](double value) {
        if (axis.grain)
            return positionText(value, axis);
        return shortIsExact ? formatCompact(value, axis.unit) : formatNumber(value, axis.unit);
    };

    std::vector<Tick> ticks;
    const double first = std::ceil(range.low / step - slack);
    const int count = static_cast<int>(std::floor(range.high / step + slack) - first) + 1;
    for (int index = 0; index < count; ++index) {
        const double value = (first + index) * step;
        ticks.push_back({value, write(value)});
    }
    if (std::ranges::adjacent_find(ticks, {}, &Tick::text) != ticks.end()) {
        for (Tick& tick : ticks)
            tick.text = displayLocale().toString(tick.value, 'g', 15);
    }
    return ticks;
}

std::vector<Tick> monthTicks(Range range, int months, TimeGrain grain)
{
    const TimeGrain shown = months >= 12 ? TimeGrain::Year : std::max(grain, TimeGrain::Month);
    const QDate start = momentAt(range.low).date();
    const int first = (start.year() * 12 + start.month() - 1) / months * months;
    std::vector<Tick> ticks;
    for (int month = std::max(first, 0);; month += months) {
        const QDate date(std::max(month / 12, 1), month % 12 + 1, 1);
        const double position = date.startOfDay(Qt::UTC).toMSecsSinceEpoch();
        if (position > range.high)
            return ticks;
        if (position >= range.low)
            ticks.push_back({position, dateText(date, shown)});
    }
}

std::vector<Tick> evenTimeTicks(Range range, double step)
{
    constexpr double firstMonday = 4 * dayMs;
    std::vector<Tick> ticks;
    const double first = std::ceil((range.low - firstMonday) / step) * step + firstMonday;
    for (int index = 0; first + index * step <= range.high; ++index) {
        const double position = first + index * step;
        const QDateTime moment = momentAt(position);
        const bool midnight = moment.time().msecsSinceStartOfDay() == 0;
        ticks.push_back({position, midnight
                                       ? dateText(moment.date(), TimeGrain::Day)
                                       : moment.time().toString(step < minuteMs ? "HH:mm:ss" : "HH:mm")});
    }
    return ticks;
}

std::vector<Tick> dateTicks(Range range, std::optional<TimeGrain> grain, int mostSteps)
{
    const TimeGrain period = grain.value_or(TimeGrain::Day);
    const double periodMs = period == TimeGrain::Day       ? dayMs
                            : period == TimeGrain::Week    ? 7 * dayMs
                            : period == TimeGrain::Month   ? monthMs
                            : period == TimeGrain::Quarter ? 3 * monthMs
                                                           : 12 * monthMs;
    const double least = std::max(range.span() / mostSteps, grain ? periodMs : secondMs);
    for (const double step :
         {secondMs, 5 * secondMs, 15 * secondMs, minuteMs, 5 * minuteMs, 15 * minuteMs, hourMs, 3 * hourMs,
          6 * hourMs, 12 * hourMs, dayMs, 2 * dayMs, 7 * dayMs, 14 * dayMs}) {
        if (step >= least)
            return evenTimeTicks(range, step);
    }
    for (const int months : {1, 3, 6}) {
        if (months * monthMs >= least)
            return monthTicks(range, months, period);
    }
    return monthTicks(range, 12 * static_cast<int>(roundStep(least / (12 * monthMs), true)), period);
}

} // namespace

Ruler rulerAround(Range data, const ChartAxis& axis, int mostSteps)
{
    const double size = std::max(-data.low, data.high);
    if (data.span() <= size * 1e-12)
        data = size == 0 ? Range{0, 1} : data.with(0);
    const double step = roundStep(data.span() / std::max(mostSteps, 1), axis.wholeNumbers);
    const Range range{std::floor(data.low / step + slack) * step, std::ceil(data.high / step - slack) * step};
    return {range, numberTicks(range, step, axis)};
}

std::vector<Tick> ticksWithin(Range range, const ChartAxis& axis, int mostSteps)
{
    if (axis.scale == ChartAxis::Scale::Dates)
        return dateTicks(range, axis.grain, mostSteps);
    return numberTicks(range, roundStep(range.span() / mostSteps, axis.wholeNumbers || axis.grain), axis);
}

QString positionText(double position, const ChartAxis& axis)
{
    if (axis.scale == ChartAxis::Scale::Categories)
        return axis.categories.value(std::lround(position));
    if (axis.scale == ChartAxis::Scale::Numbers) {
        return axis.grain ? periodText(std::int64_t{std::llround(position)}, *axis.grain)
                          : formatNumber(position, axis.unit);
    }
    const QDateTime moment = momentAt(position);
    if (axis.grain || moment.time().msecsSinceStartOfDay() == 0)
        return dateText(moment.date(), axis.grain.value_or(TimeGrain::Day));
    return formatValue(moment, {.kind = ColumnMeaning::Kind::Time});
}

} // namespace querent::charts
