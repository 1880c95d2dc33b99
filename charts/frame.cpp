#include "charts/frame.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace querent::charts {

double TextStyle::width(const QString& text) const
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

double TextStyle::widest(const QStringList& texts) const
{
    double most = 0;
    for (const QString& text : texts)
        most = std::max(most, width(text));
    return most;
}

double TextStyle::height() const
{
    return std::ceil(QFontMetricsF(font).height());
}

QStringList TextStyle::wrap(const QString& text, double room) const
{
    const QString whole = printable(text);
    if (width(whole) <= room)
        return whole.isEmpty() ? QStringList() : QStringList{whole};
    QTextLayout layout(whole, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::floor(room));
        lines << whole.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QTransform Label::transform() const
{
    return QTransform().translate(anchor.x(), anchor.y()).rotate(degrees);
}

QPolygonF Label::outline() const
{
    return transform().map(QPolygonF(box));
}

void Frame::write(const QStringList& lines, QPointF anchor, Qt::Alignment side, const TextStyle& style,
                  double degrees)
{
    const double across = side & Qt::AlignLeft ? 0 : side & Qt::AlignRight ? 1 : 0.5;
    const double down = side & Qt::AlignTop ? 0 : side & Qt::AlignBottom ? 1 : 0.5;
    const double height = style.height();
    double top = -down * height * lines.size();
    for (const QString& line : lines) {
        const double width = style.width(line);
        m_labels.push_back(
            {printable(line), style, QRectF(-across * width, top, width, height), anchor, degrees});
        top += height;
    }
}

void Frame::writeAtTop(QRectF& area, const QString& text, const TextStyle& style, double gapAfter)
{
    const QStringList lines = style.wrap(text, area.width());
    write(lines, area.topLeft(), Qt::AlignLeft | Qt::AlignTop, style);
    if (!lines.isEmpty())
        area.setTop(area.top() + lines.size() * style.height() + gapAfter);
}

void Frame::rule(QLineF line, QColor colour)
{
    // On the middle of a pixel, a rule stays one pixel wide.
    shape(pathOf(QLineF(line.toLine()).translated(0.5, 0.5)), Qt::transparent, QPen(colour));
}

void Frame::shape(const QPainterPath& outline, QColor fill, const QPen& pen)
{
    m_shapes.push_back({outline, fill, pen});
}

void Frame::box(QRectF outline, QColor fill, const QPen& pen)
{
    shape(pathOf(outline), fill, pen);
}

void Frame::swatch(QPointF leftMiddle, QColor colour, bool filled)
{
    QPainterPath outline;
    outline.addRoundedRect(QRectF(leftMiddle - QPointF(-0.5, 4.5), QSizeF(9, 9)), 2, 2);
    shape(outline, filled ? colour : Qt::transparent, QPen(colour));
}

void Frame::paint(QPainter& painter) const
{
    for (const auto& [outline, fill, pen] : m_shapes) {
        painter.setPen(pen);
        painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
        painter.drawPath(outline);
    }
    const QTransform base = painter.transform();
    for (const Label& label : m_labels) {
        painter.setTransform(label.transform() * base);
        // Keeps a grid line from running through a value.
        if (label.style.backed)
            painter.fillRect(label.box, m_theme->surface);
        painter.setFont(label.style.font);
        painter.setPen(m_theme->*label.style.colour);
        painter.drawText(label.box.topLeft() + QPointF(0, QFontMetricsF(label.style.font).ascent()),
                         label.text);
    }
    painter.setTransform(base);
}

QString printable(QString text)
{
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control || letter.isNonCharacter())
            letter = ' ';
    }
    return text.simplified();
}

QPainterPath pathOf(QRectF rectangle)
{
    QPainterPath path;
    path.addRect(rectangle);
    return path;
}

QPainterPath pathOf(QLineF line)
{
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    return path;
}

QPainterPath circleAround(QPointF centre, double radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

} // namespace querent::charts
