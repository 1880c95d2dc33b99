#include "charts/chart.h"

#include <QGraphicsLayout>
#include <QLegend>

namespace querent::charts {

Chart::Chart(ChartSpec spec) : m_spec(std::move(spec))
{
    setBackgroundVisible(false);
    setMargins({});
    layout()->setContentsMargins(0, 0, 0, 0);
    legend()->hide();
}

void Chart::fit(QSizeF size)
{
    constexpr double margin = 18;
    constexpr double gap = 10;
    m_frame = {};
    QRectF area = QRectF({}, size).adjusted(margin, margin - 4, -margin, -gap);

    const TextStyle heading{themeFont(14, QFont::DemiBold), colours().ink};
    const QStringList title = heading.wrap(m_spec.title, area.width() - 2 * gap, 3);
    m_frame.write(title, area.topLeft(), Qt::AlignLeft | Qt::AlignTop, heading);
    area.setTop(area.top() + title.size() * heading.height() + gap);
    if (m_spec.series.size() > 1 && m_spec.figures.isEmpty())
        area.setTop(writeLegend(area) + gap);

    const TextStyle note;
    const QStringList caption = note.wrap(m_spec.caption, area.width(), 3);
    const double captionHeight = caption.isEmpty() ? 0 : caption.size() * note.height() + gap / 2;
    area.setHeight(std::max(area.height() - captionHeight, heightNeeded(area.width())));
    m_frame.write(caption, {area.left(), area.bottom() + captionHeight}, Qt::AlignLeft | Qt::AlignBottom);

    resize(size.width(), area.bottom() + captionHeight + gap);
    arrange(area, m_frame);
    update();
}

double Chart::writeLegend(QRectF area)
{
    const TextStyle style{.colour = colours().ink};
    const double rowHeight = style.height() + 4;
    QPointF at(area.left(), area.top() + rowHeight / 2);
    for (std::size_t index = 0; index < m_spec.series.size(); ++index) {
        const QStringList name = style.wrap(m_spec.series[index].name, area.width() - Frame::swatchWidth, 1);
        const double width = Frame::swatchWidth + style.widest(name);
        if (index > 0 && at.x() + width > area.right())
            at = {area.left(), at.y() + rowHeight};
        m_frame.swatch(at, seriesColour(index));
        m_frame.write(name, at + QPointF(Frame::swatchWidth, 0), Qt::AlignLeft, style);
        at.rx() += width + 18;
    }
    return at.y() + rowHeight / 2;
}

void Chart::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    m_frame.paint(*painter);
}

} // namespace querent::charts
