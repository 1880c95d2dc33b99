#include "charts/chart_view.h"

#include "charts/chart.h"
#include "engine/answer/chart_limits.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QToolTip>

namespace querent {

ChartView::ChartView(QWidget* parent)
    : QGraphicsView(parent), m_zoomOut(new QPushButton(tr("Zoom out"), this))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    // A scene that nobody listens to paints the whole window as soon as an item changes, before the rest of
    // an answer is laid out. With a listener, and told to update everything, it waits its turn.
    connect(scene(), &QGraphicsScene::changed, viewport(), qOverload<>(&QWidget::update));
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setMouseTracking(true);
    setAcceptDrops(false);
    m_zoomOut->setProperty("kind", "pill");
    m_zoomOut->hide();
    connect(m_zoomOut, &QPushButton::clicked, this, &ChartView::zoomOut);
}

ChartView::~ChartView() = default;

bool ChartView::showChart(const ChartSpec& spec)
{
    setAccessibleName(spec.title);
    m_spot.reset();
    const bool drawn = redraw(spec, std::nullopt);
    if (!drawn) {
        m_chart.reset();
        m_zoomOut->hide();
    }
    verticalScrollBar()->setValue(0);
    return drawn;
}

bool ChartView::redraw(const ChartSpec& spec, std::optional<QRectF> window)
{
    auto chart = charts::makeChart(window ? zoomedTo(spec, *window) : spec);
    if (!chart)
        return false;
    scene()->update();
    m_spec = spec;
    m_chart = std::move(chart);
    scene()->addItem(m_chart.get());
    fitChart();
    m_window = window;
    m_zoomOut->setVisible(window.has_value());
    return true;
}

void ChartView::fitChart()
{
    if (!m_chart)
        return;
    pointAt(std::nullopt);
    scene()->update();
    // The scroll bar's room is always kept, so that its coming and going never changes the layout.
    const QSize room = size().expandedTo({260, 0}) - QSize(verticalScrollBar()->sizeHint().width(), 1);
    m_chart->fit(room);
    setSceneRect(m_chart->geometry());
    m_zoomOut->adjustSize();
    m_zoomOut->move(room.width() - m_zoomOut->width() - 4, 8);
}

void ChartView::toggleSeries(std::size_t index)
{
    if (!m_chart || index >= m_spec.series.size() || !m_chart->hasLegend())
        return;
    ChartSpec toggled = m_spec;
    toggled.series[index].hidden = !toggled.series[index].hidden;
    redraw(toggled, m_window);
}

void ChartView::zoomInto(QRectF pixels)
{
    if (const auto window = m_chart->windowOf(pixels))
        redraw(m_spec, window);
}

void ChartView::zoomOut()
{
    if (m_chart && m_window)
        redraw(m_spec, std::nullopt);
}

QPointF ChartView::focalPoint() const
{
    return (m_spot ? m_chart->spots()[*m_spot].area.boundingRect() : m_chart->plotArea()).center();
}

QPoint ChartView::onScreen(QPointF position) const
{
    return viewport()->mapToGlobal(mapFromScene(position));
}

void ChartView::pointAt(std::optional<std::size_t> spot, QPoint tipPosition)
{
    if (m_spot == spot)
        return;
    for (const auto changed : {std::exchange(m_spot, spot), spot}) {
        if (changed && *changed < m_chart->spots().size())
            updateScene({m_chart->spots()[*changed].area.boundingRect().adjusted(-2, -2, 2, 2)});
    }
    const QString tip = spot ? m_chart->describe(m_chart->spots()[*spot].pick) : QString();
    setAccessibleDescription(tip);
    QToolTip::showText(tipPosition, plainTip(tip), this);
}

void ChartView::stepBy(qsizetype spots)
{
    const qsizetype count = std::ssize(m_chart->spots());
    if (count == 0)
        return;
    const qsizetype next = m_spot ? std::clamp<qsizetype>(*m_spot + spots, 0, count - 1) : 0;
    const QRectF area = m_chart->spots()[next].area.boundingRect();
    ensureVisible(area, 0, 0);
    pointAt(next, onScreen(area.center()));
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    fitChart();
    QGraphicsView::resizeEvent(event);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (m_chart && event->button() == Qt::LeftButton)
        m_pressed = mapToScene(event->pos());
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_chart)
        return;
    const QPointF position = mapToScene(event->pos());
    const QRectF plot = m_chart->plotArea();
    const bool drags = m_pressed && plot.contains(*m_pressed) && m_chart->windowOf(plot)
                       && (position - *m_pressed).manhattanLength() > QApplication::startDragDistance();
    if (drags) {
        m_band = QRectF(*m_pressed, position).normalized();
        if (m_spec.type != ChartType::Scatter)
            m_band = {m_band.left(), plot.top(), m_band.width(), plot.height()};
        m_band &= plot;
        viewport()->update();
    }
    pointAt(drags ? std::nullopt : m_chart->spotAt(position), event->globalPosition().toPoint());
    viewport()->setCursor(m_chart->legendAt(position) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto pressed = std::exchange(m_pressed, std::nullopt);
    if (!pressed || !m_chart)
        return;
    viewport()->update();
    if (const QRectF band = std::exchange(m_band, {}); !band.isEmpty())
        zoomInto(band);
    else if (const auto series = m_chart->legendAt(*pressed))
        toggleSeries(*series);
    else if (const auto spot = m_chart->spotAt(*pressed))
        emit picked(m_chart->spots()[*spot].pick, event->globalPosition().toPoint());
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = m_chart ? event->key() : 0;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepBy(key == Qt::Key_Left ? -1 : 1);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        toggleSeries(key - Qt::Key_1);
    } else if (key == Qt::Key_Plus) {
        QRectF half({}, m_chart->plotArea().size() / 2);
        half.moveCenter(focalPoint());
        zoomInto(half);
    } else if (key == Qt::Key_Minus) {
        zoomOut();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Space) && m_spot) {
        emit picked(m_chart->spots()[*m_spot].pick, onScreen(focalPoint()));
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

bool ChartView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && m_chart)
        pointAt(std::nullopt);
    // Either changes every item, as it makes the scene active or not.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        scene()->update();
    // The scene has no tooltips of its own, and would answer by hiding ours.
    return event->type() == QEvent::ToolTip || QGraphicsView::viewportEvent(event);
}

void ChartView::drawForeground(QPainter* painter, const QRectF&)
{
    QColor wash = colours().ink;
    wash.setAlphaF(0.1F);
    painter->setPen(QPen(wash, 1));
    painter->setBrush(wash);
    if (m_spot)
        painter->drawPath(m_chart->spots()[*m_spot].area);
    if (!m_band.isEmpty())
        painter->drawRect(m_band);
}

} // namespace querent
