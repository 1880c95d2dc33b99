#include "charts/frame.h"

#include <QFontMetricsF>
#include <QPainter>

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

QStringList TextStyle::wrap(const QString& text, double room, int mostLines) const
{
    QStringList lines;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        if (lines.size() == mostLines || (!lines.isEmpty() && width(lines.last() + ' ' + word) <= room))
            lines.last() += ' ' + word;
        else
            lines << word;
    }
    for (QString& line : lines) {
        if (width(line) > room)
            line = QFontMetricsF(font).elidedText(line, Qt::ElideRight, room);
    }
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
        m_labels.push_back({line, style, QRectF(-across * width, top, width, height), anchor, degrees});
        top += height;
    }
}

void Frame::rule(QLineF line, QColor colour)
{
    // On the middle of a pixel, a rule stays one pixel wide.
    m_rules.emplace_back(QLineF(line.toLine()).translated(0.5, 0.5), colour);
}

void Frame::swatch(QPointF leftMiddle, QColor colour)
{
    m_swatches.emplace_back(QRectF(leftMiddle - QPointF(0, 5), QSizeF(10, 10)), colour);
}

void Frame::paint(QPainter& painter) const
{
    for (const auto& [line, colour] : m_rules) {
        painter.setPen(colour);
        painter.drawLine(line);
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [box, colour] : m_swatches) {
        painter.setBrush(colour);
        painter.drawRoundedRect(box, 2.5, 2.5);
    }
    const QTransform base = painter.transform();
    for (const Label& label : m_labels) {
        painter.setTransform(label.transform() * base);
        // Keeps a grid line from running through a value.
        if (label.style.backed)
            painter.fillRect(label.box, colours().surface);
        painter.setFont(label.style.font);
        painter.setPen(label.style.colour);
        painter.drawText(label.box.topLeft() + QPointF(0, QFontMetricsF(label.style.font).ascent()),
                         label.text);
    }
    painter.setTransform(base);
}

} // namespace querent::charts
