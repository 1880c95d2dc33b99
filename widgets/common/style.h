#pragma once

#include "charts/theme.h"

#include <QIcon>

namespace querent::ui {

/// Gives the application the theme's palette, font and style sheet.
void applyStyle();

/// One of resources/icons, in one colour. A muted one takes the accent while its button is checked.
QIcon icon(const QString& name, const QColor& colour = colours().muted);

QFont codeFont();

} // namespace querent::ui
