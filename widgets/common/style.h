#pragma once

#include "charts/theme.h"

#include <QIcon>

#include <functional>

namespace querent::ui {

/// Gives the application the theme's palette, font and style sheet. Widgets are made far sooner before
/// there is a sheet, for Qt styles them again each time that they or their parents are put in a layout.
void applyStyle(const std::function<void()>& makeWidgets = [] {});

/// One of resources/icons, in one colour. A muted one takes the accent while its button is checked.
QIcon icon(const QString& name, const QColor& colour = colours().muted);

QFont codeFont();

} // namespace querent::ui
