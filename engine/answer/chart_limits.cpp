#include "engine/answer/chart_limits.h"

#include "engine/answer/format.h"
#include "engine/answer/thinning.h"
#include "engine/core/tr.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace querent {
namespace {

constexpr qsizetype mostPoints = 2000;
constexpr std::size_t mostSeries = 10;

double weightOf(const ChartSeries& series)
{
    return std::accumulate(series.points.begin(), series.points.end(), 0.0,
                           [](double sum, QPointF point) { return sum + std::abs(point.y()); });
}

/// Adds up the points that share an x.
QList<QPointF> merged(const QList<QPointF>& points)
{
    std::map<double, double> sums;
    for (const QPointF point : points)
        sums[point.x()] += point.y();
    QList<QPointF> result;
    for (const auto& [x, y] : sums)
        result << QPointF(x, y);
    return result;
}

} // namespace

QString limitSeries(ChartSpec& spec)
{
    const std::size_t all = spec.series.size();
    if (all <= mostSeries)
        return {};
    std::ranges::stable_sort(spec.series, std::greater(), weightOf);
    spec.series.resize(mostSeries);
    return Tr::tr("The %1 largest of %2 series are drawn.").arg(formatCount(mostSeries), formatCount(all));
}

QString limitPoints(ChartSpec& spec)
{
    const auto thin = spec.type == ChartType::Scatter ? thinScatter : thinLine;
    qsizetype all = 0;
    qsizetype shown = 0;
    for (ChartSeries& series : spec.series) {
        all += series.points.size();
        series.points = thin(series.points, std::max<qsizetype>(200, mostPoints / std::ssize(spec.series)));
        shown += series.points.size();
    }
    if (shown == all)
        return {};
    return Tr::tr("%1 of %2 points are drawn, the extremes among them.")
        .arg(formatCount(shown), formatCount(all));
}

QString limitCategories(ChartSpec& spec, qsizetype most, bool sumTail)
{
    const qsizetype all = spec.x.categories.size();
    if (all <= most)
        return {};
    const qsizetype kept = sumTail ? most - 1 : most;
    spec.x.categories.resize(kept);
    const auto tailStart = static_cast<double>(kept);
    for (ChartSeries& series : spec.series) {
        for (QPointF& point : series.points)
            point.setX(std::min(point.x(), tailStart));
        series.points = merged(series.points);
        if (!sumTail)
            series.points.removeIf([&](QPointF point) { return point.x() == tailStart; });
    }
    if (sumTail)
        spec.x.categories << Tr::tr("Other (%1)").arg(formatCount(all - kept));
    return (sumTail ? Tr::tr("%1 of %2 are drawn singly; “Other” adds up the rest.")
                    : Tr::tr("%1 of %2 are drawn; the table has the rest."))
        .arg(formatCount(kept), formatCount(all));
}

} // namespace querent
