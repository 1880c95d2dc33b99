#include "widgets/data/drop_zones.h"

#include "charts/theme.h"
#include "widgets/session/open_data.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace querent {
namespace {

QStringList droppedPaths(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// Accepting a move would tell the file manager to delete the original.
void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

void paintZone(QPainter& painter, const QRect& area, const QString& text, bool lit)
{
    const QRect zone = area.adjusted(14, 14, -14, -14);
    painter.setPen(QPen(lit ? colours().accent : colours().faint, 2, Qt::DashLine));
    painter.setBrush(lit ? colours().accentWash : colours().surface);
    painter.drawRoundedRect(zone, 14, 14);
    painter.setPen(lit ? colours().accent : colours().muted);
    painter.drawText(zone.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace

DropZones::DropZones(OpenData& data, QWidget& window, const QWidget& addZone)
    : QWidget(&window), m_data(data), m_addZone(addZone)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool DropZones::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::DragEnter:
    case QEvent::DragMove: hover(*static_cast<QDropEvent*>(event)); return true;
    case QEvent::Drop: drop(*static_cast<QDropEvent*>(event)); return true;
    case QEvent::DragLeave: hide(); return true;
    default: return false;
    }
}

QRect DropZones::addArea() const
{
    return m_data.dataset() && !m_data.isSample() && m_addZone.isVisible()
               ? QRect(QPoint(), m_addZone.mapTo(parentWidget(), m_addZone.rect().bottomRight()))
               : QRect();
}

void DropZones::hover(QDropEvent& event)
{
    if (droppedPaths(event).isEmpty())
        return;
    acceptAsCopy(event);
    m_adding = addArea().contains(event.position().toPoint());
    setGeometry(parentWidget()->rect());
    raise();
    show();
    update();
}

void DropZones::drop(QDropEvent& event)
{
    hide();
    const QStringList paths = droppedPaths(event);
    if (paths.isEmpty())
        return;
    acceptAsCopy(event);
    if (addArea().contains(event.position().toPoint()))
        m_data.add(paths);
    else
        m_data.open(paths);
}

void DropZones::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.95);
    painter.fillRect(rect(), colours().surface);
    painter.setFont(themeFont(20, QFont::DemiBold));
    if (!addArea().isEmpty())
        paintZone(painter, addArea(), tr("Add to the open files"), m_adding);
    paintZone(painter, rect().adjusted(addArea().width(), 0, 0, 0), tr("Drop to open"), !m_adding);
}

} // namespace querent
