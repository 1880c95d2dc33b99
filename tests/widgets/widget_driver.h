#pragma once

#include "engine/pipeline/ask.h"
#include "widgets/common/style.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

/// Works one widget of the studio by itself.
namespace querent::test {

inline void showAlone(QWidget& widget, QSize size)
{
    [[maybe_unused]] static const bool dressed = (ui::applyStyle(), true);
    widget.resize(size);
    widget.show();
}

/// Waits for the widget to be on show.
template <typename Widget>
Widget* awaited(const QWidget& owner, const QString& name)
{
    Widget* found = nullptr;
    const auto isShown = [&] {
        for (Widget* widget : owner.findChildren<Widget*>(name))
            found = widget->isVisible() ? widget : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isShown, 60'000))
        qFatal("%s was never shown", qPrintable(name));
    return found;
}

inline void chooseFrom(QMenu* menu, const QString& start)
{
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(start)) {
            menu->setActiveAction(action);
            return QTest::keyClick(menu, Qt::Key_Return);
        }
    }
    qFatal("the menu has no %s", qPrintable(start));
}

inline void enter(const QWidget& owner, const char* field, const QString& text)
{
    auto* edit = awaited<QLineEdit>(owner, field);
    edit->setText(text);
    QTest::keyClick(edit, Qt::Key_Return);
}

inline Request requestTo(const DatasetHandle& data, const QString& text)
{
    return {.kind = text.startsWith("SELECT") ? Request::Kind::Sql : Request::Kind::Question,
            .text = text,
            .dataset = data,
            .options = {.model = "none"}};
}

} // namespace querent::test
