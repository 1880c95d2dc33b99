#pragma once

#include <QColor>
#include <QFont>

namespace querent {

/// The colours that the charts and the window share.
struct Theme {
    QColor surface{0xffffff};
    QColor page{0xf6f7f9};
    QColor ink{0x171c26};
    QColor muted{0x616b7c};
    QColor faint{0xaab2c0};
    QColor line{0xe3e6ec};
    QColor accent{0x2b5fd9};
    QColor accentWash{0xeaf0fd};
    QColor good{0x117a52};
    QColor caution{0x8a5a00};
    QColor cautionWash{0xfdf6e3};
    QColor danger{0xb3261e};
    QColor dangerWash{0xfdeeed};
};

const Theme& colours();

/// Colours that colour-blind readers can tell apart: the accent, then Okabe and Ito's and Paul Tol's.
QColor seriesColour(std::size_t index);

/// Inter where it is installed, otherwise the system's font.
QFont themeFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Plain text as a tooltip, which would otherwise be read as HTML.
QString plainTip(const QString& text);

} // namespace querent
