#include "widgets/evaluate/gauge.h"

#include "charts/theme.h"

#include <QPainter>

namespace querent {

Gauge::Gauge(const eval::Reading& reading) : m_reading(reading)
{
    setFixedSize(128, 68);
    setAccessibleName(eval::metricTitle(reading.metric) + ' ' + eval::percentText(reading.value));
}

void Gauge::paintEvent(QPaintEvent*)
{
    using State = eval::Reading::State;
    constexpr int halfTurn = 180 * 16;
    constexpr qreal thickness = 8;
    const QRectF circle(thickness, thickness, width() - 2 * thickness, width() - 2 * thickness);
    const QColor tint = m_reading.state == State::Passed   ? colours().good
                        : m_reading.state == State::Failed ? colours().danger
                                                           : colours().muted;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto drawArc = [&](const QColor& colour, double fraction) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle, halfTurn, -qRound(halfTurn * fraction));
    };
    drawArc(colours().line, 1);
    drawArc(tint, m_reading.value.value_or(0));

    painter.setPen(QPen(colours().ink, 2));
    if (m_reading.gate) {
        QLineF spoke = QLineF::fromPolar(circle.width() / 2 + thickness - 1, 180 * (1 - *m_reading.gate));
        spoke.translate(circle.center());
        painter.drawLine(spoke.pointAt(1 - 2 * (thickness - 1) / spoke.length()), spoke.p2());
    }
    painter.setFont(themeFont(20, QFont::DemiBold));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, eval::percentText(m_reading.value));
}

} // namespace querent
