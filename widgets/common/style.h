#pragma once

#include "charts/theme.h"

#include <QIcon>

namespace querent::ui {

/// Gives the application the theme's palette, font and style sheet.
void applyStyle();

/// One of resources/icons, in one colour.
QIcon icon(const QString& name, const QColor& colour = colours().muted, int size = 16);

} // namespace querent::ui
