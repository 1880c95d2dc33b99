#pragma once

#include "charts/theme.h"

#include <QLineF>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

#include <vector>

class QPainter;

namespace querent::charts {

struct TextStyle {
    QFont font = themeFont(12);
    QColor Theme::*colour = &Theme::muted;
    bool backed = false;

    double width(const QString& text) const;
    double widest(const QStringList& texts) const;
    double height() const;
    /// All of the text, broken at spaces, and within a word only where that is wider than a line.
    QStringList wrap(const QString& text, double room) const;
    double wrappedHeight(const QString& text, double room) const
    {
        return wrap(text, room).size() * height();
    }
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

/// All of a chart that Qt Charts does not draw: text, rules and shapes. Any thread may paint it.
/// Qt Charts reads its own labels as HTML, and drops or cuts those that crowd, so we measure and place them.
class Frame {
public:
    explicit Frame(const Theme& theme) : m_theme(&theme) {}

    const Theme& theme() const { return *m_theme; }

    /// `side` says which edges of the block of lines touch the anchor.
    void write(const QStringList& lines, QPointF anchor, Qt::Alignment side, const TextStyle& style = {},
               double degrees = 0);
    /// Writes along the top of an area, and takes the room from it.
    void writeAtTop(QRectF& area, const QString& text, const TextStyle& style, double gapAfter);
    void rule(QLineF line, QColor colour);
    void shape(const QPainterPath& outline, QColor fill, const QPen& pen = Qt::NoPen);
    void box(QRectF outline, QColor fill, const QPen& pen = Qt::NoPen);
    void swatch(QPointF leftMiddle, QColor colour, bool filled = true);

    void paint(QPainter& painter) const;
    const std::vector<Label>& labels() const { return m_labels; }

    /// The room that a swatch takes, with the gap after it.
    static constexpr double swatchWidth = 16;

private:
    struct Shape {
        QPainterPath outline;
        QColor fill;
        QPen pen;
    };

    const Theme* m_theme;
    std::vector<Label> m_labels;
    std::vector<Shape> m_shapes;
};

/// On one line, and without the control characters that SVG cannot hold.
QString printable(QString text);

QPainterPath pathOf(QRectF rectangle);
QPainterPath pathOf(QLineF line);
QPainterPath circleAround(QPointF centre, double radius);

} // namespace querent::charts
