#include "widgets/common/style.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace querent::ui {
namespace {

QString themedStyleSheet()
{
    QFile file(":/styles/studio.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());

    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"surface", colours().surface},
        {"page", colours().page},
        {"ink", colours().ink},
        {"muted", colours().muted},
        {"faint", colours().faint},
        {"line", colours().line},
        {"accent", colours().accent},
        {"accentDeep", colours().accent.darker(118)},
        {"accentWash", colours().accentWash},
        {"cautionWash", colours().cautionWash},
        {"dangerWash", colours().dangerWash}};
    for (const auto& [name, colour] : names)
        sheet.replace(QString("var(%1)").arg(name), colour.name());
    return sheet;
}

} // namespace

void applyStyle()
{
    QPalette palette(colours().ink, colours().surface, colours().surface, colours().faint, colours().line,
                     colours().ink, colours().surface, colours().surface, colours().surface);
    palette.setColor(QPalette::Highlight, colours().accent);
    palette.setColor(QPalette::HighlightedText, colours().surface);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setFont(themeFont(13));
    QApplication::setWindowIcon(QIcon(":/icons/querent.svg"));
    qApp->setStyleSheet(themedStyleSheet());
}

QIcon icon(const QString& name, const QColor& colour, int size)
{
    const QString key = QString::number(size) + name + colour.name();
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(QSize(size, size) * qApp->devicePixelRatio());
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(QString(":/icons/%1.svg").arg(name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon tinted(pixmap);
    tinted.addPixmap(pixmap, QIcon::Selected);
    return tinted;
}

} // namespace querent::ui
