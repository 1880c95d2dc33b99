#include "engine/answer/chart_limits.h"

#include "engine/answer/format.h"
#include "engine/answer/thinning.h"
#include "engine/core/tr.h"

#include <QCollator>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <span>

namespace querent {
namespace {

constexpr qsizetype mostPoints = 2000;

qsizetype mostCategories(const ChartSpec& spec)
{
    if (spec.type == ChartType::Pie)
        return 8;
    return spec.type == ChartType::HorizontalBar || !spec.x.inSequence ? 25 : 120;
}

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

/// The places from 0 up to a count, in the order that `before` gives.
template <typename Before>
std::vector<std::size_t> placesInOrder(std::size_t count, Before before)
{
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, before);
    return places;
}

template <typename Items>
Items itemsAt(const Items& items, std::span<const std::size_t> places)
{
    Items picked;
    for (const std::size_t place : items.empty() ? places.first(0) : places)
        picked.push_back(items[place]);
    return picked;
}

/// The layers of a stack must keep the same positions, so each keeps what any of them needs.
void alignThinnedLayers(ChartSpec& spec)
{
    std::set<double> kept;
    for (const ChartSeries& series : spec.series) {
        for (const QPointF point : series.points)
            kept.insert(point.x());
    }
    for (ChartSeries& series : spec.series) {
        series.points = series.unthinned;
        series.points.removeIf([&](QPointF point) { return !kept.contains(point.x()); });
    }
}

QString thinningCaption(const ChartSpec& spec)
{
    qsizetype all = 0;
    qsizetype shown = 0;
    for (const ChartSeries& series : spec.series) {
        all += std::max(series.points.size(), series.unthinned.size());
        shown += series.points.size();
    }
    if (shown == all)
        return {};
    return Tr::tr("%1 of %2 points are drawn, the extremes among them.")
        .arg(formatCount(shown), formatCount(all));
}

} // namespace

QString limitSeries(ChartSpec& spec, bool keepOrder)
{
    const std::size_t most = spec.type == ChartType::Heatmap ? 40 : 10;
    const std::size_t all = spec.series.size();
    std::vector<double> weights(all);
    std::ranges::transform(spec.series, weights.begin(), weightOf);
    auto places = placesInOrder(all, [&](std::size_t a, std::size_t b) { return weights[a] > weights[b]; });
    const std::size_t kept = all <= most ? all : spec.stacked ? most - 1 : most;
    QList<QPointF> rest;
    for (const std::size_t place : std::span(places).subspan(kept))
        rest << spec.series[place].points;
    places.resize(kept);
    if (keepOrder)
        std::ranges::sort(places);
    spec.series = itemsAt(spec.series, places);
    if (kept == all)
        return {};
    if (!spec.stacked)
        return Tr::tr("The %1 largest of %2 series are drawn.").arg(formatCount(kept), formatCount(all));
    spec.series.push_back({Tr::tr("Other (%1)").arg(formatCount(all - kept)), merged(rest)});
    return Tr::tr("%1 of %2 series are drawn singly; “Other” adds up the rest.")
        .arg(formatCount(kept), formatCount(all));
}

QString limitPoints(ChartSpec& spec)
{
    const auto thin = spec.type == ChartType::Scatter ? thinScatter : thinLine;
    const qsizetype count = std::ssize(spec.series);
    const qsizetype most =
        std::max<qsizetype>(spec.stacked ? 40 : 200, mostPoints / count / (spec.stacked ? count : 1));
    for (ChartSeries& series : spec.series) {
        series.unthinned = series.points.size() > most ? series.points : QList<QPointF>();
        series.points = thin(series.points, most);
    }
    if (spec.stacked && !spec.series.front().unthinned.isEmpty())
        alignThinnedLayers(spec);
    return thinningCaption(spec);
}

QString limitCategories(ChartSpec& spec, bool sumTail)
{
    const qsizetype most = mostCategories(spec);
    const qsizetype all = spec.x.categories.size();
    if (all <= most)
        return {};
    const qsizetype kept = sumTail ? most - 1 : most;
    spec.x.categories.resize(kept);
    spec.x.rows.resize(kept);
    spec.glyphs.resize(std::min<std::size_t>(spec.glyphs.size(), kept));
    const auto tailStart = static_cast<double>(kept);
    for (ChartSeries& series : spec.series) {
        for (QPointF& point : series.points)
            point.setX(std::min(point.x(), tailStart));
        series.points = merged(series.points);
        if (!sumTail)
            series.points.removeIf([&](QPointF point) { return point.x() == tailStart; });
    }
    spec.x.endsWithRest = sumTail;
    if (sumTail)
        spec.x.categories << Tr::tr("Other (%1)").arg(formatCount(all - kept));
    return (sumTail ? Tr::tr("%1 of %2 are drawn singly; “Other” adds up the rest.")
                    : Tr::tr("%1 of %2 are drawn; the table has the rest."))
        .arg(formatCount(kept), formatCount(all));
}

void sortCategories(ChartSpec& spec, ChartChoice::Order order)
{
    std::vector<double> sums(spec.x.categories.size());
    for (const ChartSeries& series : spec.series) {
        for (const QPointF point : series.points)
            sums[std::lround(point.x())] += order == ChartChoice::Order::Smallest ? -point.y() : point.y();
    }
    const auto byName = [&] {
        QCollator names(displayLocale());
        names.setNumericMode(true);
        return placesInOrder(sums.size(), [&](std::size_t a, std::size_t b) {
            return names(spec.x.categories.at(a), spec.x.categories.at(b));
        });
    };
    const auto places =
        order == ChartChoice::Order::Name
            ? byName()
            : placesInOrder(sums.size(), [&](std::size_t a, std::size_t b) { return sums[a] > sums[b]; });
    spec.x.categories = itemsAt(spec.x.categories, places);
    spec.x.rows = itemsAt(spec.x.rows, places);
    spec.glyphs = itemsAt(spec.glyphs, places);
    const auto moved =
        placesInOrder(places.size(), [&](std::size_t a, std::size_t b) { return places[a] < places[b]; });
    for (ChartSeries& series : spec.series) {
        for (QPointF& point : series.points)
            point.setX(static_cast<double>(moved[std::lround(point.x())]));
        std::ranges::sort(series.points, {}, &QPointF::x);
    }
}

ChartSpec zoomedTo(ChartSpec spec, const QRectF& window)
{
    const QString before = thinningCaption(spec);
    const auto isInside = [&](QPointF point) {
        return spec.type == ChartType::Scatter ? window.contains(point)
                                               : window.left() <= point.x() && point.x() <= window.right();
    };
    for (ChartSeries& series : spec.series) {
        QList<QPointF> inside;
        std::ranges::copy_if(std::as_const(series.unthinned.isEmpty() ? series.points : series.unthinned),
                             std::back_inserter(inside), isInside);
        series.points = inside;
    }
    const QString after = limitPoints(spec);
    if (!before.isEmpty())
        spec.caption.replace(before, after);
    return spec;
}

} // namespace querent
