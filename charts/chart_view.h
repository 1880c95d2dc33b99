#pragma once

#include "engine/answer/chart_spec.h"

#include <QGraphicsView>

#include <memory>

namespace querent {

namespace charts {
class Chart;
}

/// Shows a chart with its tooltips, and scrolls one that needs more height.
class ChartView : public QGraphicsView {
public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    /// False if the spec has nothing to draw.
    bool showChart(const ChartSpec& spec);
    const charts::Chart* chart() const { return m_chart.get(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitChart();

    std::unique_ptr<charts::Chart> m_chart;
};

} // namespace querent
