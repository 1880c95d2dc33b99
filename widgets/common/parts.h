#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <variant>

/// Small pieces that the window is made of. A `kind` picks a rule in resources/styles. Text is never markup.
namespace querent::ui {

QLabel* label(const QString& text = {}, const char* kind = "");
/// A label that wraps and can be selected.
QLabel* paragraph(const QString& text = {}, const char* kind = "");
QLabel* picture(const QIcon& icon, int size = 16);
QPushButton* button(const QString& text, const char* kind = "", const QIcon& icon = {});
QPushButton* iconButton(const QString& iconName, const QString& purpose);
QFrame* panel(const char* kind, QLayout* layout);

/// Text for a button or a menu, where an ampersand would otherwise mark a shortcut.
QString literal(QString text);
void setKind(QWidget* widget, const char* kind);
/// Removes the layout's widgets; one of them may be the sender of the signal being handled.
void clear(QLayout* layout);

struct Stretch {};
/// An int is a gap of that many pixels.
using Item = std::variant<QWidget*, QLayout*, Stretch, int>;

QBoxLayout* row(std::initializer_list<Item> items, int spacing = 8, QMargins margins = {});
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 8, QMargins margins = {});

/// Gives a widget a name that tests and screen readers find it by.
template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& spoken = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(spoken);
    return widget;
}

} // namespace querent::ui
