#include "widgets/common/parts.h"

#include "engine/core/overloaded.h"
#include "widgets/common/style.h"

#include <QStyle>

namespace querent::ui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing,
                QMargins margins)
{
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const Item& item : items) {
        std::visit(Overloaded{[&](QWidget* widget) { layout->addWidget(widget); },
                              [&](QLayout* inner) { layout->addLayout(inner); },
                              [&](Stretch) { layout->addStretch(1); },
                              [&](int gap) { layout->addSpacing(gap); }},
                   item);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, const char* kind)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("kind", kind);
    return made;
}

QLabel* paragraph(const QString& text, const char* kind)
{
    QLabel* made = label(text, kind);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word must not widen the window.
    made->setMinimumWidth(40);
    return made;
}

QLabel* picture(const QIcon& icon, int size)
{
    QLabel* made = label();
    made->setPixmap(icon.pixmap(size));
    made->setFixedSize(size, size);
    return made;
}

QPushButton* button(const QString& text, const char* kind, const QIcon& icon)
{
    auto* made = new QPushButton(icon, icon.isNull() || text.isEmpty() ? literal(text) : ' ' + literal(text));
    made->setProperty("kind", kind);
    made->setCursor(Qt::PointingHandCursor);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(false);
    return made;
}

QPushButton* iconButton(const QString& iconName, const QString& purpose)
{
    QPushButton* made = button({}, "icon", icon(iconName));
    made->setToolTip(purpose);
    made->setAccessibleName(purpose);
    return made;
}

QFrame* panel(const char* kind, QLayout* layout)
{
    auto* made = new QFrame;
    made->setProperty("kind", kind);
    made->setLayout(layout);
    return made;
}

QString literal(QString text)
{
    return text.replace('&', "&&").simplified();
}

void setKind(QWidget* widget, const char* kind)
{
    if (widget->property("kind") == kind)
        return;
    widget->setProperty("kind", kind);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void clear(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QBoxLayout* row(std::initializer_list<Item> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

} // namespace querent::ui
