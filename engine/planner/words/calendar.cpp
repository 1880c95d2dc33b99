#include "engine/planner/words/calendar.h"

#include "engine/core/tr.h"

#include <QLocale>

namespace querent::planner {

QDate periodStart(QDate date, TimeGrain grain)
{
    switch (grain) {
    case TimeGrain::Week: return date.addDays(1 - date.dayOfWeek());
    case TimeGrain::Month: return {date.year(), date.month(), 1};
    case TimeGrain::Quarter: return {date.year(), (date.month() - 1) / 3 * 3 + 1, 1};
    case TimeGrain::Year: return {date.year(), 1, 1};
    default: return date;
    }
}

QDate periodEnd(QDate date, TimeGrain grain)
{
    return addPeriods(periodStart(date, grain), grain, 1).addDays(-1);
}

QDate addPeriods(QDate date, TimeGrain grain, int count)
{
    switch (grain) {
    case TimeGrain::Week: return date.addDays(7 * qint64(count));
    case TimeGrain::Month: return date.addMonths(count);
    case TimeGrain::Quarter: return date.addMonths(3 * count);
    case TimeGrain::Year: return date.addYears(count);
    default: return date.addDays(count);
    }
}

QString describeDays(QDate first, QDate last)
{
    const auto isOne = [&](TimeGrain grain) {
        return first == periodStart(first, grain) && last == periodEnd(first, grain);
    };
    const auto day = [](QDate date) { return QLocale::c().toString(date, "d MMM yyyy"); };
    if (isOne(TimeGrain::Year))
        return QString::number(first.year());
    if (isOne(TimeGrain::Quarter))
        return Tr::tr("Q%1 %2").arg((first.month() + 2) / 3).arg(first.year());
    if (isOne(TimeGrain::Month))
        return QLocale::c().toString(first, "MMMM yyyy");
    if (first == last)
        return day(first);
    if (first.dayOfYear() == 1 && last.addDays(1).dayOfYear() == 1)
        return Tr::tr("%1 to %2").arg(first.year()).arg(last.year());
    return Tr::tr("%1 to %2").arg(day(first), day(last));
}

} // namespace querent::planner
