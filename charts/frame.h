#pragma once

#include "charts/theme.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

#include <vector>

class QPainter;

namespace querent::charts {

struct TextStyle {
    QFont font = themeFont(12);
    QColor colour = colours().muted;
    bool backed = false;

    double width(const QString& text) const;
    double widest(const QStringList& texts) const;
    double height() const;
    /// Breaks at spaces. What does not fit in `mostLines` ends in an ellipsis.
    QStringList wrap(const QString& text, double width, int mostLines) const;
};

/// One line of plain text.
struct Label {
    QString text;
    TextStyle style;
    /// Around the anchor, before it is turned.
    QRectF box;
    QPointF anchor;
    double degrees = 0;

    QTransform transform() const;
    QPolygonF outline() const;
};

/// All of a chart but its series: text, rules and legend swatches.
/// Qt Charts reads its own labels as HTML, and drops or cuts those that crowd, so we measure and place them.
class Frame {
public:
    /// `side` says which edges of the block of lines touch the anchor.
    void write(const QStringList& lines, QPointF anchor, Qt::Alignment side, const TextStyle& style = {},
               double degrees = 0);
    void rule(QLineF line, QColor colour);
    void swatch(QPointF leftMiddle, QColor colour);

    void paint(QPainter& painter) const;
    const std::vector<Label>& labels() const { return m_labels; }

    /// The room that a swatch takes, with the gap after it.
    static constexpr double swatchWidth = 16;

private:
    std::vector<Label> m_labels;
    std::vector<std::pair<QLineF, QColor>> m_rules;
    std::vector<std::pair<QRectF, QColor>> m_swatches;
};

} // namespace querent::charts
