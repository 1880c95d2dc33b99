#pragma once

#include <QLayout>

namespace querent::ui {

/// Sets widgets side by side, and goes on to a new line when one is full.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent);
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return m_items.size(); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {}; }
    void setGeometry(const QRect& area) override;

private:
    QList<QRect> places(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace querent::ui
