#pragma once

#include "engine/answer/chart_spec.h"

#include <QGraphicsView>

#include <memory>

class QPushButton;

namespace querent {

namespace charts {
class Chart;
}

/// Shows a chart, and scrolls one that needs more height. By pointer or keyboard, a part can be described or
/// picked, a series switched off in the legend, and a line or scatter zoomed.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// False if the spec has nothing to draw.
    bool showChart(const ChartSpec& spec);
    const charts::Chart* chart() const { return m_chart.get(); }

    /// The last series that is shown stays so.
    void toggleSeries(std::size_t index);
    void zoomOut();

signals:
    void picked(const querent::ChartPick& pick, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    /// False, with nothing changed, if that would leave nothing to draw.
    bool redraw(const ChartSpec& spec, std::optional<QRectF> window);
    void fitChart();
    void zoomInto(QRectF pixels);
    /// The middle of the spot that is pointed at, or else of the plot.
    QPointF focalPoint() const;
    QPoint onScreen(QPointF position) const;
    void pointAt(std::optional<std::size_t> spot, QPoint tipPosition = {});
    void stepBy(qsizetype spots);

    QPushButton* m_zoomOut;
    ChartSpec m_spec;
    std::optional<QRectF> m_window;
    std::unique_ptr<charts::Chart> m_chart;
    std::optional<std::size_t> m_spot;
    std::optional<QPointF> m_pressed;
    /// What is being dragged over.
    QRectF m_band;
};

} // namespace querent
