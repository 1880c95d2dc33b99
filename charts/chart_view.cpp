#include "charts/chart_view.h"

#include "charts/chart.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace querent {

ChartView::ChartView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setMouseTracking(true);
    setAcceptDrops(false);
}

ChartView::~ChartView() = default;

bool ChartView::showChart(const ChartSpec& spec)
{
    m_chart = charts::makeChart(spec);
    setAccessibleName(spec.title);
    if (!m_chart)
        return false;
    scene()->addItem(m_chart.get());
    fitChart();
    verticalScrollBar()->setValue(0);
    return true;
}

void ChartView::fitChart()
{
    if (!m_chart)
        return;
    // The scroll bar's room is always kept, so that its coming and going never changes the layout.
    const QSize room = size().expandedTo({320, 0}) - QSize(verticalScrollBar()->sizeHint().width(), 1);
    m_chart->fit(room);
    setSceneRect(m_chart->geometry());
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    fitChart();
    QGraphicsView::resizeEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_chart) {
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainTip(m_chart->tipAt(mapToScene(event->pos()))), this);
    }
}

bool ChartView::viewportEvent(QEvent* event)
{
    // The scene has no tooltips of its own, and would answer by hiding ours.
    return event->type() == QEvent::ToolTip || QGraphicsView::viewportEvent(event);
}

} // namespace querent
