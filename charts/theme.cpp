#include "charts/theme.h"

#include <QFontDatabase>

#include <array>

namespace querent {

const Theme& colours()
{
    static const Theme light;
    return light;
}

QColor seriesColour(std::size_t index)
{
    static const std::array<QColor, 12> palette{colours().accent, 0xe69f00, 0x009e73, 0xcc79a7,
                                                0x56b4e9,         0xd55e00, 0x332288, 0x8b93a1,
                                                0xddcc77,         0x882255, 0x999933, 0x222222};
    return palette[index % palette.size()];
}

QFont themeFont(int pixels, QFont::Weight weight)
{
    static const QFont base = QFontDatabase::hasFamily("Inter") ? QFont("Inter") : QFont();
    QFont font = base;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QString plainTip(const QString& text)
{
    constexpr qsizetype longest = 1'500;
    constexpr qsizetype longestUnwrapped = 200;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

} // namespace querent
