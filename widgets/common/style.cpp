#include "widgets/common/style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace querent::ui {
namespace {

/// Draws an SVG in one colour at whatever size a screen asks for, so that it is sharp on each.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor colour = mode == QIcon::Disabled                             ? colours().faint
                              : state == QIcon::On && m_colour == colours().muted ? colours().accent
                                                                                  : m_colour;
        const QString key = QString::number(size.width()) + m_name + colour.name();
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn) || size.isEmpty())
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(QString(":/icons/%1.svg").arg(m_name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    QColor m_colour;
};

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
        {"accentDeep", blend(colours().accent, colours().ink, 0.2)},
        {"goodWash", blend(colours().surface, colours().good, 0.13)},
        {"good", colours().good},
        {"caution", colours().caution},
        {"danger", colours().danger},
        {"accentWash", colours().accentWash},
        {"cautionWash", colours().cautionWash},
        {"dangerWash", colours().dangerWash}};
    for (const auto& [name, colour] : names)
        sheet.replace(QString("var(%1)").arg(name), colour.name());
    return sheet;
}

} // namespace

void applyStyle(const std::function<void()>& makeWidgets)
{
    QPalette palette(colours().ink, colours().surface, colours().surface, colours().faint, colours().line,
                     colours().ink, colours().surface, colours().surface, colours().surface);
    palette.setColor(QPalette::Highlight, colours().accent);
    palette.setColor(QPalette::HighlightedText, colours().surface);
    palette.setColor(QPalette::AlternateBase, colours().page);
    palette.setColor(QPalette::PlaceholderText, colours().muted);
    palette.setColor(QPalette::Link, colours().accent);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours().faint);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setFont(themeFont(13));
    QApplication::setWindowIcon(QIcon(":/icons/querent.svg"));
    makeWidgets();
    qApp->setStyleSheet(themedStyleSheet());
}

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new TintedIcon(name, colour));
}

QFont codeFont()
{
    QFont font("monospace");
    font.setStyleHint(QFont::TypeWriter);
    font.setPointSize(10);
    return font;
}

} // namespace querent::ui
