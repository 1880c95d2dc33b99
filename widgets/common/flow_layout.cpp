#include "widgets/common/flow_layout.h"

namespace querent::ui {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(6);
}

int FlowLayout::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : places(width).constLast().bottom() + 1;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> placed = places(area.width());
    for (qsizetype index = 0; index < placed.size(); ++index)
        m_items[index]->setGeometry(placed[index].translated(area.topLeft()));
}

QList<QRect> FlowLayout::places(int width) const
{
    int height = 0;
    for (const QLayoutItem* item : m_items)
        height = std::max(height, item->sizeHint().height());

    QList<QRect> placed;
    QPoint at;
    for (const QLayoutItem* item : m_items) {
        const int itemWidth = std::min(item->sizeHint().width(), width);
        if (at.x() > 0 && at.x() + itemWidth > width)
            at = {0, at.y() + height + spacing()};
        placed << QRect(at, QSize(itemWidth, height));
        at.rx() += itemWidth + spacing();
    }
    return placed;
}

} // namespace querent::ui
