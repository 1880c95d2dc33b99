#include "engine/answer/thinning.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace querent {
namespace {

QList<QPointF> pointsAt(const QList<QPointF>& points, const std::set<qsizetype>& indices)
{
    QList<QPointF> kept;
    for (const qsizetype index : indices)
        kept << points[index];
    return kept;
}

} // namespace

QList<QPointF> thinLine(const QList<QPointF>& points, qsizetype most)
{
    if (points.size() <= most)
        return points;
    std::set<qsizetype> kept{0, points.size() - 1};
    const qsizetype stretches = (most - 2) / 2;
    for (qsizetype stretch = 0; stretch < stretches; ++stretch) {
        const auto [low, high] = std::ranges::minmax_element(
            points.begin() + stretch * points.size() / stretches,
            points.begin() + (stretch + 1) * points.size() / stretches, {}, &QPointF::y);
        kept.insert({low - points.begin(), high - points.begin()});
    }
    return pointsAt(points, kept);
}

QList<QPointF> thinScatter(const QList<QPointF>& points, qsizetype most)
{
    if (points.size() <= most)
        return points;
    const auto [left, right] = std::ranges::minmax_element(points, {}, &QPointF::x);
    const auto [bottom, top] = std::ranges::minmax_element(points, {}, &QPointF::y);
    std::set<qsizetype> kept{left - points.begin(), right - points.begin(), bottom - points.begin(),
                             top - points.begin()};

    const int side = static_cast<int>(std::sqrt(most / 2));
    const auto patchOf = [side](double value, double low, double high) {
        const double fraction = (value - low) / (high - low);
        return std::isfinite(fraction) ? std::min(side - 1, static_cast<int>(fraction * side)) : 0;
    };
    std::vector<bool> taken(side * side);
    for (qsizetype index = 0; index < points.size(); ++index) {
        const int patch = side * patchOf(points[index].x(), left->x(), right->x())
                          + patchOf(points[index].y(), bottom->y(), top->y());
        if (!taken[patch])
            kept.insert(index);
        taken[patch] = true;
    }
    const qsizetype room = most - std::ssize(kept);
    for (qsizetype sample = 0; sample < room; ++sample)
        kept.insert(sample * points.size() / room);
    return pointsAt(points, kept);
}

} // namespace querent
