#pragma once

#include <QList>
#include <QPointF>

namespace querent {

/// At most `most` points of a line that is sorted by x: its ends, and each stretch's lowest and highest.
QList<QPointF> thinLine(const QList<QPointF>& points, qsizetype most);

/// At most `most` points of a scatter: its extremes, one from every patch that has any, and an even sample.
QList<QPointF> thinScatter(const QList<QPointF>& points, qsizetype most);

} // namespace querent
